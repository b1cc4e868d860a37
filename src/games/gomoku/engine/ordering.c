/* Move ordering: the evaluator's ratings, corrected by what has worked in this search. */
#include "games/gomoku/engine/searcher.h"

#include "base/bits.h"
#include "games/gomoku/engine/fixed_point.h"

#include <stdlib.h>

enum { FULL_HISTORY = 8192, MAX_RATING = 1 << 19 };

void xh_queue_fill(xh_searcher *searcher, const xh_point_list *moves, xh_move_queue *queue) {
    const xh_board *board = &searcher->board;
    const xh_tuning tuning = searcher->tuning;
    const int16_t *history = searcher->history[xh_board_turn(board)];
    int killer = searcher->killers[board->depth];
    int counter = searcher->counters[xh_board_turn(board)][xh_board_now(board)->last];
    int count = moves->count;
    int32_t *ranked = queue->ranked;
    xh_evaluator_rate(&searcher->evaluator, board, moves, ranked);
    int top = -MAX_RATING;
    for (int i = 0; i < count; i++) {
        int point = moves->points[i];
        ranked[i] += history[point] * tuning.history_weight / FULL_HISTORY +
                     (point == killer) * tuning.killer_bonus +
                     (point == counter) * tuning.counter_bonus;
        top = xh_max(top, ranked[i]);
    }
    uint32_t chances = 1;
    for (int i = 0; i < count; i++) {
        chances += xh_halved(top - ranked[i]);
        ranked[i] = (ranked[i] - top) * XH_POINTS + moves->points[i];
    }
    queue->count = count;
    queue->taken = 0;
    queue->certainty = xh_log2(chances) - 16 * XH_BIT;
}

xh_choice xh_queue_take(xh_move_queue *queue) {
    if (queue->taken == queue->count) {
        return (xh_choice){XH_NO_POINT, 0};
    }
    /* Entries are distinct, so the next is the largest below the last. Wrapping subtraction finds
     * it in one pass without a branch. */
    uint32_t ceiling = (uint32_t)(queue->taken++ ? queue->last - 1 : XH_POINTS);
    uint32_t gap = UINT32_MAX;
    for (int i = 0; i < queue->count; i++) {
        uint32_t below = ceiling - (uint32_t)queue->ranked[i];
        gap = below < gap ? below : gap;
    }
    queue->last = (int32_t)(ceiling - gap);
    return (xh_choice){queue->last & (XH_POINTS - 1), queue->certainty - (queue->last >> 10)};
}

static void add_history(int16_t *history, int bonus) {
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / FULL_HISTORY);
}

void xh_note_cutoff(xh_searcher *searcher, int depth, int best, const uint16_t *failed, int count) {
    const xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    int bonus = xh_min(8 * depth, FULL_HISTORY / 4);
    add_history(&searcher->history[me][best], bonus);
    for (int i = 0; i < count; i++) {
        add_history(&searcher->history[me][failed[i]], -bonus);
    }
    searcher->killers[board->depth] = (uint16_t)best;
    searcher->counters[me][xh_board_now(board)->last] = (uint16_t)best;
}
