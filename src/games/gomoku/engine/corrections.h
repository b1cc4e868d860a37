/* Positions that follow the same moves tend to be misjudged alike. So the search keeps averages of
 * how far it has moved the evaluation, and corrects later evaluations by them. Threads share
 * the averages without a lock, as a lost update does no harm. */
#ifndef XH_GOMOKU_ENGINE_CORRECTIONS_H
#define XH_GOMOKU_ENGINE_CORRECTIONS_H

#include "base/thread.h"
#include "games/gomoku/engine/board.h"
#include "games/gomoku/engine/tuning.h"

/* An average is kept by the last move, by the last two, and by the last with its four lines. */
enum { XH_BY_MOVE, XH_BY_PAIR, XH_BY_LINES, XH_CONTEXTS };
enum { XH_SLOT_BITS = 13 };

typedef struct {
    int16_t errors[XH_CONTEXTS][2][1 << XH_SLOT_BITS]; /* in sixteenths, by the colour to move */
} xh_corrections;

static inline void xh_find_slots(const xh_board *board, unsigned slots[XH_CONTEXTS]) {
    const xh_summary *now = xh_board_now(board);
    uint32_t pair = (uint32_t)(now->last * XH_POINTS + now->before_last);
    uint64_t lines = 0;
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        lines |= (uint64_t)board->lines[now->last].codes[direction] << (16 * direction);
    }
    lines += (uint64_t)now->last;
    slots[XH_BY_MOVE] = (unsigned)now->last;
    slots[XH_BY_PAIR] = pair * UINT32_C(0x9e3779b1) >> (32 - XH_SLOT_BITS);
    slots[XH_BY_LINES] = (unsigned)(lines * UINT64_C(0x9e3779b97f4a7c15) >> (64 - XH_SLOT_BITS));
}

/* What to add to the position's evaluation. */
static inline int xh_correction(const xh_corrections *c, const xh_tuning *tuning,
                                const xh_board *board) {
    const int shares[XH_CONTEXTS] = {tuning->move_correction, tuning->pair_correction,
                                     tuning->lines_correction};
    unsigned slots[XH_CONTEXTS];
    xh_find_slots(board, slots);
    int sum = 0;
    for (int i = 0; i < XH_CONTEXTS; i++) {
        sum += shares[i] * xh_shared_load_16(&c->errors[i][xh_board_turn(board)][slots[i]]);
    }
    return sum / (16 * 64);
}

/* Takes in that a search of this depth found the position better than its evaluation by `error`. */
static inline void xh_note_error(xh_corrections *c, const xh_board *board, int depth, int error) {
    enum { LARGEST = 180, DEEP = 8, RATE_PER_PLY = 7 /* in 256ths */ };
    int rate = RATE_PER_PLY * xh_clamp(depth / XH_PLY + 1, 1, DEEP);
    unsigned slots[XH_CONTEXTS];
    xh_find_slots(board, slots);
    for (int i = 0; i < XH_CONTEXTS; i++) {
        int16_t *slot = &c->errors[i][xh_board_turn(board)][slots[i]];
        int average = xh_shared_load_16(slot);
        int change = 16 * xh_clamp(error, -LARGEST, LARGEST) - average;
        xh_shared_store_16(slot, (int16_t)(average + change * rate / 256));
    }
}

#endif
