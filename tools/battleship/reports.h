/* The tables that the program prints. */
#ifndef TOOLS_BATTLESHIP_REPORTS_H
#define TOOLS_BATTLESHIP_REPORTS_H

#include "base/random.h"
#include "crosshatch/battleship.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    xh_options options;
    xh_battleship_rules rules;
    const xh_level *level;
    int games;
    xh_random seeds;
} trial;

void report_uniform(trial *t);
void report_shooting(trial *t);
void report_hiding(trial *t);
void report_calibration(trial *t);
void report_learning(trial *t);
void report_crowding(trial *t);

typedef struct {
    double count, sum, squares;
} sample;

static inline void sample_add(sample *s, double value) {
    s->count++;
    s->sum += value;
    s->squares += value * value;
}

/* Prints the mean and its standard error. */
static inline void sample_print(sample s) {
    double mean = s.sum / s.count;
    printf("  %6.2f +- %4.2f", mean, sqrt(fmax(s.squares / s.count - mean * mean, 0) / s.count));
}

#endif
