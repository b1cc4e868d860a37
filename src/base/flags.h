/* The command line: `--flag VALUE`, `--flag=VALUE` and operands, in any order. `--` ends the
 * flags. Every program knows --help (or -h) and --version. An error here is wrong usage. */
#ifndef XH_BASE_FLAGS_H
#define XH_BASE_FLAGS_H

#include "crosshatch/message.h"

#include <stdio.h>

enum { XH_EXIT_OK, XH_EXIT_FAILURE, XH_EXIT_USAGE };

/* A program lists these, ending with {0}. */
typedef struct {
    const char *name;       /* "--seed" */
    const char *value_name; /* "N"; NULL for a flag that takes no value */
    const char *help;
} xh_flag;

typedef struct xh_flags xh_flags;

/* Borrows `argv` and `known`. NULL for an unknown flag, or a missing or unwanted value. The caller
 * destroys the result (NULL is fine). */
xh_flags *xh_flags_read(int argc, char *const *argv, const xh_flag *known, xh_error *error);
void xh_flags_destroy(xh_flags *flags);

/* The last value given: "" for a flag without one, NULL if the flag was not given. */
const char *xh_flags_get(const xh_flags *flags, const char *name);
/* Each value of a flag that may be repeated, from 0; NULL after the last. */
const char *xh_flags_nth(const xh_flags *flags, const char *name, int index);
/* From 0; NULL after the last. */
const char *xh_flags_operand(const xh_flags *flags, int index);
/* Leaves `value` alone if the flag was not given. */
bool xh_flags_int(const xh_flags *flags, const char *name, int low, int high, int *value,
                  xh_error *error);

/* A line for each flag, and for --help and --version. */
void xh_flags_print_help(const xh_flag *known, FILE *out);

/* For a program's main: the arguments in UTF-8, which on Windows `argv` is not. They live
 * as long as the process. */
char **xh_console_start(int *argc, char **argv);
/* Whether it is known that nobody can see standard error, as after a double click. */
bool xh_console_is_absent(void);

#endif
