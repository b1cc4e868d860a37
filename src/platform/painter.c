#include "platform/painter.h"

#include "base/bits.h"
#include "base/memory.h"
#include "platform/assets.h"
#include "ui/draw.h"
#include "ui/text.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { TILE = 48, STROKE_STEPS = 8, PAPER_SQUARE = 32, LEAST_BUDGET = 6 << 20 };
enum { KEY_FITTED = DRAW_CLIP + 1 };

/* The height of capitals, in ems: text is centred on them. */
static const double CAP_HEIGHT = 0.72;

#define KEY_OF(...) UI_HASH_OF(1, __VA_ARGS__)

static int to_pixels(const painter *p, double units) {
    return (int)lround(units * p->scale);
}

/* The size is rounded apart from the place, so a thing keeps its texture as it moves. */
static SDL_Rect pixel_rect(const painter *p, ui_rect r) {
    return (SDL_Rect){to_pixels(p, r.x), to_pixels(p, r.y), to_pixels(p, r.w), to_pixels(p, r.h)};
}

static ui_box_style pixel_style(const painter *p, ui_box_style style) {
    style.radius = round(2 * style.radius * p->scale) / 2;
    style.edge_width *= p->scale;
    style.glow *= p->scale;
    return style;
}

static const cached *keep(painter *p, uint64_t key, picture image) {
    return cache_add(&p->cache, key, target_prepare(&p->target, image, false));
}

static void copy_to(painter *p, const cached *entry, int x, int y, double alpha) {
    target_copy(&p->target, entry, (SDL_Rect){0, 0, entry->image.w, entry->image.h}, x, y, alpha);
}

static void paint_ground(painter *p, const ui_draw *draw, SDL_Rect screen) {
    uint64_t key = KEY_OF(screen.w, screen.h, draw->box.fill, draw->box.edge);
    if (p->ground.key != key) {
        cached_release(&p->ground);
        picture paper = picture_of_ground(screen.w, screen.h, PAPER_SQUARE * p->scale,
                                          draw->box.fill, draw->box.edge);
        p->ground = target_prepare(&p->target, paper, true);
        p->ground.key = key;
    }
    copy_to(p, &p->ground, screen.x, screen.y, draw->alpha);
}

/* A box is drawn from a small one whose middle strip repeats. This is the piece of one axis that
 * begins `at` pixels into a box `whole` long. */
typedef struct {
    int source, length;
    bool middle;
} slice;

static slice slice_at(int at, int whole, int small) {
    int cap = (small - TILE) / 2;
    if (whole == small || at < cap) {
        return (slice){0, whole == small ? whole : cap, false};
    }
    if (at >= whole - cap) {
        return (slice){small - cap, cap, false};
    }
    return (slice){cap, xh_min(TILE, whole - cap - at), true};
}

static void stretch(painter *p, const cached *entry, SDL_Rect place, const ui_draw *draw) {
    for (int y = 0; y < place.h;) {
        slice row = slice_at(y, place.h, entry->image.h);
        for (int x = 0; x < place.w;) {
            slice column = slice_at(x, place.w, entry->image.w);
            SDL_Rect to = {place.x + x, place.y + y, column.length, row.length};
            if (row.middle && column.middle) {
                to.w = place.w - 2 * column.source;
                target_fill(&p->target, to, draw->box.fill, draw->alpha);
            } else {
                SDL_Rect from = {column.source, row.source, column.length, row.length};
                target_copy(&p->target, entry, from, to.x, to.y, draw->alpha);
            }
            x += to.w;
        }
        y += row.length;
    }
}

static void paint_box(painter *p, const ui_draw *draw) {
    SDL_Rect rect = pixel_rect(p, draw->rect);
    ui_box_style style = pixel_style(p, draw->box);
    if (rect.w <= 0 || rect.h <= 0) {
        return;
    }
    if (style.radius <= 0 && style.edge_width <= 0) {
        target_fill(&p->target, rect, style.fill, draw->alpha);
        return;
    }
    int margin = (int)ceil(style.glow);
    int small = 2 * (int)ceil(fmax(style.radius, style.edge_width + style.glow) + 1) + TILE;
    int w = xh_min(rect.w, small);
    int h = xh_min(rect.h, small);
    uint64_t key =
        KEY_OF(DRAW_BOX, w, h, style.radius, style.edge_width, style.glow, style.fill, style.edge);
    const cached *entry = cache_find(&p->cache, key);
    entry = entry ? entry : keep(p, key, picture_of_box(w, h, margin, style));
    stretch(p, entry,
            (SDL_Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin},
            draw);
}

static void paint_line(painter *p, const ui_draw *draw) {
    SDL_Rect span = pixel_rect(p, draw->rect);
    ui_box_style style = pixel_style(p, draw->box);
    int margin = (int)ceil(style.edge_width / 2 + style.glow + 1);
    uint64_t key = KEY_OF(DRAW_LINE, span.w, span.h, style.edge_width, style.glow, style.edge);
    const cached *entry = cache_find(&p->cache, key);
    entry = entry ? entry : keep(p, key, picture_of_line(span.w, span.h, margin, style));
    copy_to(p, entry, span.x + xh_min(0, span.w) - margin, span.y + xh_min(0, span.h) - margin,
            draw->alpha);
}

