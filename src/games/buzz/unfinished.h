/* Whether the marks that a seat cannot see can lie anywhere that leaves the game unfinished. */
#ifndef XH_BUZZ_UNFINISHED_H
#define XH_BUZZ_UNFINISHED_H

#include "games/buzz/view.h"

/* `view` is that of `seat`, who has not won. The answer is exact. */
bool xh_buzz_may_be_unfinished(const xh_buzz_view *view, const xh_lines *lines, xh_seat seat);
/* The same for the same moment, knowing also what the seat's next `turn` finds in its cell. */
bool xh_buzz_may_be_unfinished_given(const xh_buzz_view *view, const xh_lines *lines, xh_seat seat,
                                     xh_buzz_turn turn);

#endif
