/* Which level to play next. */
#ifndef XH_MODES_SUGGESTION_H
#define XH_MODES_SUGGESTION_H

#include "crosshatch/store.h"

/* From the latest results against one level: 1 to go up, -1 to go down, 0 to stay. */
int xh_suggested_step(const xh_statistics *results);
/* `level`, or its neighbour if the results against it say so. It takes five wins in a row to lead
 * back up to a level whose own results lead down. */
const xh_level *xh_suggested_level(xh_store *store, const xh_game *game, const xh_level *level);

#endif
