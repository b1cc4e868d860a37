/* Where a frame is painted: through SDL's renderer or, if that is the software one, straight onto
 * its surface. SDL blends a pixel at a time, which is several times slower. */
#ifndef PLATFORM_TARGET_H
#define PLATFORM_TARGET_H

#include "platform/cache.h"
#include "platform/damage.h"

typedef struct {
    SDL_Renderer *renderer; /* all three are borrowed */
    SDL_Surface *surface;   /* of SDL_PIXELFORMAT_RGB888; NULL to paint through the renderer */
    damage *changes;        /* if not NULL, only these parts of the surface are painted */
    bool surveying; /* nothing is painted, but noted in `changes`; images go by their keys */
} target;

/* Takes over an image, as the texture or the pixels that this target paints from. One that is
 * `opaque` must have full alpha everywhere. If no texture can be made, it paints as nothing. */
cached target_prepare(const target *t, picture image, bool opaque);

/* NULL lifts the limit. */
void target_clip(const target *t, const SDL_Rect *limit);
void target_fill(const target *t, SDL_Rect rect, ui_color color, double alpha);
/* Paints the part `from` of an image with its corner at `x`, `y`. */
void target_copy(const target *t, const cached *entry, SDL_Rect from, int x, int y, double alpha);
/* Stretches a whole image over `place`, and turns it clockwise about the middle. */
void target_fit(const target *t, const cached *entry, SDL_Rect place, double degrees, double alpha);

#endif
