/* Opponents that try to profit from the expert's habits, or from its learning of theirs. */
#ifndef TOOLS_BUZZ_FARMER_H
#define TOOLS_BUZZ_FARMER_H

#include "table.h"

/* Remembers every round, and rushes the line that would have won most of them. */
typedef struct {
    /* By the farmer's seat. */
    int wins[2][XH_BUZZ_MAX_LINES];
    int early_visits[2][XH_BUZZ_CELLS];
} farmer;

/* Shows it a finished round. */
void farmer_study(farmer *self, const xh_buzz_view *round, xh_seat seat);
/* Borrows `self`, which starts zeroed. */
contender farmer_contender(farmer *self);
/* Rushes one line for two or three rounds, and once that is learned another. It borrows
 * `habit`, which picks the lines. */
contender baiter_contender(uint64_t *habit);

#endif
