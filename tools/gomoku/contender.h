/* One side of a match: a level, the engine with chosen weights, limits and tuning, or an outside
 * engine. */
#ifndef LAB_CONTENDER_H
#define LAB_CONTENDER_H

#include "base/file.h"
#include "games/gomoku/engine/engine.h"
#include "session/conversation.h"

typedef struct {
    xh_engine *engine;
    int16_t *weights;      /* the engine's, if they came from a file */
    xh_path program;       /* an outside engine's; or empty */
    xh_conversation *talk; /* with that */
    xh_error trouble;      /* why it gave no move; no parts until then */
    int level;             /* 0 for none */
    int nodes, time_ms, threads;
    xh_tuning tuning;
    double seconds; /* spent so far, on this many moves and nodes */
    uint64_t moves, nodes_searched;
} contender;

/* From a list such as "weights=fixed,nodes=5000". Close it afterwards, even if this fails. */
bool contender_open(contender *c, const char *description, xh_error *error);
void contender_close(contender *c);

/* An outside engine that finds no move has `trouble`. */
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
