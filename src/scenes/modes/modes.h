/* The arcade run, the party match and the medals. Each of these opens a screen on top of the
 * arcade's stack. */
#ifndef SCENES_MODES_MODES_H
#define SCENES_MODES_MODES_H

#include "scenes/arcade.h"

#define MODES_GOLD 0xffc53dffU

/* The run, the daily run and the high scores. */
void run_menu_open(arcade *a);
/* The party match in progress; or, without one, its set-up. */
void party_open(arcade *a);
void medals_open(arcade *a);

/* Tells the player of these new medals, if there are any. */
void medals_announce(arcade *a, xh_feats fresh);

#endif
