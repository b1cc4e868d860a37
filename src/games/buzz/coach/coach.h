/* The game's reasons and review. */
#ifndef XH_BUZZ_COACH_COACH_H
#define XH_BUZZ_COACH_COACH_H

#include "crosshatch/coach.h"

extern const xh_coach xh_buzz_coach;

#endif
