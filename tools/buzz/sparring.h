/* Styles of play that the expert neither imagines nor was trained against. */
#ifndef TOOLS_BUZZ_SPARRING_H
#define TOOLS_BUZZ_SPARRING_H

#include "table.h"

enum { SPARRING_STYLES = 12 };

typedef struct {
    int style;
    /* If not 0, this takes the place of each round's seed, so that it repeats one plan. */
    uint64_t habit;
} sparring;

const char *sparring_name(int style);
/* Borrows `self`. */
contender sparring_contender(sparring *self);

#endif
