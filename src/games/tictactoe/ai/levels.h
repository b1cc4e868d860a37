/* Tic-tac-toe's computer players. */
#ifndef XH_GAMES_TICTACTOE_AI_LEVELS_H
#define XH_GAMES_TICTACTOE_AI_LEVELS_H

#include "crosshatch/game.h"

extern const xh_opponents xh_tictactoe_opponents;

#endif
