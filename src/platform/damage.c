#include "platform/damage.h"

#include "base/bits.h"
#include "base/memory.h"
#include "ui/draw.h"

#include <stdlib.h>

void damage_begin(damage *d, int width, int height) {
    if (d->width == width && d->height == height) {
        return;
    }
    damage_forget(d);
    *d = (damage){.width = width,
                  .height = height,
                  .columns = (width + DAMAGE_TILE - 1) / DAMAGE_TILE,
                  .rows = (height + DAMAGE_TILE - 1) / DAMAGE_TILE};
    d->now = xh_allocate((size_t)d->columns * (size_t)d->rows, sizeof *d->now);
    d->before = xh_allocate((size_t)d->columns * (size_t)d->rows, sizeof *d->before);
    d->bands = xh_allocate((size_t)d->rows, sizeof *d->bands);
}

void damage_note(damage *d, SDL_Rect rect, uint64_t hash) {
    for (int row = rect.y / DAMAGE_TILE; row * DAMAGE_TILE < rect.y + rect.h; row++) {
        for (int column = rect.x / DAMAGE_TILE; column * DAMAGE_TILE < rect.x + rect.w; column++) {
            uint64_t *tile = &d->now[row * d->columns + column];
            *tile = ui_hash_bits(*tile, hash);
        }
    }
}

void damage_settle(damage *d) {
    for (int row = 0; row < d->rows; row++) {
        int left = d->width;
        int right = 0;
        for (int column = 0; column < d->columns; column++) {
            int tile = row * d->columns + column;
            if (d->now[tile] != d->before[tile]) {
                left = xh_min(left, column * DAMAGE_TILE);
                right = xh_min(d->width, (column + 1) * DAMAGE_TILE);
            }
            d->before[tile] = d->now[tile];
            d->now[tile] = 0;
        }
        int top = row * DAMAGE_TILE;
        d->bands[row] =
            (SDL_Rect){left, top, xh_max(0, right - left), xh_min(DAMAGE_TILE, d->height - top)};
    }
}

void damage_forget(damage *d) {
    free(d->now);
    free(d->before);
    free(d->bands);
    *d = (damage){0};
}
