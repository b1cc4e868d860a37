/* The expert's judgement: a small network that turns an outlook into a chance of playing each
 * cell. It treats all lines alike and all cells alike, so it has no favourite side of the board. */
#ifndef XH_BUZZ_AI_POLICY_H
#define XH_BUZZ_AI_POLICY_H

#include "games/buzz/ai/outlook.h"

enum { XH_POLICY_WIDTH = 24 };

typedef struct {
    float at[XH_POLICY_WIDTH];
} xh_units;

/* Each array holds what one input adds to the next layer's units. */
typedef struct {
    xh_units game_to_line[XH_GAME_FEATURES], line_in[XH_LINE_FEATURES];
    xh_units game_to_context[XH_GAME_FEATURES], peak_to_context[XH_POLICY_WIDTH];
    xh_units line_to_worth[XH_POLICY_WIDTH], worth_to_cell[XH_POLICY_WIDTH];
    xh_units peak_to_cell[XH_POLICY_WIDTH], game_to_cell[XH_GAME_FEATURES];
    xh_units cell_in[XH_CELL_FEATURES];
    xh_units out;
} xh_policy_layers;

enum { XH_POLICY_WEIGHTS = sizeof(xh_policy_layers) / sizeof(float), XH_POLICY_SCALE = 1000 };

typedef union {
    xh_policy_layers layers;
    float all[XH_POLICY_WEIGHTS];
} xh_policy;

/* Every layer's result, which training needs too. */
typedef struct {
    xh_units lines[XH_BUZZ_MAX_LINES];  /* each line by itself */
    xh_units peak;                      /* the highest of those, unit by unit */
    xh_units worths[XH_BUZZ_MAX_LINES]; /* each line beside the others */
    xh_units cells[XH_BUZZ_CELLS];      /* each cell, from the lines through it */
    float scores[XH_BUZZ_CELLS];
    float chances[XH_BUZZ_CELLS]; /* 0 for a cell that may not be played */
} xh_judgement;

/* The `sharpness` with which the expert plays. */
#define XH_POLICY_SHARPNESS 2.5F

/* The trained weights, times XH_POLICY_SCALE. */
extern const int16_t xh_policy_trained[XH_POLICY_WEIGHTS];

void xh_policy_load(xh_policy *policy);
/* A `sharpness` above 1 plays the favourite cells more often than in training, and below 1 less. */
void xh_policy_judge(const xh_policy *policy, const xh_outlook *outlook, const xh_lines *lines,
                     float sharpness, xh_judgement *judgement);
/* A cell, drawn by the judgement's chances. */
int xh_judgement_draw(const xh_judgement *judgement, xh_random *random);

/* Lines that neither player can win are left out of the network. */
static inline bool xh_line_matters(const xh_outlook *outlook, int line) {
    return outlook->lines[line][XH_LINE_OPEN] + outlook->lines[line][XH_LINE_UNBLOCKED] > 0;
}

/* Shorter lines put more of them through each cell; this evens out their sum. */
static inline float xh_line_share(const xh_lines *lines) {
    return 3 / (float)(XH_BUZZ_SIZE + 3 - lines->length);
}

static inline void xh_units_add(xh_units *sum, const xh_units *more, float times) {
    for (int i = 0; i < XH_POLICY_WIDTH; i++) {
        sum->at[i] += more->at[i] * times;
    }
}

static inline xh_units xh_units_mix(xh_units sum, const xh_units *weights, const float *inputs,
                                    int count) {
    for (int i = 0; i < count; i++) {
        xh_units_add(&sum, &weights[i], inputs[i]);
    }
    return sum;
}

static inline xh_units xh_units_rectify(xh_units units) {
    for (int i = 0; i < XH_POLICY_WIDTH; i++) {
        units.at[i] = units.at[i] > 0 ? units.at[i] : 0;
    }
    return units;
}

static inline float xh_units_dot(const xh_units *a, const xh_units *b) {
    float sum = 0;
    for (int i = 0; i < XH_POLICY_WIDTH; i++) {
        sum += a->at[i] * b->at[i];
    }
    return sum;
}

#endif
