/* Feats: what medals are given for, and style points in a run. Each is read off a finished game. */
#ifndef XH_MODES_FEATS_H
#define XH_MODES_FEATS_H

#include "crosshatch/match.h"

enum { XH_FEATS_A_GAME = 4, XH_FEAT_COUNT = 20 };

/* The feats of a run, which follow those of the games. */
enum { XH_FEAT_HALF_WAY = 16, XH_FEAT_PUZZLER, XH_FEAT_CHAMPION, XH_FEAT_FLAWLESS };

/* A bit for each place in xh_feat_list. */
typedef uint32_t xh_feats;

struct xh_deeds;

typedef struct {
    const char *id;           /* its name in the player's files */
    const char *title, *text; /* phrases */
    const xh_game *game;      /* NULL for a feat of a run, which has none of the following */
    const char *level;        /* the weakest that it earns a medal against */
    bool (*is_done)(const struct xh_deeds *deeds);
    const char *style; /* if it earns points in a run, against any level: a phrase for how */
} xh_feat;

extern const xh_feat xh_feat_list[XH_FEAT_COUNT];

static inline xh_feats xh_only_feat(int index) {
    return (xh_feats)1 << index;
}

xh_feats xh_feats_of_style(const xh_match *match, xh_seat seat);
/* The medals that a person earned against the computer; none in practice or any other game. */
xh_feats xh_feats_for_medals(const xh_match *match);

#endif
