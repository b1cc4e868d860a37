/* The game's reasons and review. */
#ifndef XH_GOMOKU_COACH_COACH_H
#define XH_GOMOKU_COACH_COACH_H

#include "crosshatch/coach.h"

extern const xh_coach xh_gomoku_coach;

#endif
