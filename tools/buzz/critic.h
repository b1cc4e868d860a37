/* The points to expect from a position. Only training uses it, to tell good moves from good luck,
 * so it may know the hidden marks and who the rival is. */
#ifndef TOOLS_BUZZ_CRITIC_H
#define TOOLS_BUZZ_CRITIC_H

#include "descent.h"

enum {
    RIVAL_TRAITS = 8,
    SIDE_INPUTS = 2 * XH_BUZZ_SIZE + 2,
    CRITIC_INPUTS = XH_GAME_FEATURES + XH_LINE_FEATURES + 2 * SIDE_INPUTS + RIVAL_TRAITS,
    CRITIC_WEIGHTS = (CRITIC_INPUTS + XH_POLICY_WIDTH + 1) * XH_POLICY_WIDTH
};

typedef struct {
    float at[CRITIC_INPUTS];
} critic_view;

typedef union {
    struct {
        xh_units first[CRITIC_INPUTS], second[XH_POLICY_WIDTH], out;
    } layers;
    float all[CRITIC_WEIGHTS];
} critic;

/* `truth` is the referee's view of the moment of `outlook`. */
critic_view critic_look(const xh_outlook *outlook, const xh_buzz_view *truth, const xh_lines *lines,
                        const float *rival_traits);
float critic_value(const critic *self, const critic_view *view);
/* Adds the gradient that brings the value nearer to `target`. */
void add_critic_gradient(const critic *self, const critic_view *view, float target,
                         critic *gradient);

#endif
