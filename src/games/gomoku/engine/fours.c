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

/* A four that does not use the one before it could as well have come first. */
static bool builds_on(const xh_board *board, int point, int previous) {
    xh_spot a = xh_spot_of(point);
    xh_spot b = xh_spot_of(previous);
    int dx = abs(a.x - b.x);
    int dy = abs(a.y - b.y);
    if (dx > 4 || dy > 4 || (dx && dy && dx != dy)) {
        return false;
    }
    int direction = !dy ? 0 : !dx ? 1 : a.x - b.x == a.y - b.y ? 2 : 3;
    return xh_board_shape(board, point, direction, xh_board_turn(board)) >= XH_SHAPE_TWO;
}

static int try_fours(xh_searcher *searcher, int chain, int previous) {
    const xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    xh_point_list fours;
    xh_list_fours(board, me, &fours);
    int score = 0;
    for (int i = 0; i < fours.count && !score; i++) {
        if (xh_board_threat(board, fours.points[i], me) == XH_THREAT_FOUR_THREE) {
            score = try_four(searcher, chain, fours.points[i]);
        }
    }
    /* Under Renju even a bare four wins, if its block is forbidden. */
    bool traps = board->patterns->rule == XH_RENJU && me == XH_WHITE;
    for (int i = 0; i < fours.count && !score; i++) {
        int point = fours.points[i];
        xh_threat threat = xh_board_threat(board, point, me);
        if ((threat == XH_THREAT_FOUR_AND_MORE || (traps && threat == XH_THREAT_FOUR)) &&
            (previous == XH_NO_POINT || builds_on(board, point, previous))) {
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
