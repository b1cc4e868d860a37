#include "platform/target.h"

#include "base/bits.h"
#include "base/memory.h"
#include "platform/blend.h"
#include "ui/draw.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { RUN = 256 };

static Uint8 scaled(uint32_t opacity, double alpha) {
    return (Uint8)lround(opacity * fmax(0, fmin(alpha, 1)));
}

static uint32_t *pixel_at(const SDL_Surface *surface, int x, int y) {
    return (uint32_t *)surface->pixels + y * (surface->pitch / 4) + x;
}

/* The part of a row of `rect` that has to be painted; it may be 0 wide. */
static SDL_Rect due_in_row(const target *t, SDL_Rect rect, int y) {
    SDL_Rect band = t->changes ? t->changes->bands[y / DAMAGE_TILE] : rect;
    int left = xh_max(rect.x, band.x);
    int right = xh_min(rect.x + rect.w, band.x + band.w);
    return left < right ? (SDL_Rect){left, y, right - left, 1} : (SDL_Rect){rect.x, y, 0, 1};
}

/* Cuts `rect` down to the surface's clip. A survey only notes it, by `look`. */
static bool must_paint(const target *t, SDL_Rect *rect, uint64_t look) {
    SDL_Rect whole = *rect;
    if (!t->surface || !SDL_IntersectRect(&whole, &t->surface->clip_rect, rect)) {
        return false;
    }
    if (t->surveying) {
        damage_note(t->changes, *rect, UI_HASH_OF(look, rect->x, rect->y, rect->w, rect->h));
    }
    return !t->surveying;
}

static bool ready_texture(const cached *entry, Uint8 opacity) {
    bool solid = entry->opaque && opacity == 255;
    return entry->texture && SDL_SetTextureAlphaMod(entry->texture, opacity) == 0 &&
           SDL_SetTextureBlendMode(entry->texture,
                                   solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND) == 0;
}

cached target_prepare(const target *t, picture image, bool opaque) {
    cached entry = {.image = image, .opaque = opaque};
    if (!t->surface && image.pixels) {
        entry.texture = SDL_CreateTexture(t->renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, image.w, image.h);
        if (entry.texture) {
            SDL_UpdateTexture(entry.texture, NULL, image.pixels, image.w * 4);
        }
        free(image.pixels);
        entry.image.pixels = NULL;
    }
    return entry;
}

void target_clip(const target *t, const SDL_Rect *limit) {
    if (t->surface) {
        SDL_SetClipRect(t->surface, limit);
    } else {
        SDL_RenderSetClipRect(t->renderer, limit);
    }
}

void target_fill(const target *t, SDL_Rect rect, ui_color color, double alpha) {
    Uint8 opacity = scaled(color & 255, alpha);
    if (opacity && !t->surface) {
        SDL_SetRenderDrawBlendMode(t->renderer,
                                   opacity < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(t->renderer, (Uint8)(color >> 24), (Uint8)(color >> 16),
                               (Uint8)(color >> 8), opacity);
        SDL_RenderFillRect(t->renderer, &rect);
    } else if (opacity && must_paint(t, &rect, UI_HASH_OF(1, color, opacity))) {
        for (int y = rect.y; y < rect.y + rect.h; y++) {
            SDL_Rect due = due_in_row(t, rect, y);
            blend_color(pixel_at(t->surface, due.x, y), (uint32_t)opacity << 24 | color >> 8,
                        due.w);
        }
    }
}

void target_copy(const target *t, const cached *entry, SDL_Rect from, int x, int y, double alpha) {
    Uint8 opacity = scaled(255, alpha);
    SDL_Rect to = {x, y, from.w, from.h};
    if (ready_texture(entry, opacity)) {
        SDL_RenderCopy(t->renderer, entry->texture, &from, &to);
    }
    uint64_t look = UI_HASH_OF(entry->key, x - from.x, y - from.y, opacity);
    if (!entry->image.pixels || !must_paint(t, &to, look)) {
        return;
    }
    for (int row = to.y; row < to.y + to.h; row++) {
        SDL_Rect due = due_in_row(t, to, row);
        const uint32_t *source =
            entry->image.pixels + (from.y + row - y) * entry->image.w + from.x + due.x - x;
        if (entry->opaque && opacity == 255) {
            memcpy(pixel_at(t->surface, due.x, row), source, (size_t)due.w * sizeof *source);
        } else {
            blend_row(pixel_at(t->surface, due.x, row), source, due.w, opacity);
        }
    }
}

/* Reads pixels `first` and on of a line through an image; beyond its edges they are clear. */
static void sample_line(const picture *image, ui_point start, ui_point step, int first, int count,
                        uint32_t *run) {
    for (int i = 0; i < count; i++) {
        double x = start.x + (first + i) * step.x;
        double y = start.y + (first + i) * step.y;
        bool inside = x >= 0 && y >= 0 && x < image->w && y < image->h;
        run[i] = inside ? image->pixels[(int)y * image->w + (int)x] : 0;
    }
}

static void fit_on_surface(const target *t, const cached *entry, SDL_Rect place, double degrees,
                           Uint8 opacity) {
    const picture *image = &entry->image;
    double sine = sin(degrees * UI_PI / 180);
    double cosine = cos(degrees * UI_PI / 180);
    ui_point middle = {place.x + place.w / 2.0, place.y + place.h / 2.0};
    ui_point zoom = {(double)image->w / place.w, (double)image->h / place.h};
    int w = (int)(fabs(place.w * cosine) + fabs(place.h * sine)) + 2;
    int h = (int)(fabs(place.w * sine) + fabs(place.h * cosine)) + 2;
    SDL_Rect to = {(int)floor(middle.x - w / 2.0), (int)floor(middle.y - h / 2.0), w, h};
    uint64_t look = UI_HASH_OF(entry->key, place.x, place.y, place.w, place.h, degrees, opacity);
    if (!must_paint(t, &to, look)) {
        return;
    }
    for (int y = to.y; y < to.y + to.h; y++) {
        ui_point away = {0.5 - middle.x, y + 0.5 - middle.y};
        ui_point start = {image->w / 2.0 + (away.x * cosine + away.y * sine) * zoom.x,
                          image->h / 2.0 + (away.y * cosine - away.x * sine) * zoom.y};
        SDL_Rect due = due_in_row(t, to, y);
        for (int x = due.x; x < due.x + due.w; x += RUN) {
            uint32_t run[RUN];
            int count = xh_min(RUN, due.x + due.w - x);
            sample_line(image, start, (ui_point){cosine * zoom.x, -sine * zoom.y}, x, count, run);
            blend_row(pixel_at(t->surface, x, y), run, count, opacity);
        }
    }
}

void target_fit(const target *t, const cached *entry, SDL_Rect place, double degrees,
                double alpha) {
    if (place.w <= 0 || place.h <= 0) {
        return;
    }
    if (degrees == 0 && place.w == entry->image.w && place.h == entry->image.h) {
        target_copy(t, entry, (SDL_Rect){0, 0, place.w, place.h}, place.x, place.y, alpha);
    } else if (ready_texture(entry, scaled(255, alpha))) {
        SDL_RenderCopyEx(t->renderer, entry->texture, NULL, &place, degrees, NULL, SDL_FLIP_NONE);
    } else if (t->surface && entry->image.pixels) {
        fit_on_surface(t, entry, place, degrees, scaled(255, alpha));
    }
}
