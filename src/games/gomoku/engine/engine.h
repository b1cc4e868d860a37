/* The Gomoku search, as its callers see it. */
#ifndef XH_GOMOKU_ENGINE_ENGINE_H
#define XH_GOMOKU_ENGINE_ENGINE_H

#include "games/gomoku/engine/network.h"
#include "games/gomoku/engine/score.h"
#include "games/gomoku/engine/tuning.h"

enum {
    XH_MAX_THREADS = 64,
    XH_ENGINE_BYTES = 3 << 20, /* what an engine needs besides its table and threads */
    XH_THREAD_BYTES = 3 << 19, /* what each thread needs, its stack included */
};

/* How to search. Zero means "none" or "no limit" for every field. Without a clock or a second
 * thread, the answer depends only on the query, the position and the searches since the engine
 * last forgot. */
typedef struct {
    int time_ms;
    /* For a clock that runs for the whole game: what a move of middling difficulty should take. */
    int usual_ms;
    uint64_t nodes; /* for each thread */
    int depth;      /* in plies */
    int threads;
    const xh_stop *stop;
    uint64_t seed;    /* breaks ties and makes the noise */
    int noise;        /* the most that is added to or taken from each estimate */
    bool needs_score; /* search even if there is only one move */
    const xh_spot *excluded;
    int excluded_count;
    /* To go on from an earlier search of this position: its depth, best move and score. */
    int known_depth;
    xh_spot known_move;
    int known_score;
} xh_query;

typedef struct {
    bool found; /* false if every move worth trying is taken, forbidden or excluded */
    xh_spot move;
    int score; /* see score.h */
    int depth;
    uint64_t nodes; /* of all threads */
} xh_answer;

typedef struct {
    /* By rule, XH_WEIGHT_COUNT each, borrowed while the engine lives; NULL for the fixed
     * evaluation. */
    const int16_t *weights[XH_RENJU + 1];
    const xh_kernels *kernels; /* see kernels.h */
    xh_tuning tuning;
} xh_engine_setup;

/* With the built-in network or the fixed evaluation. */
xh_engine_setup xh_engine_default_setup(bool with_network);

typedef struct xh_engine xh_engine;

/* The caller destroys the engine (NULL is fine). One thread uses it at a time. */
xh_engine *xh_engine_create(const xh_engine_setup *setup, size_t table_bytes);
void xh_engine_destroy(xh_engine *engine);

void xh_engine_resize_table(xh_engine *engine, size_t bytes);
void xh_engine_tune(xh_engine *engine, const xh_tuning *tuning);
/* Drops all that earlier searches have taught it. */
void xh_engine_forget(xh_engine *engine);

/* A five that is already on the board is ignored. */
xh_answer xh_engine_search(xh_engine *engine, const xh_position *position, const xh_query *query);

/* The move that the threats force, or that the searches so far expect; false if there is none. */
bool xh_engine_expected(xh_engine *engine, const xh_position *position, xh_spot *move);

typedef struct {
    uint64_t nodes;
    int depth; /* of the deepest */
} xh_effort;

/* What the searches have done since this was last asked. */
xh_effort xh_engine_take_effort(xh_engine *engine);

/* The engine's own board, set to `position`. It is borrowed until the next call on the engine. */
xh_board *xh_engine_board(xh_engine *engine, const xh_position *position);
/* Likewise its tables for `rule`. */
const xh_patterns *xh_engine_patterns(xh_engine *engine, xh_gomoku_rule rule);

#endif
