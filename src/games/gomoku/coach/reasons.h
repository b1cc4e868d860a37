/* What a Gomoku move does, in words. */
#ifndef XH_GOMOKU_COACH_REASONS_H
#define XH_GOMOKU_COACH_REASONS_H

#include "crosshatch/coach.h"
#include "crosshatch/gomoku.h"

/* Each fills a zeroed reason for a move of the seat to move. */

/* `win_plies` is the length of the win that the move is known to force, or 0. */
void xh_gomoku_tell(const xh_gomoku_view *view, const xh_move *move, int win_plies,
                    xh_reason *reason);
/* Whether a stone on `cell` ignores a five of its own, or the opponent's four or open three; if
 * not, the reason stays empty. */
bool xh_gomoku_tell_neglect(const xh_gomoku_view *view, xh_cell cell, xh_reason *reason);
/* For a stone after which the opponent wins in `plies`, beginning with `reply`. */
void xh_gomoku_tell_loss(const xh_gomoku_view *view, xh_cell cell, xh_cell reply, int plies,
                         xh_reason *reason);

#endif
