#include "instruments.h"

#include <math.h>

#include "base/random.h"
#include "filter.h"

static const struct {
    double attack, decay, release; /* in seconds */
} envelopes[] = {
    [KEYS] = {0.008, 1.7, 0.35}, [VIBES] = {0.006, 1.1, 0.7},  [BASS] = {0.02, 1.6, 0.15},
    [PAD] = {1.1, 30, 1.1},      [BRUSH] = {0.025, 0.07, 0.1},
};

/* An electric piano: a tine that barks when struck, then rings almost pure. */
static double keys(double phase, double time) {
    return sin(phase + (0.35 + 0.9 * exp(-3 * time)) * sin(phase));
}

static double vibes(double phase, double time) {
    double tremolo = 1 + 0.16 * ease(time / 0.5) * sin(TAU * 4.2 * time);
    return tremolo * (sin(phase) + 0.1 * exp(-2 * time) * sin(2 * phase)) +
           0.12 * exp(-11 * time) * sin(4 * phase);
}

/* Its overtones carry the line on speakers too small for the fundamental. */
static double bass(double phase, double time) {
    return sin(phase) + 0.4 * exp(-time) * sin(2 * phase) + 0.14 * exp(-3 * time) * sin(3 * phase);
}

static double pad(double phase) {
    return sin(phase) + 0.4 * (sin(phase * 1.003 + 1) + sin(phase * 0.9975 + 2)) +
           0.14 * sin(phase * 2.002);
}

static double wave(Instrument instrument, double hertz, double time, Filter *filter,
                   xh_random *random) {
    double phase = TAU * hertz * time;
    switch (instrument) {
    case KEYS:
        return keys(phase, time);
    case VIBES:
        return vibes(phase, time);
    case BASS:
        return bass(phase, time);
    case PAD:
        return pad(phase);
    default:
        return filter_step(filter, hertz, 2 * xh_random_unit(random) - 1);
    }
}

static double envelope(const Note *note, double time) {
    return ease(time / envelopes[note->instrument].attack) *
           exp(-time / envelopes[note->instrument].decay) *
           (1 - ease((time - note->seconds) / envelopes[note->instrument].release));
}

void note_add(Track stereo[2], const Note *note) {
    double hertz = 440 * pow(2, (note->pitch - 69) / 12.0);
    double left = note->gain * cos(TAU / 8 * (1 + note->pan));
    double right = note->gain * sin(TAU / 8 * (1 + note->pan));
    int first = samples_in(note->start);
    int count = samples_in(note->seconds + envelopes[note->instrument].release);
    Filter filter = {.pass = BAND_PASS, .q = 2};
    xh_random random = {(uint64_t)first};
    for (int i = 0; i < count; i++) {
        double time = (double)i / SAMPLE_RATE;
        double sample =
            envelope(note, time) * wave(note->instrument, hertz, time, &filter, &random);
        int at = (first + i) % stereo[0].length;
        stereo[0].samples[at] += left * sample;
        stereo[1].samples[at] += right * sample;
    }
}
