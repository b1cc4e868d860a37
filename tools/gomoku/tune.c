/* Simultaneous perturbation (SPSA): each pair of games sets every number a step up on one side
 * and a step down on the other, at random, and moves them all towards the winner. */
#include "duel.h"

#include <math.h>

enum { PAIRS_PER_REPORT = 250 };

static void print_values(FILE *out, const double *values) {
    for (int i = 0; i < TUNABLES; i++) {
        fprintf(out, "%s=%ld%c", tunables[i].name, lround(values[i]),
                i + 1 < TUNABLES ? ',' : '\n');
    }
}

static void perturb(duel *d, const double *values, double *steps, xh_random *random) {
    for (int i = 0; i < TUNABLES; i++) {
        steps[i] = xh_random_below(random, 2) ? tunables[i].step : -tunables[i].step;
        double value = floor(values[i] + xh_random_unit(random));
        *tunable_in(&d->sides[0].tuning, i) = (int)(value + steps[i]);
        *tunable_in(&d->sides[1].tuning, i) = (int)(value - steps[i]);
    }
    xh_engine_tune(d->sides[0].engine, &d->sides[0].tuning);
    xh_engine_tune(d->sides[1].engine, &d->sides[1].tuning);
}

static lab_status tune(duel *d, xh_error *error) {
    xh_random random = xh_random_stream((uint64_t)d->arguments->seed, UINT64_MAX);
    double values[TUNABLES];
    for (int i = 0; i < TUNABLES; i++) {
        values[i] = *tunable_in(&d->sides[0].tuning, i);
    }
    int pairs = d->arguments->games / 2;
    for (int pair = 0; pair < pairs; pair++) {
        double steps[TUNABLES];
        int half_points[2];
        perturb(d, values, steps, &random);
        if (!duel_play_pair(d, pair, half_points, error)) {
            return LAB_FAILED;
        }
        double pace = 0.02 * (1 - 0.75 * pair / pairs);
        for (int i = 0; i < TUNABLES; i++) {
            values[i] += pace * steps[i] * (half_points[0] + half_points[1] - 2);
        }
        if ((pair + 1) % PAIRS_PER_REPORT == 0) {
            fprintf(stderr, "%d games: ", 2 * (pair + 1));
            print_values(stderr, values);
        }
    }
    print_values(stdout, values);
    return LAB_DONE;
}

lab_status run_tune(const lab_arguments *arguments, xh_error *error) {
    duel d;
    lab_status status =
        duel_open(&d, arguments, arguments->operands[0], arguments->operands[0], error);
    status = status == LAB_DONE ? tune(&d, error) : status;
    duel_close(&d);
    return status;
}
