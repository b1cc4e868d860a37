/* A two-pole state-variable filter, which stays stable while its frequency sweeps. */
#ifndef TOOLS_SOUNDS_FILTER_H
#define TOOLS_SOUNDS_FILTER_H

#include "track.h"

typedef enum { LOW_PASS, BAND_PASS, HIGH_PASS } Pass;

/* Set `pass` and `q`, and leave the rest zero. */
typedef struct {
    Pass pass;
    double q;
    double band, low;
} Filter;

double filter_step(Filter *filter, double hertz, double input);
/* Filters a whole track in place, without resonance. */
void filter_track(Track *track, Pass pass, double hertz);

#endif
