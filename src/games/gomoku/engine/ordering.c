/* Move ordering: the evaluator's ratings, corrected by what has worked in this search. */
#include "games/gomoku/engine/searcher.h"

#include "base/bits.h"
#include "games/gomoku/engine/fixed_point.h"

#include <stdlib.h>

enum { HISTORY_BITS = 13, FULL_HISTORY = 1 << HISTORY_BITS };
enum { RATING_MASK = (1 << 19) - 1, RATING_FLOOR = 1 << 18 };

static void favour(int16_t *bonuses, int point, int bonus) {
    bonuses[point] = (int16_t)(bonuses[point] + bonus);
}

/* `sign` is 1 to favour the moves that worked in like places, and -1 to stop. */
static void favour_refutations(xh_searcher *searcher, int sign) {
    const xh_summary *now = xh_board_now(&searcher->board);
    const xh_tuning *tuning = &searcher->tuning;
    xh_experience *e = &searcher->experience;
    int16_t *bonuses = e->bonuses[now->turn];
    favour(bonuses, searcher->killers[searcher->board.depth], sign * tuning->killer_bonus);
    favour(bonuses, e->counters[now->turn][now->last], sign * tuning->counter_bonus);
}

void xh_queue_fill(xh_searcher *searcher, const xh_point_list *moves, xh_move_queue *queue) {
    const int16_t *bonuses = searcher->experience.bonuses[xh_board_turn(&searcher->board)];
    int32_t *ranks = queue->ranks;
    int count = moves->count;
    favour_refutations(searcher, 1);
    xh_evaluator_rate(&searcher->evaluator, &searcher->board, moves, ranks);
    int32_t top = XH_NO_RANK;
    for (int i = 0; i < count; i++) {
        int point = moves->points[i];
        /* The mask keeps the ratings of wild weights from overflowing. */
        ranks[i] = ((ranks[i] + bonuses[point] + RATING_FLOOR) & RATING_MASK) * XH_POINTS + point;
        top = xh_max(top, ranks[i]);
    }
    favour_refutations(searcher, -1);
    for (int i = 0; i < XH_RANK_BLOCK; i++) {
        ranks[count + i] = XH_NO_RANK;
    }
    queue->blocks = (count + XH_RANK_BLOCK - 1) / XH_RANK_BLOCK;
    queue->taken = INT32_MAX;
    uint32_t chances = 1 + searcher->kernels->sum_chances(ranks, queue->blocks, top);
    queue->certainty = (top >> 10) + xh_log2(chances) - 16 * XH_BIT;
}

/* Few nodes take more than two or three moves, so nothing is sorted. */
xh_choice xh_queue_take(const xh_searcher *searcher, xh_move_queue *queue) {
    int32_t rank = searcher->kernels->best_below(queue->ranks, queue->blocks, queue->taken);
    queue->taken = rank;
    return (xh_choice){rank & (XH_POINTS - 1), queue->certainty - (rank >> 10)};
}

static void add_history(xh_searcher *searcher, int point, int bonus) {
    int me = xh_board_turn(&searcher->board);
    int history = searcher->experience.history[me][point];
    history += bonus - history * abs(bonus) / FULL_HISTORY;
    searcher->experience.history[me][point] = (int16_t)history;
    searcher->experience.bonuses[me][point] =
        (int16_t)(history * searcher->tuning.history_weight >> HISTORY_BITS);
}

void xh_note_cutoff(xh_searcher *searcher, int depth, int best, const uint16_t *failed, int count) {
    const xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    int bonus = xh_min(searcher->tuning.history_rate * depth, FULL_HISTORY / 4);
    add_history(searcher, best, bonus);
    for (int i = 0; i < count; i++) {
        add_history(searcher, failed[i], -bonus);
    }
    searcher->killers[board->depth] = (uint16_t)best;
    searcher->experience.counters[me][xh_board_now(board)->last] = (uint16_t)best;
}
