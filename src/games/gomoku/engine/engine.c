/* Owns the tables and the searchers. Extra threads search the same position, and share what they
 * find through the transposition table and the corrections. */
#include "games/gomoku/engine/engine.h"

#include "base/bits.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/pages.h"
#include "base/thread.h"
#include "games/gomoku/engine/kernels.h"
#include "games/gomoku/engine/searcher.h"
#include "games/gomoku/engine/threats.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    xh_searcher searcher;
    xh_finding finding;
    xh_thread *thread;
} worker;

struct xh_engine {
    xh_engine_setup setup;
    xh_patterns *patterns; /* this and the network are for the last rule asked about */
    xh_network *network;
    xh_table table;
    xh_corrections corrections;
    xh_team team;
    xh_stop dismissed;
    xh_effort effort;
    worker *workers[XH_MAX_THREADS]; /* each is made when first needed */
};

xh_engine_setup xh_engine_default_setup(bool with_network) {
    xh_engine_setup setup = {{NULL}, xh_fastest_kernels(), xh_default_tuning(with_network)};
    for (int rule = 0; with_network && rule < XH_COUNT(setup.weights); rule++) {
        setup.weights[rule] = xh_built_in_weights((xh_gomoku_rule)rule) + 2;
    }
    return setup;
}

xh_engine *xh_engine_create(const xh_engine_setup *setup, size_t table_bytes) {
    xh_engine *engine = xh_allocate(1, sizeof *engine);
    engine->setup = *setup;
    xh_table_resize(&engine->table, table_bytes);
    return engine;
}

void xh_engine_destroy(xh_engine *engine) {
    if (!engine) {
        return;
    }
    for (int i = 0; i < XH_MAX_THREADS; i++) {
        xh_pages_return(engine->workers[i], sizeof(worker));
    }
    xh_table_release(&engine->table);
    xh_network_destroy(engine->network);
    free(engine->patterns);
    free(engine);
}

void xh_engine_resize_table(xh_engine *engine, size_t bytes) {
    xh_table_resize(&engine->table, bytes);
}

void xh_engine_tune(xh_engine *engine, const xh_tuning *tuning) {
    engine->setup.tuning = *tuning;
}

void xh_engine_forget(xh_engine *engine) {
    xh_table_clear(&engine->table);
    memset(&engine->corrections, 0, sizeof engine->corrections);
    for (int i = 0; i < XH_MAX_THREADS && engine->workers[i]; i++) {
        memset(&engine->workers[i]->searcher.experience, 0, sizeof(xh_experience));
    }
}

const xh_patterns *xh_engine_patterns(xh_engine *engine, xh_gomoku_rule rule) {
    if (!engine->patterns || engine->patterns->rule != rule) {
        engine->patterns = xh_resize(engine->patterns, 1, sizeof *engine->patterns);
        xh_patterns_init(engine->patterns, rule);
        const int16_t *weights = engine->setup.weights[rule];
        xh_network_destroy(engine->network);
        engine->network = weights ? xh_network_create(weights, engine->setup.kernels) : NULL;
    }
    return engine->patterns;
}

static worker *worker_at(xh_engine *engine, int index) {
    if (!engine->workers[index]) {
        engine->workers[index] = xh_pages_take(sizeof(worker));
    }
    return engine->workers[index];
}

xh_board *xh_engine_board(xh_engine *engine, const xh_position *position) {
    xh_searcher *searcher = &worker_at(engine, 0)->searcher;
    const xh_patterns *patterns = xh_engine_patterns(engine, position->rule);
    xh_evaluator_set(&searcher->evaluator, engine->network, &searcher->board, patterns, position);
    return &searcher->board;
}

static worker *brief(xh_engine *engine, int index, const xh_query *query, int64_t started_ns) {
    worker *w = worker_at(engine, index);
    xh_searcher *searcher = &w->searcher;
    if (index > 0) {
        const xh_searcher *first = &engine->workers[0]->searcher;
        xh_board_copy(&searcher->board, &first->board);
        searcher->evaluator.network = engine->network;
        searcher->evaluator.evaluations[0] = first->evaluator.evaluations[0];
    }
    searcher->table = &engine->table;
    searcher->corrections = &engine->corrections;
    searcher->team = query->threads > 1 ? &engine->team : NULL;
    searcher->thread = index;
    searcher->tuning = engine->setup.tuning;
    searcher->kernels = engine->setup.kernels;
    searcher->query = query;
    searcher->dismissed = &engine->dismissed;
    searcher->started_ns = started_ns;
    w->finding = (xh_finding){.answer.found = false};
    return w;
}

static void work(void *context) {
    worker *w = context;
    w->finding = xh_search_root(&w->searcher);
}

/* A proof counts for most; then the depth at which a move held up; then another move's score. */
static bool is_better_founded(const xh_finding *finding, const xh_finding *best) {
    const xh_answer *a = &finding->answer;
    const xh_answer *b = &best->answer;
    if (xh_is_win(a->score) || xh_is_win(b->score)) {
        return a->score > b->score;
    }
    if (xh_is_loss(a->score) || xh_is_loss(b->score)) {
        return !xh_is_loss(b->score);
    }
    if (finding->move_depth != best->move_depth) {
        return finding->move_depth > best->move_depth;
    }
    return a->score > b->score && xh_point_at(a->move) != xh_point_at(b->move);
}

/* Waits for the helpers, and takes the best that any thread has found. */
static xh_answer gather(xh_engine *engine, int threads) {
    xh_finding best = engine->workers[0]->finding;
    xh_effort effort = {best.answer.nodes, best.answer.depth};
    for (int i = 1; i < threads; i++) {
        xh_thread_join(engine->workers[i]->thread);
        const xh_finding *found = &engine->workers[i]->finding;
        effort.nodes += found->answer.nodes;
        effort.depth = xh_max(effort.depth, found->answer.depth);
        best = found->answer.found && is_better_founded(found, &best) ? *found : best;
    }
    best.answer.nodes = effort.nodes;
    best.answer.depth = effort.depth;
    return best.answer;
}

xh_answer xh_engine_search(xh_engine *engine, const xh_position *position, const xh_query *query) {
    int64_t started_ns = xh_clock_ns();
    int threads = xh_clamp(query->threads, 1, XH_MAX_THREADS);
    xh_engine_board(engine, position);
    xh_table_age(&engine->table);
    engine->team.finished = 0;
    xh_stop_set(&engine->dismissed, false);
    for (int i = 1; i < threads; i++) {
        worker *helper = brief(engine, i, query, started_ns);
        helper->thread = xh_thread_start(work, helper);
    }
    work(brief(engine, 0, query, started_ns));
    xh_stop_set(&engine->dismissed, true);
    xh_answer best = gather(engine, threads);
    engine->effort.nodes += best.nodes;
    engine->effort.depth = xh_max(engine->effort.depth, best.depth);
    return best;
}

xh_effort xh_engine_take_effort(xh_engine *engine) {
    xh_effort effort = engine->effort;
    engine->effort = (xh_effort){0};
    return effort;
}

bool xh_engine_expected(xh_engine *engine, const xh_position *position, xh_spot *move) {
    xh_board *board = xh_engine_board(engine, position);
    int point = xh_find_threat(board, position->turn, XH_THREAT_FIVE);
    point = point ? point : xh_find_threat(board, !position->turn, XH_THREAT_FIVE);
    point = point ? point : xh_table_find(&engine->table, xh_board_key(board), 0).move;
    *move = xh_spot_of(point);
    return board->contents[point] == XH_VACANT && !xh_is_forbidden(board, point);
}
