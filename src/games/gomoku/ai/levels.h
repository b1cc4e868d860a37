/* Gomoku's computer players. */
#ifndef XH_GAMES_GOMOKU_AI_LEVELS_H
#define XH_GAMES_GOMOKU_AI_LEVELS_H

#include "crosshatch/game.h"

extern const xh_opponents xh_gomoku_opponents;

#endif
