/* Splits a line of text into pieces of one direction and one font, in the order they are seen. */
#ifndef PLATFORM_RUNS_H
#define PLATFORM_RUNS_H

#include <stdbool.h>
#include <stdint.h>

enum { RUNS_LONGEST_LINE = 512 };

typedef struct {
    const char *text; /* in reading order; borrowed for the call that it is given to */
    int face;
    bool right_to_left;
} text_run;

typedef struct {
    /* The font for a character. `previous` is that of the one before it, or -1. */
    int (*face_of)(void *context, uint32_t character, int previous);
    void (*take)(void *context, const text_run *run);
    void *context;
} run_reader;

/* Gives `reader` the runs from left to right. Characters past RUNS_LONGEST_LINE are left out, and
 * so are those that only steer the direction. */
void runs_split(const char *text, bool right_to_left, const run_reader *reader);

#endif
