/* A beginner's move: the best-looking cell, chosen without looking ahead and with some lines
 * overlooked. Diagonals and rows with a gap are the easiest to miss. */
#ifndef XH_GOMOKU_AI_GLANCE_H
#define XH_GOMOKU_AI_GLANCE_H

#include "games/gomoku/engine/engine.h"

/* `carelessness` is the chance, in 100, of overlooking a solid three on a row or column. It always
 * sees a five of its own. The answer has no score. */
xh_answer xh_glance(xh_board *board, int carelessness, uint64_t seed);

#endif