picture painter_load_sprite(const xh_path *assets, ui_sprite_id sprite, xh_error *error) {
    xh_path file = assets_sprite(assets, sprite);
    SDL_Surface *loaded = IMG_Load(file.text);
    SDL_Surface *surface =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!surface) {
        xh_fail(error, "cannot read the asset %s: %s", file.text, SDL_GetError());
        return (picture){0};
    }
    size_t size = (size_t)surface->pitch * (size_t)surface->h;
    picture image = {surface->w, surface->h, xh_duplicate(surface->pixels, size)};
    SDL_FreeSurface(surface);
    return image;
}

/* The sprite at a size, before it is styled: the steps of a stroke all start from this. */
static picture fitted_sprite(painter *p, ui_sprite_id sprite, int w, int h) {
    uint64_t key = KEY_OF(KEY_FITTED, sprite, w, h);
    const cached *entry = cache_find(&p->cache, key);
    if (!entry) {
        picture whole = painter_load_sprite(p->assets, sprite, &p->error);
        p->failed |= !whole.pixels;
        picture fitted = whole.pixels ? picture_resampled(&whole, w, h) : picture_blank(w, h);
        free(whole.pixels);
        entry = cache_add(&p->cache, key, (cached){.image = fitted});
    }
    return entry->image;
}

static void paint_sprite(painter *p, const ui_draw *draw) {
    SDL_Rect rect = pixel_rect(p, draw->rect);
    ui_sprite_style style = draw->sprite_style;
    if (rect.w <= 0 || rect.h <= 0) {
        return;
    }
    style.undrawn = round(style.undrawn * STROKE_STEPS) / STROKE_STEPS;
    uint64_t key = KEY_OF(DRAW_SPRITE, draw->sprite, rect.w, rect.h, style.tint,
                          style.quarter_turns, style.undrawn);
    const cached *entry = cache_find(&p->cache, key);
    if (!entry) {
        bool sideways = style.quarter_turns % 2;
        picture fitted =
            fitted_sprite(p, draw->sprite, sideways ? rect.h : rect.w, sideways ? rect.w : rect.h);
        entry = keep(p, key, picture_styled(&fitted, style));
    }
    rect = pixel_rect(p, ui_scaled(draw->rect, 1 + style.growth));
    target_fit(&p->target, entry, rect, style.degrees, draw->alpha);
}

static void paint_text(painter *p, const ui_draw *draw, int pixels) {
    ui_style style = draw->style;
    uint64_t key = ui_hash_text(
        KEY_OF(DRAW_TEXT, pixels, style.weight, style.color, draw->right_to_left), draw->text);
    const cached *entry = cache_find(&p->cache, key);
    entry = entry ? entry
                  : keep(p, key,
                         fonts_render(p->fonts, draw->text, pixels, style, draw->right_to_left));
    int baseline = to_pixels(p, ui_centre(draw->rect).y + style.size * CAP_HEIGHT / 2);
    copy_to(p, entry, to_pixels(p, draw->rect.x), baseline - fonts_baseline(pixels), draw->alpha);
}

/* Text and sprites move but keep their look, except those that point somewhere. */
static ui_draw mirror_image(ui_draw draw, ui_rect screen) {
    draw.rect = ui_flipped(draw.rect, screen);
    if (draw.kind == DRAW_LINE) {
        draw.rect = (ui_rect){draw.rect.x + draw.rect.w, draw.rect.y, -draw.rect.w, draw.rect.h};
    }
    ui_sprite_style *style = &draw.sprite_style;
    if (draw.sprite == SPRITE_CHEVRON || draw.sprite == SPRITE_ICON_STEP ||
        draw.sprite == SPRITE_ICON_PLAY) {
        style->quarter_turns = (6 - style->quarter_turns) % 4;
        style->degrees = -style->degrees;
    }
    return draw;
}

static void paint_one(painter *p, const ui_context *ui, const ui_draw *draw) {
    SDL_Rect rect = pixel_rect(p, draw->rect);
    switch (draw->kind) {
    case DRAW_GROUND:
        paint_ground(p, draw, pixel_rect(p, ui->screen));
        break;
    case DRAW_BOX:
        paint_box(p, draw);
        break;
    case DRAW_LINE:
        paint_line(p, draw);
        break;
    case DRAW_SPRITE:
        paint_sprite(p, draw);
        break;
    case DRAW_TEXT:
        paint_text(p, draw, ui_text_pixels(ui, draw->style.size));
        break;
    case DRAW_CLIP:
        target_clip(&p->target, draw->rect.w > 0 ? &rect : NULL);
        break;
    }
}

static void paint_all(painter *p, const ui_context *ui) {
    target_clip(&p->target, NULL);
    for (int i = 0; i < ui->draw_count; i++) {
        ui_draw draw = ui_is_mirrored(ui) ? mirror_image(ui->draws[i], ui->screen) : ui->draws[i];
        paint_one(p, ui, &draw);
    }
}

static void survey(painter *p, const ui_context *ui) {
    damage_begin(p->target.changes, p->target.surface->w, p->target.surface->h);
    p->target.surveying = true;
    paint_all(p, ui);
    p->target.surveying = false;
    damage_settle(p->target.changes);
}

bool painter_paint(painter *p, const ui_context *ui, xh_error *error) {
    if (p->scale != ui->scale) {
        painter_forget(p);
        p->scale = ui->scale;
    }
    if (p->target.changes) {
        survey(p, ui);
    }
    paint_all(p, ui);
    cache_end_frame(&p->cache, (size_t)(LEAST_BUDGET * fmax(1, p->scale * p->scale)));
    if (p->failed && error) {
        *error = p->error;
    }
    return !p->failed;
}

void painter_forget(painter *p) {
    cache_clear(&p->cache);
    cached_release(&p->ground);
}
