/* The search for a win by continuous fours. Each four has one answer, so it needs no evaluation. */
#include "games/gomoku/engine/searcher.h"

#include <stdlib.h>

static int attack(xh_searcher *searcher, int chain, int previous);

static int try_four(xh_searcher *searcher, int chain, int point) {
    xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    if (xh_is_forbidden(board, point)) {
        return 0;
    }
    xh_board_play(board, point);
    xh_count_node(searcher);
    int score = 0;
    int result = xh_certain_result(board);
    if (result < 0) {
        score = -xh_score_of_result(result, board->depth);
    } else {
        xh_board_play(board, xh_find_threat(board, me, XH_THREAT_FIVE));
        xh_count_node(searcher);
        result = xh_certain_result(board);
        if (result > 0) {
            score = xh_score_of_result(result, board->depth);
        } else if (result == 0) {
            score = attack(searcher, chain - 1, point);
        }
        xh_board_undo(board);
    }
    xh_board_undo(board);
    return score;
}

/* The mover's shape at `point` along the line to `other`, if that is within four steps. */
static xh_shape shape_towards(const xh_board *board, int point, int other) {
    enum { CENTRE = 4 * XH_STRIDE + 4 };
#define RAY(direction, step)                                                                       \
    [CENTRE - 4 * (step)] = (direction), [CENTRE - 3 * (step)] = (direction),                      \
                  [CENTRE - 2 * (step)] = (direction), [CENTRE - (step)] = (direction),            \
                  [CENTRE + (step)] = (direction), [CENTRE + 2 * (step)] = (direction),            \
                  [CENTRE + 3 * (step)] = (direction), [CENTRE + 4 * (step)] = (direction)
    static const uint8_t rays[2 * CENTRE + 1] = {RAY(1, 1), RAY(2, XH_STRIDE),
                                                 RAY(3, XH_STRIDE + 1), RAY(4, XH_STRIDE - 1)};
#undef RAY
    int ray = abs(other - point) <= CENTRE ? rays[CENTRE + other - point] : 0;
    return ray ? xh_board_shape(board, point, ray - 1, xh_board_turn(board)) : XH_SHAPE_DEAD;
}

/* Whether a four could be followed by one that uses it: it makes a three on another line, or a two
 * that leads to another of the `fours`. */
static bool has_sequel(const xh_board *board, int point, const xh_point_list *fours) {
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        if (xh_board_shape(board, point, direction, xh_board_turn(board)) == XH_SHAPE_THREE) {
            return true;
        }
    }
    for (int i = 0; i < fours->count; i++) {
        xh_shape shape = shape_towards(board, point, fours->points[i]);
        if (shape >= XH_SHAPE_TWO && shape < XH_SHAPE_FOUR) {
            return true;
        }
    }
    return false;
}

/* A four that does not use the one before it could as well have come first. */
static bool builds_on(const xh_board *board, int point, int previous) {
    return previous == XH_NO_POINT || shape_towards(board, point, previous) >= XH_SHAPE_THREE;
}

static int try_fours(xh_searcher *searcher, int chain, int previous) {
    const xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    /* Under Renju even a bare four wins, if its block is forbidden. */
    bool traps = board->patterns->rule == XH_RENJU && me == XH_WHITE;
    if (!(xh_board_count(board, me, XH_THREAT_FOUR_THREE) |
          xh_board_count(board, me, XH_THREAT_FOUR_AND_MORE) | traps)) {
        return 0;
    }
    xh_point_list fours;
    xh_list_fours(board, me, &fours);
    int score = 0;
    for (int i = 0; i < fours.count && !score; i++) {
        if (xh_board_threat(board, fours.points[i], me) == XH_THREAT_FOUR_THREE) {
            score = try_four(searcher, chain, fours.points[i]);
        }
    }
    for (int i = 0; i < fours.count && !score; i++) {
        int point = fours.points[i];
        xh_threat threat = xh_board_threat(board, point, me);
        bool promising = traps ? threat != XH_THREAT_FOUR_THREE : threat == XH_THREAT_FOUR_AND_MORE;
        if (promising && builds_on(board, point, previous) &&
            (traps || has_sequel(board, point, &fours))) {
            score = try_four(searcher, chain, point);
        }
    }
    return score;
}

static int attack(xh_searcher *searcher, int chain, int previous) {
    const xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    if (chain <= 0 || board->depth + 2 > XH_MAX_PLY || searcher->stopped) {
        return 0;
    }
    if (xh_board_count(board, !me, XH_THREAT_FIVE)) {
        int block = xh_find_threat(board, !me, XH_THREAT_FIVE);
        bool goes_on = xh_board_threat(board, block, me) >= XH_THREAT_FOUR;
        return goes_on ? try_four(searcher, chain, block) : 0;
    }
    return try_fours(searcher, chain, previous);
}

int xh_search_fours(xh_searcher *searcher, int chain) {
    return attack(searcher, chain, XH_NO_POINT);
}
