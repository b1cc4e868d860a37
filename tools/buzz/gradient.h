/* The derivative of the policy's scores by its weights. */
#ifndef TOOLS_BUZZ_GRADIENT_H
#define TOOLS_BUZZ_GRADIENT_H

#include "games/buzz/ai/policy.h"

/* The square layers with rows and columns exchanged, so that going back is as quick as forward. */
typedef struct {
    xh_units peak_to_context[XH_POLICY_WIDTH], line_to_worth[XH_POLICY_WIDTH];
    xh_units worth_to_cell[XH_POLICY_WIDTH], peak_to_cell[XH_POLICY_WIDTH];
    xh_units out;
} reversed_policy;

void reverse_policy(const xh_policy *policy, reversed_policy *reversed);
/* Adds to `gradient` that of the sum of each cell's score times its `pulls`. */
void add_policy_gradient(const reversed_policy *reversed, const xh_outlook *outlook,
                         const xh_lines *lines, const xh_judgement *judgement, const float *pulls,
                         xh_policy *gradient);

/* For a layer that made its units from `inputs`. */
static inline void add_layer_gradient(xh_units *gradient, const float *inputs, int count,
                                      xh_units pull) {
    for (int i = 0; i < count; i++) {
        xh_units_add(&gradient[i], &pull, inputs[i]);
    }
}

/* A rectified unit that is off passes nothing back. */
static inline xh_units where_active(xh_units pull, const xh_units *units) {
    for (int i = 0; i < XH_POLICY_WIDTH; i++) {
        pull.at[i] = units->at[i] > 0 ? pull.at[i] : 0;
    }
    return pull;
}

#endif
