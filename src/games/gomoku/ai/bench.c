#include "games/gomoku/ai/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "games/gomoku/engine/engine.h"
#include "games/gomoku/engine/kernels.h"
#include "games/notation.h"

enum { SIZE = 15, DEPTH = 20, TABLE_BYTES = 2 << 20 };

/* Openings and middle games of the engine's own. */
static const char *const games[] = {
    "o9m11m10j10",
    "h1k5j5h7k7h6h5g6",
    "o13k12k15m12l14m15l11l12j12m11m13h10",
    "e7e8e11e14a12f6f10g7h8g9g6f5g10f11f4i10",
    "c7d7e6f6f8e8c6e5d4c5d5f7g6e4h7i8i6j5g9h9",
    "o2o1n3m1n2k6k5i5j6l4j4j5l7i3i4h7k8j9n5n4m6o4k4i8",
    "a12d10e10g8f8e7g6e5e6f6g5f4d6g4d4d7f7h5i6f11j6g11i5h6i4i7h4g3",
    "o3n2m2m3o1m1j6i5h5j4k3k6k8h8i8j9g7l9k9f7h10i11g10g11f9e10g4h11f11j7g6g8",
    "i4m3l6n6m2k5m4k4j6l5j5j3m6k6k3k8k7j8i8l8m8k10i5i6h6j4m7m5j7i7f5h5f6n5o5n7",
    "k2l2l1l4j5k5j6j7l6l8i8i6k8i4j4i10g7j10k9k10l10j8j11f5h10e6h4f6f7d6g6i5i7c6b6e7j3j2g9g8",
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
