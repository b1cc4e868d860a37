#include "games/gomoku/ai/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "games/gomoku/engine/engine.h"
#include "games/gomoku/engine/kernels.h"
#include "games/notation.h"

enum { SIZE = 15, DEPTH = 12, TABLE_BYTES = 8 << 20 };

static const char *const games[] = {
    "h8i9j7",
    "c3d5e4f6",
    "h8h9j10g9i9g7",
    "m12l10k12j11l13n11",
};

static xh_position position_after(const char *moves) {
    xh_position position = {.width = SIZE, .height = SIZE};
    xh_cell cell;
    while (*moves && xh_notation_parse((xh_notation){SIZE, true}, &moves, &cell, NULL)) {
        xh_position_add(&position, (xh_spot){cell.x, cell.y}, position.turn);
    }
    return position;
}

xh_bench_result xh_gomoku_bench_with(const xh_kernels *kernels) {
    xh_engine_setup setup = xh_engine_default_setup(true);
    setup.kernels = kernels;
    xh_engine *engine = xh_engine_create(&setup, TABLE_BYTES);
    xh_bench_result result = {0, 0};
    double start = xh_clock_seconds();
    for (int i = 0; i < XH_COUNT(games); i++) {
        xh_position position = position_after(games[i]);
        result.nodes += xh_engine_search(engine, &position, &(xh_query){.depth = DEPTH}).nodes;
    }
    result.seconds = xh_clock_seconds() - start;
    xh_engine_destroy(engine);
    return result;
}

xh_bench_result xh_gomoku_bench(void) {
    return xh_gomoku_bench_with(xh_fastest_kernels());
}
