/* The sound of a room. */
#ifndef TOOLS_SOUNDS_REVERB_H
#define TOOLS_SOUNDS_REVERB_H

#include <stdbool.h>

#include "track.h"

typedef struct {
    double seconds; /* for the echoes to fall by 60 dB */
    double wet;     /* their level beside the direct sound */
    int widening;   /* samples added to each delay; differing by channel gives stereo */
    bool loops;     /* the end of the track rings on into its start */
} Room;

void reverb_add(Track *track, Room room);

#endif
