/* Where the opponent tends to fire first, learned from the series' earlier rounds. */
#ifndef XH_BATTLESHIP_AI_LATENESS_H
#define XH_BATTLESHIP_AI_LATENESS_H

#include "crosshatch/battleship.h"

/* Fills MASK_BITS entries: from -0.5 for a cell that is surely searched first to 0.5 for one that
 * is surely searched last. They stay near 0 for an opponent who searches differently each time. */
void xh_lateness_learn(const xh_battleship_rules *rules, const xh_request *request,
                       double *lateness);

#endif
