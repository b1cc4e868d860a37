/* Scores positions and rates moves along one line of play, by the network or by the fixed
 * evaluation. The fixed one sums xh_patterns.worth; levels below 10 use it, so that training does
 * not move them, and it plays the games from which the first network learns. */
#ifndef XH_GOMOKU_ENGINE_EVALUATOR_H
#define XH_GOMOKU_ENGINE_EVALUATOR_H

#include "games/gomoku/engine/network.h"

enum { XH_CACHE_LINE = 64 };

typedef struct {
    _Alignas(XH_CACHE_LINE) xh_blocks blocks;
    xh_promising promising; /* kept only where moves are played from */
    xh_opinion opinion;
    int worth[2]; /* by colour */
} xh_evaluation;

typedef struct {
    const xh_network *network;                 /* borrowed; NULL for the fixed evaluation */
    xh_evaluation evaluations[XH_MAX_PLY + 1]; /* by the board's depth */
} xh_evaluator;

/* Sets both the evaluator and the board to `position`. */
void xh_evaluator_set(xh_evaluator *evaluator, const xh_network *network, xh_board *board,
                      const xh_patterns *patterns, const xh_position *position);

/* Takes in the board's last move. The move before it must have been taken in. */
void xh_evaluator_advance(xh_evaluator *evaluator, const xh_board *board);

/* Call after that, before a move is played from the position. */
void xh_evaluator_open(xh_evaluator *evaluator, const xh_board *board);

/* An estimate for the side to move, within XH_MAX_ESTIMATE. */
int xh_evaluator_score(xh_evaluator *evaluator, const xh_board *board);

/* How far a search is expected to move the estimate. The position must have been scored. */
static inline int xh_evaluator_doubt(const xh_evaluator *evaluator, const xh_board *board) {
    return evaluator->evaluations[board->depth].opinion.doubt;
}

/* The few moves among which the best nearly always is; none for the fixed evaluation. The position
 * must have been opened. */
xh_point_set xh_evaluator_promising(const xh_evaluator *evaluator, const xh_board *board);

/* As xh_network_rate. The position must have been scored. */
void xh_evaluator_rate(const xh_evaluator *evaluator, const xh_board *board,
                       const xh_point_list *moves, int32_t *ratings);

#endif
