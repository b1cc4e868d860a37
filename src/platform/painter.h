/* Turns a pass's draw list into calls on SDL's renderer. Colours and sizes are baked into cached
 * textures, because plain copies are the only thing that the software renderer does quickly. */
#ifndef PLATFORM_PAINTER_H
#define PLATFORM_PAINTER_H

#include "platform/cache.h"
#include "platform/fonts.h"

typedef struct {
    SDL_Renderer *renderer; /* these three are borrowed */
    fonts *fonts;
    const xh_path *assets;

    cache cache;
    SDL_Texture *ground;
    uint64_t ground_key;
    double scale;
    bool failed;
    xh_error error;
} painter;

/* Fails if a sprite's file cannot be read. Does not present. */
bool painter_paint(painter *p, const ui_context *ui, xh_error *error);
/* Frees every texture; they are made anew as they are needed. */
void painter_forget(painter *p);

/* Reads a sprite at the size of its file; empty on failure. */
picture painter_load_sprite(const xh_path *assets, ui_sprite_id sprite, xh_error *error);

#endif
