/* `bench`. */
#include "cli/verbs.h"

#include "games/gomoku/ai/bench.h"

int xh_verb_bench(const xh_command *command, xh_error *error) {
    (void)command;
    (void)error;
    xh_bench_result result = xh_gomoku_bench();
    printf("%llu nodes\n%.0f nodes a second\n", (unsigned long long)result.nodes,
           (double)result.nodes / result.seconds);
    return XH_EXIT_OK;
}
