#include "games/gomoku/engine/evaluator.h"

#include "base/bits.h"
#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/score.h"

static int worth_of(const xh_board *board, const xh_lines *lines, int colour) {
    return board->patterns->worth[xh_crossing(lines->shapes, colour)];
}

static int worth_gained(const xh_board *board, int colour) {
    const xh_changes *changes = &board->changes[board->depth];
    int gain = -worth_of(board, &board->lines[xh_board_now(board)->last], colour);
    for (int i = 0; i < changes->count; i++) {
        gain += worth_of(board, &board->lines[changes->points[i]], colour) -
                worth_of(board, &changes->before[i], colour);
    }
    return gain;
}

void xh_evaluator_advance(xh_evaluator *evaluator, const xh_board *board) {
    xh_evaluation *now = &evaluator->evaluations[board->depth];
    if (evaluator->network) {
        xh_network_advance(evaluator->network, board, &now[-1].totals, &now->totals);
    } else {
        now->worth[XH_BLACK] = now[-1].worth[XH_BLACK] + worth_gained(board, XH_BLACK);
        now->worth[XH_WHITE] = now[-1].worth[XH_WHITE] + worth_gained(board, XH_WHITE);
    }
}

void xh_evaluator_set(xh_evaluator *evaluator, const xh_network *network, xh_board *board,
                      const xh_patterns *patterns, const xh_position *position) {
    evaluator->network = network;
    evaluator->evaluations[0] = evaluator->evaluations[1] = (xh_evaluation){.worth = {0, 0}};
    xh_board_init(board, patterns, position->width, position->height);
    for (int i = 0; i < position->count; i++) {
        xh_stone stone = position->stones[i];
        xh_board_place(board, xh_point_at((xh_spot){stone.x, stone.y}), stone.colour);
        xh_evaluator_advance(evaluator, board);
        evaluator->evaluations[0] = evaluator->evaluations[1];
        xh_board_commit(board);
    }
    board->summaries[0].turn = position->turn;
}

int xh_evaluator_score(xh_evaluator *evaluator, const xh_board *board) {
    enum { TEMPO = 60 };
    xh_evaluation *now = &evaluator->evaluations[board->depth];
    int me = xh_board_turn(board);
    int score = evaluator->network
                    ? xh_network_score(evaluator->network, &now->totals, me, &now->hidden)
                    : TEMPO + (9 * now->worth[me] - 7 * now->worth[!me]) / 8;
    return xh_clamp(score, -XH_MAX_ESTIMATE, XH_MAX_ESTIMATE);
}

void xh_evaluator_rate(const xh_evaluator *evaluator, const xh_board *board,
                       const xh_point_list *moves, int32_t *ratings) {
    if (evaluator->network) {
        const xh_hidden *hidden = &evaluator->evaluations[board->depth].hidden;
        xh_network_rate(evaluator->network, board, hidden, moves, ratings);
        return;
    }
    int me = xh_board_turn(board);
    for (int i = 0; i < moves->count; i++) {
        const xh_lines *lines = &board->lines[moves->points[i]];
        int worth = 3 * worth_of(board, lines, me) + 2 * worth_of(board, lines, !me);
        ratings[i] = 5 * xh_log2((uint32_t)worth + 8) / 2;
    }
}
