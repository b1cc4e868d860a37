#include "games/gomoku/ai/swap2.h"

#include "base/bits.h"
#include "base/random.h"

#include <stdlib.h>

enum { CANDIDATES = 24, TOO_CLOSE_TO_CALL = 25 };

static xh_spot free_spot_near(const xh_position *position, xh_spot centre, int reach,
                              xh_random *random) {
    xh_spot spot;
    do {
        spot.x = centre.x - reach + xh_random_below(random, 2 * reach + 1);
        spot.y = centre.y - reach + xh_random_below(random, 2 * reach + 1);
    } while (!xh_position_is_free(position, spot));
    return spot;
}

static xh_answer most_even_stone(xh_engine *engine, const xh_position *position, xh_spot centre,
                                 const xh_query *query, xh_random *random) {
    xh_query share = *query;
    share.time_ms = query->time_ms ? xh_max(query->time_ms / CANDIDATES, 1) : 0;
    share.nodes = query->nodes ? query->nodes / CANDIDATES + 50 : 0;
    share.needs_score = true;
    int candidates = query->time_ms ? xh_min(query->time_ms, CANDIDATES) : CANDIDATES;
    xh_answer best = {.found = true, .score = XH_INFINITE};
    for (int i = 0; i < candidates; i++) {
        xh_position next = *position;
        xh_spot spot = free_spot_near(position, centre, 5, random);
        xh_position_add(&next, spot, next.turn);
        int score = -xh_engine_search(engine, &next, &share).score;
        if (abs(score) < abs(best.score)) {
            best.move = spot;
            best.score = score;
        }
    }
    return best;
}

/* Black's lead is smaller away from the middle, so the first stone may go anywhere but the edge. */
xh_answer xh_swap2_stone(xh_engine *engine, const xh_position *position, const xh_query *query) {
    xh_random random = xh_random_stream(query->seed, 2);
    xh_answer answer = {.found = true};
    if (position->count == 0) {
        answer.move.x = 1 + xh_random_below(&random, position->width - 2);
        answer.move.y = 1 + xh_random_below(&random, position->height - 2);
        return answer;
    }
    xh_spot first = {position->stones[0].x, position->stones[0].y};
    if (position->count % 2) {
        answer.move = free_spot_near(position, first, 2, &random);
        return answer;
    }
    return most_even_stone(engine, position, first, query, &random);
}

xh_swap2_choice xh_swap2_choose(int stones, int white_score) {
    if (stones == 3 && abs(white_score) < TOO_CLOSE_TO_CALL) {
        return XH_ADD_STONES;
    }
    return white_score >= 0 ? XH_TAKE_WHITE : XH_TAKE_BLACK;
}
