/* Which positions and moves deserve how much search: the margins, reductions and extensions. With
 * the fixed evaluation, tuning.h leaves the terms for the network's doubt at zero. */
#ifndef XH_GOMOKU_ENGINE_SELECTION_H
#define XH_GOMOKU_ENGINE_SELECTION_H

#include "base/bits.h"
#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/searcher.h"

enum { XH_USUAL_DOUBT = 130, XH_LEAST_DOUBT = 20, XH_MOST_DOUBT = 400 };

static inline bool xh_is_pv(const xh_question *q) {
    return q->beta - q->alpha > 1;
}

static inline bool xh_is_proof(const xh_entry *entry) {
    return ((entry->bound & XH_AT_LEAST) && xh_is_win(entry->score)) ||
           ((entry->bound & XH_AT_MOST) && xh_is_loss(entry->score));
}

/* A search that was only a little shallower is trusted, but not a leaf's estimate. */
static inline bool xh_entry_settles(const xh_tuning *tuning, const xh_question *q) {
    const xh_entry *entry = &q->entry;
    bool high = (entry->bound & XH_AT_LEAST) && entry->score >= q->beta;
    bool low = (entry->bound & XH_AT_MOST) && entry->score <= q->alpha;
    bool deep = entry->depth + (entry->depth ? tuning->table_slack : 0) >= q->depth;
    return xh_is_proof(entry) ? deep || high || low : deep && (high || low) && !xh_is_pv(q);
}

static inline int xh_margin(const xh_question *q, int base, int per_ply, int by_doubt) {
    int margin = base + per_ply * q->depth / XH_PLY;
    return margin + margin * q->doubt * by_doubt / (64 * XH_USUAL_DOUBT);
}

/* Whether the estimate is so far above the window that no search is needed (futility). */
static inline bool xh_is_safely_ahead(const xh_tuning *tuning, const xh_question *q) {
    int margin =
        xh_margin(q, tuning->futility_base, tuning->futility_per_ply, tuning->doubt_futility) +
        (q->threatened ? tuning->futility_threatened : 0);
    return !xh_is_pv(q) && !xh_is_proven(q->beta) && q->estimate - xh_max(margin, 0) >= q->beta;
}

/* Whether it is so far below that only continuous fours could help (razoring). */
static inline bool xh_is_far_behind(const xh_tuning *tuning, const xh_question *q) {
    int margin = xh_margin(q, tuning->razor_base, tuning->razor_per_ply, tuning->doubt_razor);
    return !xh_is_pv(q) && !xh_is_proven(q->alpha) && q->estimate + xh_max(margin, 0) <= q->alpha;
}

/* What is added to the surprise of every move. The further the estimate is below the window, and
 * the surer it is, the less any move is likely to reach it. */
static inline int xh_gloom(const xh_tuning *tuning, const xh_question *q) {
    enum { FAR = 200 };
    return xh_clamp(q->alpha - q->estimate, -FAR, FAR) * tuning->gloom / 64 -
           q->doubt * tuning->doubt_surprise / 64;
}

/* Whether to prune this move and all after it. */
static inline bool xh_is_too_unlikely(const xh_tuning *tuning, const xh_question *q,
                                      xh_choice choice, int order) {
    return 16 * order >= tuning->moves_base + tuning->moves_per_ply * q->depth / XH_PLY ||
           choice.surprise > tuning->surprise_base + tuning->surprise_per_ply * q->depth / XH_PLY;
}

/* The depth that a move takes. */
static inline int xh_move_cost(const xh_tuning *tuning, const xh_question *q, bool makes_four) {
    if (makes_four) {
        return xh_max(tuning->four_cost, 1);
    }
    return q->threatened ? xh_max(tuning->defence_cost, 1) : XH_PLY;
}

/* What is taken off the depth of a first look at any move but the first. */
static inline int xh_reduction(const xh_tuning *tuning, const xh_question *q, xh_choice choice,
                               int order) {
    int lateness = xh_log2((uint32_t)order + 1) * xh_log2((uint32_t)q->depth / XH_PLY + 1) / XH_BIT;
    int cut = tuning->reduction_per_bit * choice.surprise + tuning->reduction_by_order * lateness;
    return cut / XH_BIT - tuning->reduction_offset + (xh_is_pv(q) ? 0 : tuning->reduction_off_pv) +
           (q->expects_cut ? tuning->reduction_at_cut : 0);
}

#endif
