/* One side of a match: a level, or the engine with chosen weights, limits and tuning. */
#ifndef LAB_CONTENDER_H
#define LAB_CONTENDER_H

#include "games/gomoku/engine/engine.h"

typedef struct {
    xh_engine *engine;
    int level; /* 0 for none */
    int nodes, time_ms, threads;
    xh_tuning tuning;
    double seconds; /* spent so far, on this many moves and nodes */
    uint64_t moves, nodes_searched;
} contender;

/* From a list such as "weights=fixed,nodes=5000". Close it afterwards, even if this fails. */
bool contender_open(contender *c, const char *description, xh_error *error);
void contender_close(contender *c);

xh_answer contender_move(contender *c, const xh_position *position, uint64_t seed);

typedef struct {
    const char *name;
    size_t offset; /* in xh_tuning */
    int step;
} tunable;

enum { TUNABLES = sizeof(xh_tuning) / sizeof(int) };
extern const tunable tunables[TUNABLES];

static inline int *tunable_in(xh_tuning *tuning, int index) {
    return (int *)((char *)tuning + tunables[index].offset);
}

#endif
