/* One of the styles that the expert imagines, as a real contender. */
#ifndef TOOLS_BUZZ_IMAGINED_H
#define TOOLS_BUZZ_IMAGINED_H

#include "games/buzz/ai/style.h"
#include "table.h"

typedef struct {
    xh_style style;
    const xh_lines *lines; /* borrowed */
    /* If not 0, this takes the place of each round's seed, so that it repeats one plan. */
    uint64_t habit;
} imagined;

/* Borrows `self`. */
contender imagined_contender(imagined *self);

#endif
