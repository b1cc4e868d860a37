/* Who is winning a game of Battleship, by playing it out between two classic opponents. */
#ifndef XH_BATTLESHIP_COACH_RACE_H
#define XH_BATTLESHIP_COACH_RACE_H

#include "crosshatch/battleship.h"

enum { XH_RACE_TRIALS = 128 };

/* What is remembered of one game from move to move. Zero-initialise it. */
typedef struct {
    bool known[2]; /* all are by the seat that fires */
    int shot_count[2];
    int turns[2][XH_RACE_TRIALS];
} xh_race;

/* The first seat's chance, from the referee's view of an unfinished game. */
double xh_race_standing(xh_race *race, const xh_battleship_view *truth);

#endif
