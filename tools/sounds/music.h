/* Performs the score as a seamless loop. */
#ifndef TOOLS_SOUNDS_MUSIC_H
#define TOOLS_SOUNDS_MUSIC_H

#include "track.h"

/* Creates both tracks, which the caller destroys. */
void music_render(Track stereo[2]);

#endif
