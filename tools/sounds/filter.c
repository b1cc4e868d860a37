#include "filter.h"

#include <math.h>

double filter_step(Filter *filter, double hertz, double input) {
    double step = tan(TAU / 2 * hertz / SAMPLE_RATE);
    double damping = 1 / filter->q;
    double band = (filter->band + step * (input - filter->low)) / (1 + step * (step + damping));
    double low = filter->low + step * band;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    if (filter->pass == HIGH_PASS) {
        return input - damping * band - low;
    }
    return filter->pass == BAND_PASS ? damping * band : low;
}

void filter_track(Track *track, Pass pass, double hertz) {
    Filter filter = {.pass = pass, .q = sqrt(0.5)};
    for (int i = 0; i < track->length; i++) {
        track->samples[i] = filter_step(&filter, hertz, track->samples[i]);
    }
}
