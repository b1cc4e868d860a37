/* Writes 16-bit WAV files. */
#ifndef TOOLS_SOUNDS_WAV_H
#define TOOLS_SOUNDS_WAV_H

#include <stdbool.h>
#include <stdio.h>

#include "track.h"

/* The channels are equally long. Returns false if writing failed. */
bool wav_write(FILE *file, const Track *channels, int channel_count);

#endif
