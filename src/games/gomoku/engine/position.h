/* What the engine is asked about: stones on a rectangle, a rule, and whose turn it is. */
#ifndef XH_GOMOKU_ENGINE_POSITION_H
#define XH_GOMOKU_ENGINE_POSITION_H

#include "crosshatch/gomoku.h"

enum { XH_MAX_AREA = XH_GOMOKU_MAX_SIZE * XH_GOMOKU_MAX_SIZE };

/* Black is the colour that Renju restricts. */
enum { XH_BLACK, XH_WHITE };

typedef struct {
    int x, y;
} xh_spot;

typedef struct {
    uint8_t x, y, colour;
} xh_stone;

/* A plain value. The stones lie on distinct cells of the board, oldest first; their colours need
 * not alternate. */
typedef struct {
    int width, height;
    xh_gomoku_rule rule;
    int turn;
    int count;
    xh_stone stones[XH_MAX_AREA];
} xh_position;

/* Adds a stone on a free cell and gives the turn to the other colour. */
static inline void xh_position_add(xh_position *position, xh_spot spot, int colour) {
    position->stones[position->count++] =
        (xh_stone){(uint8_t)spot.x, (uint8_t)spot.y, (uint8_t)colour};
    position->turn = !colour;
}

/* The index of the stone on `spot`, or -1. */
static inline int xh_position_find(const xh_position *position, xh_spot spot) {
    for (int i = 0; i < position->count; i++) {
        if (position->stones[i].x == spot.x && position->stones[i].y == spot.y) {
            return i;
        }
    }
    return -1;
}

static inline bool xh_position_is_free(const xh_position *position, xh_spot spot) {
    return spot.x >= 0 && spot.y >= 0 && spot.x < position->width && spot.y < position->height &&
           xh_position_find(position, spot) < 0;
}

#endif
