/* A feedback delay network: eight delays, each fed with a reflection of them all. */
#include "reverb.h"

#include <math.h>

enum { DELAYS = 8, LONGEST_DELAY = 4096 };

typedef struct {
    double samples[LONGEST_DELAY];
    int length, position;
    double decay, dulled;
} Delay;

static double reverberate(Delay *delays, double input) {
    double sum = 0;
    double output = 0;
    for (int i = 0; i < DELAYS; i++) {
        Delay *delay = &delays[i];
        delay->dulled += 0.45 * (delay->decay * delay->samples[delay->position] - delay->dulled);
        sum += delay->dulled;
        output += i % 2 ? delay->dulled : -delay->dulled;
    }
    for (int i = 0; i < DELAYS; i++) {
        Delay *delay = &delays[i];
        delay->samples[delay->position] = input + delay->dulled - sum * 2 / DELAYS;
        delay->position = (delay->position + 1) % delay->length;
    }
    return output / DELAYS;
}

void reverb_add(Track *track, Room room) {
    /* Primes, so that echoes seldom coincide. */
    static const int lengths[DELAYS] = {887, 1153, 1399, 1669, 1973, 2311, 2683, 3089};
    Delay delays[DELAYS] = {0};
    for (int i = 0; i < DELAYS; i++) {
        delays[i].length = lengths[i] + room.widening;
        delays[i].decay = pow(0.001, delays[i].length / (room.seconds * SAMPLE_RATE));
    }
    for (int i = 0; room.loops && i < track->length; i++) {
        reverberate(delays, track->samples[i]);
    }
    for (int i = 0; i < track->length; i++) {
        track->samples[i] += room.wet * reverberate(delays, track->samples[i]);
    }
}
