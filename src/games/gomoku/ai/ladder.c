#include "games/gomoku/ai/ladder.h"

#include "base/random.h"
#include "games/gomoku/ai/glance.h"

enum { OPENING_STONES = 6, OPENING_NOISE = 40 };

typedef struct {
    int glances;      /* the moves in 100 that are made at a glance, without searching */
    int carelessness; /* of those */
    int nodes, noise; /* of the others */
} rung;

static const rung rungs[XH_TOP_LEVEL] = {
    {100, 45, 50, 0}, {100, 32, 50, 0}, {100, 20, 50, 0}, {90, 8, 100, 80},  {42, 5, 150, 70},
    {12, 3, 250, 55}, {0, 0, 500, 40},  {0, 0, 2000, 30}, {0, 0, 10000, 20}, {0, 0, 0, 0},
};

xh_engine *xh_ladder_engine(int level) {
    xh_engine_setup setup = xh_engine_default_setup(level == XH_TOP_LEVEL);
    return xh_engine_create(&setup, level == XH_TOP_LEVEL ? 16 << 20 : 256 << 10);
}

xh_query xh_ladder_query(int level, const xh_request *request, uint64_t seed) {
    const rung *r = &rungs[level - 1];
    xh_query query = {
        .nodes = (uint64_t)r->nodes, .noise = r->noise, .stop = request->stop, .seed = seed};
    if (level == XH_TOP_LEVEL) {
        query.time_ms = request->time_ms > 0 ? request->time_ms : XH_TOP_LEVEL_MS;
        query.threads = request->threads;
    }
    return query;
}

xh_answer xh_ladder_move(xh_engine *engine, int level, const xh_position *position,
                         xh_query query) {
    const rung *r = &rungs[level - 1];
    xh_random random = xh_random_stream(query.seed, 1);
    if (xh_random_below(&random, 100) < r->glances) {
        xh_answer answer =
            xh_glance(xh_engine_board(engine, position), r->carelessness, query.seed);
        if (answer.found) {
            return answer;
        }
    }
    if (level < XH_TOP_LEVEL) {
        xh_engine_forget(engine);
    }
    if (position->count < OPENING_STONES) {
        query.noise += OPENING_NOISE;
    }
    return xh_engine_search(engine, position, &query);
}
