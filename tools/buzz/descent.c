#include "descent.h"

#include <math.h>

static const float MEAN_PACE = 0.1F;
static const float SQUARE_PACE = 0.003F;
/* Keeps the averages of an unused weight away from the slow, subnormal numbers. */
static const float TRICKLE = 1e-12F;

void descent_step(descent *self, float *weights, float *gradient, int count, float rate) {
    self->mean_mass += MEAN_PACE * (1 - self->mean_mass);
    self->square_mass += SQUARE_PACE * (1 - self->square_mass);
    for (int i = 0; i < count; i++) {
        float slope = gradient[i] + TRICKLE;
        self->mean[i] += MEAN_PACE * (slope - self->mean[i]);
        self->square[i] += SQUARE_PACE * (slope * slope - self->square[i]);
        float spread = sqrtf(self->square[i] / self->square_mass) + 1e-4F;
        weights[i] += rate * self->mean[i] / self->mean_mass / spread;
        gradient[i] = 0;
    }
}

void scatter_weights(float *weights, int count, xh_random *random) {
    for (int i = 0; i < count; i++) {
        weights[i] = 0.5F * (float)(xh_random_unit(random) - 0.5);
    }
}
