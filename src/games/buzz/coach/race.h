/* Who is winning a game of Buzz, by playing it out between two simple players. */
#ifndef XH_BUZZ_COACH_RACE_H
#define XH_BUZZ_COACH_RACE_H

#include "crosshatch/buzz.h"

/* The first seat's share of the points, from the referee's view of an unfinished game. */
double xh_buzz_standing(const xh_buzz_view *truth);

#endif
