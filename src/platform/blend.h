/* Lays rows of pixels over one another. Sources are 0xAARRGGBB with straight alpha; a target is
 * opaque, and its top byte means nothing. `opacity`, from 0 to 255, scales the source's alpha. */
#ifndef PLATFORM_BLEND_H
#define PLATFORM_BLEND_H

#include <stdint.h>

void blend_row(uint32_t *target, const uint32_t *source, int count, uint32_t opacity);
void blend_color(uint32_t *target, uint32_t color, int count);

#endif
