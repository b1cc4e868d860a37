/* The part of the network below its heads, in floating point: lines, cells, blocks and regions.
 * Features come in two halves, the mover's view and then the other side's. */
#ifndef LAB_TRUNK_H
#define LAB_TRUNK_H

#include "parameters.h"

typedef struct trunk trunk;

/* Boards must be of the size and rule of `empty`, which is borrowed. The caller destroys it. */
trunk *trunk_create(const xh_board *empty);
void trunk_destroy(trunk *t);

/* Starts a batch with these weights. */
void trunk_load(trunk *t, const named_parameters *weights);

/* Gives the first XH_TOTALS inputs of a head. */
void trunk_forward(trunk *t, const xh_board *board, float *inputs);

/* The features of a vacant point of the board that went forward last. */
const float *trunk_cell(const trunk *t, int point);

/* The rows of the weights for a line code, as `colour` sees it. */
xh_line_rows trunk_rows(const trunk *t, int code, int colour);

/* Adds to the batch the gradient that reaches that board through the inputs, and through each
 * point's rating, which was its features times `query`. */
void trunk_backward(trunk *t, const xh_board *board, const float *input_gradient,
                    const float *query, const float rating_gradients[XH_POINTS]);

/* Adds the batch's gradient to `gradients`. */
void trunk_gather(trunk *t, named_parameters *gradients);

#endif
