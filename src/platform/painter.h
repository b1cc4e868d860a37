/* Paints a pass's draw list. Colours and sizes are baked into cached images, because plain copies
 * are the only thing that is quick without a graphics card. */
#ifndef PLATFORM_PAINTER_H
#define PLATFORM_PAINTER_H

#include "platform/fonts.h"
#include "platform/target.h"

typedef struct {
    target target;
    fonts *fonts; /* these two are borrowed */
    const xh_path *assets;

    cache cache;
    cached ground;
    double scale;
    bool failed;
    xh_error error;
} painter;

/* Fails if a sprite's file cannot be read. Does not present. */
bool painter_paint(painter *p, const ui_context *ui, xh_error *error);
/* Frees every image; they are made anew as they are needed. */
void painter_forget(painter *p);

/* Reads a sprite at the size of its file; empty on failure. */
picture painter_load_sprite(const xh_path *assets, ui_sprite_id sprite, xh_error *error);

#endif
