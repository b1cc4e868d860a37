/* Scores are for the side to move. A win n plies from the root scores XH_FIVE_SCORE - n. */
#ifndef XH_GOMOKU_ENGINE_SCORE_H
#define XH_GOMOKU_ENGINE_SCORE_H

#include <stdbool.h>

enum {
    XH_MAX_ESTIMATE = 3000,
    XH_PROVEN = 29000,
    XH_FIVE_SCORE = 30000,
    XH_INFINITE = 30001,
};

static inline bool xh_is_win(int score) {
    return score >= XH_PROVEN;
}

static inline bool xh_is_loss(int score) {
    return score <= -XH_PROVEN;
}

static inline bool xh_is_proven(int score) {
    return xh_is_win(score) || xh_is_loss(score);
}

/* For a proven score, the plies until the five. */
static inline int xh_plies_to_five(int score) {
    return XH_FIVE_SCORE - (score < 0 ? -score : score);
}

/* The score of a result as xh_certain_result gives it, found `ply` plies from the root. */
static inline int xh_score_of_result(int result, int ply) {
    return (result > 0 ? XH_FIVE_SCORE - ply : ply - XH_FIVE_SCORE) - result;
}

#endif
