/* The game's reasons and review. */
#ifndef XH_TICTACTOE_COACH_COACH_H
#define XH_TICTACTOE_COACH_COACH_H

#include "crosshatch/coach.h"

extern const xh_coach xh_tictactoe_coach;

#endif
