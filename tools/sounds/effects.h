/* The game's sound effects. */
#ifndef TOOLS_SOUNDS_EFFECTS_H
#define TOOLS_SOUNDS_EFFECTS_H

#include "track.h"

int effect_count(void);
const char *effect_name(int index);
/* At the level at which the game plays it. The caller destroys the track. */
Track effect_render(int index);

#endif
