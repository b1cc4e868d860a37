/* The search's board: every empty cell knows what a stone of either colour would make on it, and a
 * move updates only the cells on its four lines. */
#ifndef XH_GOMOKU_ENGINE_BOARD_H
#define XH_GOMOKU_ENGINE_BOARD_H

#include "games/gomoku/engine/patterns.h"

/* A *point* indexes a 32 by 32 grid with a margin, so that no walk along a line needs a bound. */
enum {
    XH_STRIDE = 32,
    XH_MARGIN = 5,
    XH_POINTS = XH_STRIDE * XH_STRIDE,
    XH_NO_POINT = 0,
    XH_DIRECTIONS = 4,
    XH_MAX_TOUCHED = XH_DIRECTIONS * 2 * XH_MARGIN,
    XH_MAX_PLY = 120,
    XH_MAX_HISTORY = XH_MAX_PLY + 40, /* room for Renju's recursive test below the deepest ply */
};

/* What a point holds, besides XH_BLACK and XH_WHITE. */
enum { XH_VACANT = 2, XH_OUTSIDE };

/* The four lines through a point. Threats are kept only while it is vacant. */
typedef struct {
    uint16_t codes[XH_DIRECTIONS];
    uint8_t far_codes[XH_DIRECTIONS]; /* always 0 in freestyle */
    uint8_t threats[2];
    uint8_t padding[2];
} xh_lines;

typedef struct {
    uint64_t words[XH_POINTS / 64];
} xh_point_set;

/* The part of the state that undo restores by copying. */
typedef struct {
    uint64_t key;
    int turn;
    int last, before_last;
    int16_t threat_counts[2]
                         [XH_THREATS]; /* of vacant points; that of XH_THREAT_NONE means nothing */
    xh_point_set fours[2];             /* vacant points with XH_THREAT_FOUR or more */
} xh_summary;

/* The points whose threats a move may have changed, and those threats before it. */
typedef struct {
    int count;
    struct {
        uint16_t point;
        uint8_t threats[2];
    } entries[XH_MAX_TOUCHED + 1];
} xh_threat_log;

typedef struct {
    const xh_patterns *patterns; /* borrowed */
    int width, height;
    int stone_count;
    int depth; /* moves that can be undone */
    uint32_t inside_rows[XH_STRIDE], stone_rows[XH_STRIDE];
    uint8_t contents[XH_POINTS];
    xh_lines lines[XH_POINTS];
    xh_summary summaries[XH_MAX_HISTORY + 1];
    xh_threat_log logs[XH_MAX_HISTORY + 1]; /* by the depth after the move */
} xh_board;

/* Empties the board, Black to move. Each side is at most XH_GOMOKU_MAX_SIZE. */
void xh_board_init(xh_board *board, const xh_patterns *patterns, int width, int height);

/* `patterns` must be for the position's rule. Nothing can be undone afterwards. */
void xh_board_set(xh_board *board, const xh_patterns *patterns, const xh_position *position);

/* Copies a board that has nothing to undo. */
void xh_board_copy(xh_board *to, const xh_board *from);

/* Needs a vacant point and a depth below XH_MAX_HISTORY. The other colour is then to move. */
void xh_board_place(xh_board *board, int point, int colour);
void xh_board_undo(xh_board *board);

/* Makes the moves so far permanent: the depth becomes 0. */
void xh_board_commit(xh_board *board);

/* A vacant point whose line code along one direction the last move changed. */
typedef struct {
    uint16_t point, direction, old_code, new_code;
} xh_change;

enum { XH_MAX_CHANGES = XH_DIRECTIONS * 8 };

/* Returns how many there are. */
int xh_board_changes(const xh_board *board, xh_change changes[XH_MAX_CHANGES]);

/* The key that the position would have after the side to move played `point`. */
uint64_t xh_board_key_after(const xh_board *board, int point);

/* The threat of `colour` on `point` if the other colour took the vacant cell `distance` steps (-4
 * to 4) along `direction`. */
xh_threat xh_board_threat_if_blocked(const xh_board *board, int point, int colour, int direction,
                                     int distance);

static inline int xh_step(int direction) {
    static const int steps[XH_DIRECTIONS] = {1, XH_STRIDE, XH_STRIDE + 1, XH_STRIDE - 1};
    return steps[direction];
}

static inline int xh_point_at(xh_spot spot) {
    return (spot.y + XH_MARGIN) * XH_STRIDE + spot.x + XH_MARGIN;
}

static inline xh_spot xh_spot_of(int point) {
    return (xh_spot){(point & (XH_STRIDE - 1)) - XH_MARGIN, (point >> 5) - XH_MARGIN};
}

static inline const xh_summary *xh_board_now(const xh_board *board) {
    return &board->summaries[board->depth];
}

static inline int xh_board_turn(const xh_board *board) {
    return xh_board_now(board)->turn;
}

static inline uint64_t xh_turn_key(int turn) {
    return turn == XH_WHITE ? UINT64_C(0x6a09e667f3bcc909) : 0;
}

/* Identifies the stones, the rule, the size and the turn. */
static inline uint64_t xh_board_key(const xh_board *board) {
    return xh_board_now(board)->key ^ xh_turn_key(xh_board_turn(board));
}

static inline void xh_board_play(xh_board *board, int point) {
    xh_board_place(board, point, xh_board_turn(board));
}

static inline int xh_board_count(const xh_board *board, int colour, xh_threat threat) {
    return xh_board_now(board)->threat_counts[colour][threat];
}

/* Both colours' shapes along one line, as in xh_patterns.shapes. */
static inline uint32_t xh_line_at(const xh_board *board, int point, int direction) {
    const xh_lines *lines = &board->lines[point];
    return board->patterns
        ->shapes[lines->far_codes[direction] * XH_LINE_CODES + lines->codes[direction]];
}

static inline xh_shape xh_board_shape(const xh_board *board, int point, int direction, int colour) {
    return xh_shape_for(xh_line_at(board, point, direction), colour);
}

static inline xh_threat xh_board_threat(const xh_board *board, int point, int colour) {
    return (xh_threat)board->lines[point].threats[colour];
}

#endif
