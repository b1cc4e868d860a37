/* Cells as a column letter and a row number, shared by every game with a fixed board. */
#ifndef XH_GAMES_NOTATION_H
#define XH_GAMES_NOTATION_H

#include "crosshatch/message.h"
#include "crosshatch/move.h"

typedef struct {
    int size;
    bool upwards; /* row 1 is at the bottom */
} xh_notation;

typedef struct {
    char text[16];
} xh_cell_name;

/* Reads a cell such as "b2" or "B2" at `*text` and advances past it. */
bool xh_notation_parse(xh_notation notation, const char **text, xh_cell *cell, xh_error *error);
xh_cell_name xh_notation_name(xh_notation notation, xh_cell cell);

static inline bool xh_on_board(int size, xh_cell cell) {
    return cell.x >= 0 && cell.x < size && cell.y >= 0 && cell.y < size;
}

#endif
