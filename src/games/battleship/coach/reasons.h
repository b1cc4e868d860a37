/* Why a shot is fired where it is, in words. */
#ifndef XH_BATTLESHIP_COACH_REASONS_H
#define XH_BATTLESHIP_COACH_REASONS_H

#include "crosshatch/battleship.h"
#include "crosshatch/coach.h"

/* Both fill a zeroed reason for a move of the seat to move. `chance` is that of a hit. */
void xh_battleship_tell_shot(const xh_battleship_view *view, xh_cell cell, double chance,
                             xh_reason *reason);
void xh_battleship_tell_fleet(const xh_battleship_view *view, const xh_fleet *fleet,
                              xh_reason *reason);

#endif
