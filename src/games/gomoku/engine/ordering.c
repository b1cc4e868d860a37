/* Move ordering: the evaluator's ratings, corrected by what has worked in this search. */
#include "games/gomoku/engine/searcher.h"

#include "base/bits.h"
#include "games/gomoku/engine/fixed_point.h"

#include <stdlib.h>

enum { HISTORY_BITS = 13, FULL_HISTORY = 1 << HISTORY_BITS, LIKELY_GAP = 7 * XH_BIT };

/* Returns the highest rating. */
static int add_experience(const xh_searcher *searcher, const xh_point_list *moves,
                          int32_t *ratings) {
    const xh_board *board = &searcher->board;
    const int16_t *history = searcher->history[xh_board_turn(board)];
    int weight = searcher->tuning.history_weight;
    int killer = searcher->killers[board->depth];
    int counter = searcher->counters[xh_board_turn(board)][xh_board_now(board)->last];
    int count = moves->count;
    int top = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int point = moves->points[i];
        int rating = ratings[i] + (history[point] * weight >> HISTORY_BITS);
        if (point == killer || point == counter) {
            rating += (point == killer) * searcher->tuning.killer_bonus +
                      (point == counter) * searcher->tuning.counter_bonus;
        }
        ratings[i] = rating;
        top = xh_max(top, rating);
    }
    return top;
}

/* Few nodes get past the likely moves, so those are put in front and handled alone. */
void xh_queue_fill(xh_searcher *searcher, const xh_point_list *moves, xh_move_queue *queue) {
    int32_t ratings[XH_MAX_AREA];
    xh_evaluator_rate(&searcher->evaluator, &searcher->board, moves, ratings);
    int top = add_experience(searcher, moves, ratings);
    int count = moves->count;
    int likely = 0;
    for (int i = 0; i < count; i++) {
        int32_t entry = (ratings[i] - top) * XH_POINTS + moves->points[i];
        queue->ranked[likely] = queue->ranked[count - 1 - (i - likely)] = entry;
        likely += entry >= -LIKELY_GAP * XH_POINTS;
    }
    uint32_t chances = 1;
    for (int i = 0; i < likely; i++) {
        chances += xh_halved(-(queue->ranked[i] >> 10));
    }
    queue->count = count;
    queue->likely = likely;
    queue->taken = 0;
    queue->certainty = xh_log2(chances) - 16 * XH_BIT;
}

xh_choice xh_queue_take(xh_move_queue *queue) {
    if (queue->taken == queue->count) {
        return (xh_choice){XH_NO_POINT, 0};
    }
    int32_t *ranked = queue->ranked;
    int end = queue->taken < queue->likely ? queue->likely : queue->count;
    int32_t best = ranked[queue->taken++];
    for (int i = queue->taken; i < end; i++) {
        int32_t other = ranked[i];
        ranked[i] = xh_min(other, best);
        best = xh_max(other, best);
    }
    return (xh_choice){best & (XH_POINTS - 1), queue->certainty - (best >> 10)};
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
