#include "games/gomoku/engine/pace.h"

#include "base/bits.h"

#include <stdbool.h>
#include <stdlib.h>

enum { MOVES_TO_PLAN_FOR = 12, MOST_USUAL_TIMES = 3 };
enum { DECIDED = 600 }; /* a score beyond which thinking changes little */

/* A game that has been long is likely to go on, so the share shrinks and the clock lasts. */
xh_time_share xh_pace_share(int64_t time_left, int stones) {
    int64_t usual = time_left / xh_max(MOVES_TO_PLAN_FOR, stones / 3);
    return (xh_time_share){usual, MOST_USUAL_TIMES * usual};
}

/* A choice is hard if the other moves take long to refute, the best keeps changing, or the score
 * is falling. */
int xh_pace_allowance(xh_pace *pace, xh_depth_result result) {
    bool first = pace->depths++ == 0;
    int fall = first ? 0 : xh_clamp(pace->score - result.score, -20, 80);
    pace->unrest = pace->unrest * 2 / 3 + (!first && result.move != pace->move ? 100 : 0);
    pace->move = result.move;
    pace->score = first ? result.score : (2 * pace->score + result.score) / 3;
    int allowance = 130 - result.effort;
    allowance = allowance * (200 + pace->unrest) / 200;
    allowance = allowance * (100 + fall) / 100;
    return abs(result.score) >= DECIDED ? allowance / 2 : allowance;
}
