/* Puts every fleet that can be written to the check that the options get. */
#include "reports.h"

#include "games/battleship/solver.h"

#include <time.h>

typedef struct {
    int verdicts[XH_UNDECIDED + 1];
    int slow;
    double worst_ms;
} census;

static void check(const xh_battleship_rules *rules, census *count) {
    xh_fleet fleet;
    clock_t start = clock();
    count->verdicts[xh_fleet_pack(rules, &fleet)]++;
    double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    count->slow += ms > 5;
    count->worst_ms = fmax(count->worst_ms, ms);
}

static void extend(xh_battleship_rules rules, int longest, census *count) {
    int last = rules.ship_count++;
    for (int length = 1; length <= longest && last < XH_MAX_SHIPS; length++) {
        rules.lengths[last] = (uint8_t)length;
        check(&rules, count);
        extend(rules, length, count);
    }
}

void report_crowding(trial *t) {
    (void)t;
    puts("size  touching  fit    cannot  undecided  over 5 ms  worst ms");
    for (int touching = 0; touching < 2; touching++) {
        for (int size = XH_SEA_MIN_SIZE; size <= XH_SEA_MAX_SIZE; size++) {
            census count = {0};
            extend((xh_battleship_rules){.size = size, .touching = touching}, XH_MAX_SHIP_LENGTH,
                   &count);
            printf("%-5d %-9s %-6d %-7d %-10d %-10d %.1f\n", size, touching ? "yes" : "no",
                   count.verdicts[XH_SOLVED], count.verdicts[XH_UNSOLVABLE],
                   count.verdicts[XH_UNDECIDED], count.slow, count.worst_ms);
        }
    }
}
