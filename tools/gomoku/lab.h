/* The verbs of gomoku-lab, and their command line. */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "crosshatch/gomoku.h"

enum { MAX_OPERANDS = 64 };

typedef struct {
    const char *operands[MAX_OPERANDS + 1];
    int operand_count;
    int games, seed, size, epochs, rate, gain;
    xh_gomoku_rule rule;
    const char *save, *from;
} lab_arguments;

typedef enum { LAB_DONE, LAB_FAILED, LAB_MISUSED, LAB_REJECTED } lab_status;

/* Each fills `error` when it returns LAB_FAILED or LAB_MISUSED. */
lab_status run_match(const lab_arguments *arguments, xh_error *error);
lab_status run_selfplay(const lab_arguments *arguments, xh_error *error);
lab_status run_tune(const lab_arguments *arguments, xh_error *error);
lab_status run_train(const lab_arguments *arguments, xh_error *error);
lab_status run_speed(const lab_arguments *arguments, xh_error *error);

#endif
