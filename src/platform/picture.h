/* Pixels made on the processor, once, to become textures. */
#ifndef PLATFORM_PICTURE_H
#define PLATFORM_PICTURE_H

#include "ui/context.h"

/* 0xAARRGGBB with straight alpha. Whoever gets one frees `pixels`. */
typedef struct {
    int w, h;
    uint32_t *pixels;
} picture;

picture picture_blank(int w, int h);

/* A box of `w` by `h`, with a margin for its glow all round. All lengths are in pixels. */
picture picture_of_box(int w, int h, int margin, ui_box_style style);
/* A line by `dx`, `dy`, with `margin` round the rectangle that it spans. */
picture picture_of_line(int dx, int dy, int margin, ui_box_style style);
/* Squared paper, lit in the middle; plain if `tint` is 0. */
picture picture_of_ground(int w, int h, double square, ui_color ground, ui_color tint);

picture picture_resampled(const picture *source, int w, int h);
/* Turned, tinted and partly drawn as `style` asks. */
picture picture_styled(const picture *source, ui_sprite_style style);

#endif
