/* The benchmark under each set of kernels. Equal node counts show that they agree. */
#include "games/gomoku/ai/bench.h"
#include "games/gomoku/engine/kernels.h"
#include "lab.h"

#include <stdio.h>

lab_status run_speed(const lab_arguments *arguments, xh_error *error) {
    (void)arguments;
    const xh_kernels *sets[] = {xh_portable_kernels(), xh_fastest_kernels()};
    xh_bench_result results[2];
    for (int i = 0; i < 2; i++) {
        results[i] = xh_gomoku_bench_with(sets[i]);
        printf("%s: %.0f nodes, %.0f a second\n", sets[i]->name, (double)results[i].nodes,
               (double)results[i].nodes / results[i].seconds);
    }
    if (results[0].nodes != results[1].nodes) {
        xh_fail(error, "the kernels disagree");
        return LAB_FAILED;
    }
    return LAB_DONE;
}
