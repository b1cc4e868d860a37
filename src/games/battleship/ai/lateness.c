#include "games/battleship/ai/lateness.h"

#include "games/battleship/ai/past.h"

/* How alike two rounds are taken to be before there are two to compare. */
static const double presumed_likeness = 0.3;

static void set_cells(double *values, xh_mask cells, double value) {
    for (int bit; (bit = mask_take(&cells)) >= 0;) {
        values[bit] = value;
    }
}

/* Replays one round. A cell counts by how far the search had come when it was chosen. One that
 * was never freely chosen (it lay beside a hit, was cleared, or outlasted the game) is only known
 * to come later than that, so it gets the middle of what remained. */
static void time_round(const xh_battleship_rules *rules, const xh_sea *final, double *lateness) {
    xh_sea sea = {.fleet = final->fleet};
    xh_mask unknown = mask_of_board(rules->size);
    double remaining = 1;
    for (int i = 0; i < final->shot_count; i++) {
        xh_event shot = {.move = xh_move_at(sea_cell(rules, final->shots[i]))};
        int bit = bit_of(shot.move.cell);
        xh_mask near_hits = mask_grow(xh_sea_cells(rules, &sea, XH_WATER_HIT));
        xh_sea_fire(rules, &sea, &shot);
        xh_mask left = xh_sea_cells(rules, &sea, XH_WATER_UNKNOWN);
        set_cells(lateness, mask_without(unknown, left), (1 - remaining) / 2);
        if (!mask_has(&near_hits, bit)) {
            double slice = remaining / mask_count(unknown);
            lateness[bit] = 0.5 - remaining + slice / 2;
            remaining -= slice;
        }
        unknown = left;
    }
    set_cells(lateness, unknown, (1 - remaining) / 2);
}

void xh_lateness_learn(const xh_battleship_rules *rules, const xh_request *request,
                       double *lateness) {
    double sums[MASK_BITS] = {0};
    double own_products = 0;
    double cross_products = 0;
    int rounds = 0;
    for (int round = 0; round < request->past_count; round++) {
        const xh_sea *sea = past_sea(rules, request, round, true);
        if (!sea) {
            continue;
        }
        double seen[MASK_BITS] = {0};
        time_round(rules, sea, seen);
        for (int bit = 0; bit < MASK_BITS; bit++) {
            own_products += seen[bit] * seen[bit];
            cross_products += 2 * seen[bit] * sums[bit];
            sums[bit] += seen[bit];
        }
        rounds++;
    }
    /* The correlation between rounds says how far their mean is to be trusted. */
    double likeness = presumed_likeness;
    if (rounds > 1) {
        likeness = cross_products > 0 ? cross_products / (own_products * (rounds - 1)) : 0;
    }
    for (int bit = 0; bit < MASK_BITS; bit++) {
        lateness[bit] = sums[bit] * likeness / (1 + (rounds - 1) * likeness);
    }
}
