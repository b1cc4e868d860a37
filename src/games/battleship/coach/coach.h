/* The game's reasons and review. */
#ifndef XH_BATTLESHIP_COACH_COACH_H
#define XH_BATTLESHIP_COACH_COACH_H

#include "crosshatch/coach.h"

extern const xh_coach xh_battleship_coach;

#endif
