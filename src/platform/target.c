#include "platform/target.h"

#include "base/bits.h"
#include "platform/blend.h"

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

/* Cuts `rect` down to what may be painted; false if that is nothing. */
static bool cut(const SDL_Surface *surface, SDL_Rect *rect) {
    SDL_Rect whole = *rect;
    return SDL_IntersectRect(&whole, &surface->clip_rect, rect);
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
    } else if (opacity && cut(t->surface, &rect)) {
        for (int y = rect.y; y < rect.y + rect.h; y++) {
            blend_color(pixel_at(t->surface, rect.x, y), (uint32_t)opacity << 24 | color >> 8,
                        rect.w);
        }
    }
}

void target_copy(const target *t, const cached *entry, SDL_Rect from, int x, int y, double alpha) {
    Uint8 opacity = scaled(255, alpha);
    SDL_Rect to = {x, y, from.w, from.h};
    if (ready_texture(entry, opacity)) {
        SDL_RenderCopy(t->renderer, entry->texture, &from, &to);
    }
    if (!t->surface || !entry->image.pixels || !cut(t->surface, &to)) {
        return;
    }
    for (int row = to.y; row < to.y + to.h; row++) {
        const uint32_t *source =
            entry->image.pixels + (from.y + row - y) * entry->image.w + from.x + to.x - x;
        if (entry->opaque && opacity == 255) {
            memcpy(pixel_at(t->surface, to.x, row), source, (size_t)to.w * sizeof *source);
        } else {
            blend_row(pixel_at(t->surface, to.x, row), source, to.w, opacity);
        }
    }
}

/* Reads `count` pixels along a line through an image; beyond its edges they are clear. */
static void sample_line(const picture *image, ui_point at, ui_point step, int count,
                        uint32_t *run) {
    for (int i = 0; i < count; i++) {
        double x = at.x + i * step.x;
        double y = at.y + i * step.y;
        bool inside = x >= 0 && y >= 0 && x < image->w && y < image->h;
        run[i] = inside ? image->pixels[(int)y * image->w + (int)x] : 0;
    }
}

static void fit_on_surface(SDL_Surface *surface, const picture *image, SDL_Rect place,
                           double degrees, Uint8 opacity) {
    double sine = sin(degrees * UI_PI / 180);
    double cosine = cos(degrees * UI_PI / 180);
    ui_point middle = {place.x + place.w / 2.0, place.y + place.h / 2.0};
    ui_point zoom = {(double)image->w / place.w, (double)image->h / place.h};
    int w = (int)(fabs(place.w * cosine) + fabs(place.h * sine)) + 2;
    int h = (int)(fabs(place.w * sine) + fabs(place.h * cosine)) + 2;
    SDL_Rect to = {(int)floor(middle.x - w / 2.0), (int)floor(middle.y - h / 2.0), w, h};
    if (!cut(surface, &to)) {
        return;
    }
    for (int y = to.y; y < to.y + to.h; y++) {
        for (int x = to.x; x < to.x + to.w; x += RUN) {
            ui_point away = {x + 0.5 - middle.x, y + 0.5 - middle.y};
            ui_point at = {image->w / 2.0 + (away.x * cosine + away.y * sine) * zoom.x,
                           image->h / 2.0 + (away.y * cosine - away.x * sine) * zoom.y};
            uint32_t run[RUN];
            int count = xh_min(RUN, to.x + to.w - x);
            sample_line(image, at, (ui_point){cosine * zoom.x, -sine * zoom.y}, count, run);
            blend_row(pixel_at(surface, x, y), run, count, opacity);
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
        fit_on_surface(t->surface, &entry->image, place, degrees, scaled(255, alpha));
    }
}
