/* Why a shot is fired where it is, in words. */
#ifndef XH_BATTLESHIP_COACH_REASONS_H
#define XH_BATTLESHIP_COACH_REASONS_H

#include "crosshatch/battleship.h"
#include "crosshatch/coach.h"

typedef struct {
    xh_cell cell;
    double chance; /* of a hit */
} xh_shot_odds;

/* Given a `worse` shot, which may be NULL, it says why this one is likelier to hit. */
void xh_battleship_tell_shot(const xh_battleship_view *view, xh_shot_odds shot,
                             const xh_shot_odds *worse, xh_reason *reason);
void xh_battleship_tell_fleet(const xh_battleship_view *view, const xh_fleet *fleet,
                              xh_reason *reason);

#endif
