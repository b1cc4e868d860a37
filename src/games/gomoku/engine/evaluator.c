#include "games/gomoku/engine/evaluator.h"

#include "base/bits.h"
#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/score.h"

/* Like the network, it looks no further than four cells. */
static uint32_t shapes_of(const xh_board *board, const xh_lines *lines) {
    uint32_t shapes = 0;
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        shapes |= (uint32_t)board->patterns->shapes[lines->codes[direction]] << (8 * direction);
    }
    return shapes;
}

static int worth_of(const xh_board *board, uint32_t shapes, int colour) {
    return board->patterns->worth[xh_crossing(shapes, colour)];
}

static void replace_worth(const xh_board *board, uint32_t was, uint32_t is, int worth[2]) {
    worth[XH_BLACK] += worth_of(board, is, XH_BLACK) - worth_of(board, was, XH_BLACK);
    worth[XH_WHITE] += worth_of(board, is, XH_WHITE) - worth_of(board, was, XH_WHITE);
}

static void advance_worth(const xh_board *board, int worth[2]) {
    const uint8_t *shapes = board->patterns->shapes;
    const xh_summary *now = xh_board_now(board);
    replace_worth(board, shapes_of(board, &board->lines[now->last]), 0, worth);
    for (uint32_t seers = now->vacant_seers; seers; seers &= seers - 1) {
        xh_change change = xh_board_change(board, seers);
        uint32_t is = shapes_of(board, change.lines);
        uint32_t difference = (uint32_t)(shapes[change.old_code] ^ shapes[change.new_code]);
        replace_worth(board, is ^ difference << (8 * change.direction), is, worth);
    }
}

void xh_evaluator_advance(xh_evaluator *evaluator, const xh_board *board) {
    xh_evaluation *now = &evaluator->evaluations[board->depth];
    if (evaluator->network) {
        xh_network_advance(evaluator->network, board, &now[-1].blocks, &now->blocks);
    } else {
        now->worth[XH_BLACK] = now[-1].worth[XH_BLACK];
        now->worth[XH_WHITE] = now[-1].worth[XH_WHITE];
        advance_worth(board, now->worth);
    }
}

void xh_evaluator_open(xh_evaluator *evaluator, const xh_board *board) {
    xh_evaluation *now = &evaluator->evaluations[board->depth];
    if (evaluator->network) {
        now->promising = now[-1].promising;
        xh_network_follow_promise(evaluator->network, board, &now->promising);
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
        xh_evaluator_open(evaluator, board);
        evaluator->evaluations[0] = evaluator->evaluations[1];
        xh_board_commit(board);
    }
    board->summaries[0].turn = position->turn;
}

int xh_evaluator_score(xh_evaluator *evaluator, const xh_board *board) {
    enum { TEMPO = 60 };
    xh_evaluation *now = &evaluator->evaluations[board->depth];
    int me = xh_board_turn(board);
    if (evaluator->network) {
        xh_network_judge(evaluator->network, board, &now->blocks, &now->opinion);
    } else {
        now->opinion.score = TEMPO + (9 * now->worth[me] - 7 * now->worth[!me]) / 8;
    }
    return xh_clamp(now->opinion.score, -XH_MAX_ESTIMATE, XH_MAX_ESTIMATE);
}

xh_point_set xh_evaluator_promising(const xh_evaluator *evaluator, const xh_board *board) {
    const uint64_t *rows = evaluator->evaluations[board->depth].promising.rows;
    int shift = 32 * xh_board_turn(board);
    xh_point_set set;
    for (int word = 0; word < XH_POINTS / 64; word++) {
        uint64_t upper = (uint32_t)(rows[2 * word] >> shift);
        uint64_t lower = (uint32_t)(rows[2 * word + 1] >> shift);
        set.words[word] = upper | lower << 32;
    }
    return set;
}

void xh_evaluator_rate(const xh_evaluator *evaluator, const xh_board *board,
                       const xh_point_list *moves, int32_t *ratings) {
    if (evaluator->network) {
        const xh_opinion *opinion = &evaluator->evaluations[board->depth].opinion;
        xh_network_rate(evaluator->network, board, opinion, moves, ratings);
        return;
    }
    int me = xh_board_turn(board);
    for (int i = 0; i < moves->count; i++) {
        uint32_t shapes = shapes_of(board, &board->lines[moves->points[i]]);
        int worth = 3 * worth_of(board, shapes, me) + 2 * worth_of(board, shapes, !me);
        ratings[i] = 5 * xh_log2((uint32_t)worth + 8) / 2;
    }
}
