/* The network of network.h in floating point, with its gradients and an Adam optimiser. */
#ifndef LAB_MODEL_H
#define LAB_MODEL_H

#include "games/gomoku/engine/network.h"

typedef struct model model;

/* What the network should say about a position. */
typedef struct {
    float chance; /* that the side to move wins */
    int best;     /* XH_NO_POINT to teach no move */
} lesson;

typedef struct {
    double value_loss, move_loss; /* sums of cross-entropies, the first above its least */
    int positions, moves, moves_guessed;
    float largest_input; /* of those that wrap round in the engine, at INT16_MAX / XH_INPUT_ONE */
} losses;

/* Starts from `weights`, or at random if they are NULL. Boards must be of the size and rule of
 * `empty`, which is borrowed. The caller destroys the model (NULL is fine). */
model *model_create(const int16_t *weights, uint64_t seed, const xh_board *empty);
void model_destroy(model *m);

/* Adds the position's losses to `sums` and, if `learns`, its gradient to the batch. */
void model_study(model *m, const xh_board *board, lesson target, bool learns, losses *sums);

/* Applies the batch's gradient and starts a new batch. */
void model_step(model *m, float rate);

void model_export(const model *m, int16_t weights[XH_WEIGHT_COUNT]);

#endif
