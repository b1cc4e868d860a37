/* Look-up tables that say what a stone on an empty cell would make.
 *
 * A *line code* describes the four cells on each side of an empty cell along one direction. Each
 * side is a number below XH_SIDE_CODES: an offset for the count of cells before the edge, plus one
 * base-3 digit a cell (0 empty, 1 black, 2 white; the nearest is the lowest). Placing a stone is
 * therefore one addition. The fifth cell on each side matters only to overlines, and is kept apart
 * as two more digits, the *far code*. */
#ifndef XH_GOMOKU_ENGINE_PATTERNS_H
#define XH_GOMOKU_ENGINE_PATTERNS_H

#include "games/gomoku/engine/position.h"

enum {
    XH_SIDE_CODES = 1 + 3 + 9 + 27 + 81,
    XH_LINE_CODES = XH_SIDE_CODES * XH_SIDE_CODES, /* ahead * XH_SIDE_CODES + behind */
    XH_FAR_CODES = 9,                              /* ahead * 3 + behind */
    XH_CROSSINGS = 1 << 16,
    XH_CENSUSES = 5 * 5 * 5 * 5 * 5 * 5,
};

/* What a stone would make along one line. An open shape is one move from the next open shape; a
 * wide one has a choice of such moves. */
typedef enum {
    XH_SHAPE_DEAD,
    XH_SHAPE_ONE,
    XH_SHAPE_OPEN_ONE,
    XH_SHAPE_TWO,
    XH_SHAPE_OPEN_TWO,
    XH_SHAPE_WIDE_TWO,
    XH_SHAPE_THREE,
    XH_SHAPE_OPEN_THREE,
    XH_SHAPE_WIDE_THREE,
    XH_SHAPE_FOUR,
    XH_SHAPE_OPEN_FOUR, /* two ways to five */
    XH_SHAPE_FIVE,
    XH_SHAPE_FOUL, /* Renju: an overline, or two fours on the line */
    XH_SHAPES,
} xh_shape;

/* What a stone would make along all four lines together. */
typedef enum {
    XH_THREAT_NONE,
    XH_THREAT_DOUBLE_THREE,
    XH_THREAT_FOUL, /* Renju: forbidden whatever else is on the board */
    XH_THREAT_FOUR,
    XH_THREAT_FOUR_AND_MORE, /* a four that also builds another line */
    XH_THREAT_FOUR_THREE,
    XH_THREAT_WINNING_FOUR, /* an open four or two fours */
    XH_THREAT_FIVE,
    XH_THREATS,
} xh_threat;

typedef struct {
    xh_gomoku_rule rule;
    /* By far code * XH_LINE_CODES + line code: Black's shape, and White's four bits up. */
    uint8_t shapes[XH_FAR_CODES * XH_LINE_CODES];
    /* By an entry of `shapes`: what it adds to each colour's *census*, a count in base 5 of the
     * kinds of shape on a cell's four lines. Black's is in the low half. */
    uint32_t census_terms[256];
    /* By colour and census. The common ones lie in a few cache lines. */
    uint8_t threats[2][XH_CENSUSES];
    /* By *crossing*, one colour's four shapes in four bits each: the fixed evaluation's worth. */
    uint16_t worth[XH_CROSSINGS];
} xh_patterns;

void xh_patterns_init(xh_patterns *patterns, xh_gomoku_rule rule);

/* Fills just xh_patterns.shapes; for freestyle, only its first XH_LINE_CODES entries. */
void xh_line_shapes(xh_gomoku_rule rule, uint8_t *shapes);

/* The code of an empty side with `room` cells before the edge. */
int xh_empty_side(int room);

/* One colour's view of a side: a bit for each of its stones, nearest lowest, under a leading 1 at
 * the first cell that it cannot use. From 1 to 31. */
int xh_side_seen_by(int side, int colour);

/* The worth of one shape to the fixed evaluation. */
int xh_shape_worth(xh_shape shape);

/* `shapes` holds an entry of xh_patterns.shapes for each direction, a byte each. */
static inline unsigned xh_crossing(uint32_t shapes, int colour) {
    uint32_t own = (shapes >> (4 * colour)) & 0x0f0f0f0fU;
    return (own | own >> 12) & 0xffffU;
}

/* `censuses` is the sum of a cell's four census_terms. */
static inline xh_threat xh_threat_for(const xh_patterns *patterns, uint32_t censuses, int colour) {
    return (xh_threat)patterns->threats[colour][censuses >> (16 * colour) & 0xffffU];
}

/* One colour's half of an entry of xh_patterns.shapes. */
static inline xh_shape xh_shape_for(uint32_t entry, int colour) {
    return (xh_shape)(entry >> (4 * colour) & 15U);
}

static inline bool xh_is_open_three(xh_shape shape) {
    return shape == XH_SHAPE_OPEN_THREE || shape == XH_SHAPE_WIDE_THREE;
}

#endif
