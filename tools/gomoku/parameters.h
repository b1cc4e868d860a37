/* The network's parameters in floating point, and the arithmetic that its parts share. */
#ifndef LAB_PARAMETERS_H
#define LAB_PARAMETERS_H

#include "games/gomoku/engine/network.h"

typedef XH_HEAD_PARAMETERS(float) head_parameters;
typedef XH_NETWORK_PARAMETERS(float, head_parameters) named_parameters;

static inline void add_scaled(float *restrict to, const float *restrict from, float factor,
                              int count) {
    for (int i = 0; i < count; i++) {
        to[i] += factor * from[i];
    }
}

static inline float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

#endif
