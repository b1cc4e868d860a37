/* Everything about one round that is worth keeping. The record is the truth: a match is rebuilt
 * from it for undo, resume and replay. */
#ifndef CROSSHATCH_RECORD_H
#define CROSSHATCH_RECORD_H

#include "crosshatch/game.h"

enum { XH_NAME_SIZE = 128, XH_LEVEL_ID_SIZE = 16 };

typedef enum { XH_MARK_X, XH_MARK_O } xh_mark;

typedef struct {
    char name[XH_NAME_SIZE];      /* UTF-8; may be empty */
    char level[XH_LEVEL_ID_SIZE]; /* empty for a person */
    xh_mark mark;
    int wins; /* in the series' earlier rounds */
} xh_participant;

/* The facts of a round apart from its moves: a plain value. */
typedef struct {
    xh_options options;
    uint64_t seed;
    xh_participant players[2]; /* by seat */
    int draws;                 /* in the series' earlier rounds */
    int rounds;                /* the length of the series; 0 for one without end */
    bool seats_swapped;        /* the player whom the score lists first sits second in this round */
    bool practice;             /* counts for no statistics */
    int64_t started;           /* seconds since 1970, UTC; 0 if unknown */
} xh_heading;

typedef struct {
    xh_move *moves;
    int count;
} xh_move_list;

/* Owns its lists; release it with xh_record_clear. */
typedef struct {
    xh_heading heading;
    xh_move_list moves;
    /* The rounds just before this one, oldest first, for games whose players learn. Seats
     * alternate from round to round. */
    xh_move_list past[XH_MAX_PAST_ROUNDS];
    int past_count;
} xh_record;

void xh_move_list_add(xh_move_list *list, const xh_move *move);

/* Two people without names, X first, under `options`. */
xh_heading xh_heading_default(const xh_options *options, uint64_t seed);
/* A deep copy, which the caller clears. */
xh_record xh_record_copy(const xh_record *record);
void xh_record_clear(xh_record *record);

#endif
