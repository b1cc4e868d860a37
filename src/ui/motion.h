/* Animation as a function of time. Nothing is stepped, so nothing can hold up or lose input; and
 * asking how far something has got is what keeps frames coming until it is over. */
#ifndef UI_MOTION_H
#define UI_MOTION_H

#include "ui/context.h"

/* The start of something that is not to be animated, such as a move of a resumed game. */
#define UI_LONG_AGO (-1e9)

void ui_wake_at(ui_context *ui, double time);
/* Whether `time` has come. A wait is no motion, so this holds under reduced motion too. */
bool ui_reached(ui_context *ui, double time);
/* From 0 at `start` to 1 after `seconds`. Under reduced motion it jumps to 1 at `start`. */
double ui_progress(ui_context *ui, double start, double seconds);
/* The same, and whether it has begun and is not over. */
bool ui_during(ui_context *ui, double start, double seconds, double *progress);
/* An offset that rattles and dies away. */
ui_point ui_shake(ui_context *ui, double start, double seconds, double reach);

/* A value that glides to each new target. */
typedef struct {
    double from, to, since;
} ui_glide;

double ui_glide_to(ui_context *ui, ui_glide *glide, double target, double seconds);

static inline double ui_ease_out(double t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/* From 0 up to 1 and back. */
static inline double ui_swell(double t) {
    return sin(t * UI_PI);
}

#endif
