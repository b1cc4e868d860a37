/* Levels 1 to 10 on a bounded board. */
#ifndef XH_GOMOKU_AI_LADDER_H
#define XH_GOMOKU_AI_LADDER_H

#include "games/gomoku/engine/engine.h"

enum { XH_TOP_LEVEL = 10, XH_TOP_LEVEL_MS = 1000 };

/* An engine with the evaluation and the table that `level` uses. The caller destroys it. */
xh_engine *xh_ladder_engine(int level);

/* What `level` may spend on one move: nodes, or at the top the request's time and threads. */
xh_query xh_ladder_query(int level, const xh_request *request, uint64_t seed);

/* `query` is the level's own, or a share of it. Below the top the answer depends on nothing but
 * the arguments. */
xh_answer xh_ladder_move(xh_engine *engine, int level, const xh_position *position, xh_query query);

#endif
