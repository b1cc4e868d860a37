/* Adam: steps along a gradient, scaled weight by weight. */
#ifndef TOOLS_BUZZ_DESCENT_H
#define TOOLS_BUZZ_DESCENT_H

#include "games/buzz/ai/policy.h"

/* For at most XH_POLICY_WEIGHTS weights. Zero-initialise it. */
typedef struct {
    float mean[XH_POLICY_WEIGHTS], square[XH_POLICY_WEIGHTS];
    float mean_mass, square_mass;
} descent;

/* Moves the weights up the gradient, and zeroes that. */
void descent_step(descent *self, float *weights, float *gradient, int count, float rate);
/* Small random weights to start from. */
void scatter_weights(float *weights, int count, xh_random *random);

#endif
