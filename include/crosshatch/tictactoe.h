/* Tic-tac-toe: three in a row on 3x3. */
#ifndef CROSSHATCH_TICTACTOE_H
#define CROSSHATCH_TICTACTOE_H

#include "crosshatch/game.h"

extern const xh_game xh_tictactoe;

typedef struct {
    xh_view base;
    int8_t owners[9]; /* an xh_seat for each cell, row by row */
    xh_cell line[2];  /* the ends of the winning line, once there is a winner */
} xh_tictactoe_view;

#endif
