/* Buzz: 9x9 tic-tac-toe played blind. Options: sight, line. */
#ifndef CROSSHATCH_BUZZ_H
#define CROSSHATCH_BUZZ_H

#include "crosshatch/game.h"

extern const xh_game xh_buzz;

enum {
    XH_BUZZ_SIZE = 9,
    XH_BUZZ_CELLS = 81,
    XH_BUZZ_MAX_TURNS = 162, /* each cell is marked once and buzzed on at most once */
    XH_BUZZ_UNSEEN = -1
};

typedef struct {
    int8_t cell; /* y * 9 + x, or XH_BUZZ_UNSEEN */
    bool buzzed;
} xh_buzz_turn;

typedef struct {
    xh_view base;
    int line_length;
    bool sighted[2];                       /* by seat: sees the other's marks */
    int8_t owners[XH_BUZZ_CELLS];          /* an xh_seat; XH_NOBODY if empty or unseen */
    bool found[XH_BUZZ_CELLS];             /* known to have been revealed by a buzz */
    int marks[2];                          /* by seat, seen or not: both can count them */
    xh_buzz_turn turns[XH_BUZZ_MAX_TURNS]; /* base.status.moves of them; the seats alternate */
    xh_cell line[2];                       /* the ends of the winning line, once there is one */
} xh_buzz_view;

/* A run of `line_length` cells that wins. */
typedef struct {
    xh_cell from, to;
} xh_buzz_line;

enum { XH_BUZZ_MAX_LINES = 140 };

/* Lists the lines that hold no mark of `seat` known to the view: rows, columns, then diagonals.
 * Returns how many. */
int xh_buzz_unblocked(const xh_buzz_view *view, xh_seat seat, xh_buzz_line *lines);

#endif
