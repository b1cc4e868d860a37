#include "platform/fonts.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "platform/faces.h"
#include "platform/runs.h"
#include "ui/draw.h"

#include <stdlib.h>

enum { KNOWN_WIDTHS = 16384, NON_JOINER = 0x200c, JOINER = 0x200d };

/* How far a line's ink may reach from its baseline, in ems. */
static const double ASCENT = 1.12, DESCENT = 0.28, ARABIC_DESCENT = 0.68;

typedef struct {
    uint64_t key;
    int width;
} known_width;

struct fonts {
    faces *faces;
    known_width widths[KNOWN_WIDTHS];
};

/* A line being measured; or drawn, if `image` has pixels. */
typedef struct {
    faces *faces;
    int pixels;
    ui_style style;
    int width;
    picture image;
} pen;

fonts *fonts_create(const xh_path *assets, xh_error *error) {
    faces *found = faces_create(assets, error);
    if (!found) {
        return NULL;
    }
    fonts *set = xh_allocate(1, sizeof *set);
    set->faces = found;
    return set;
}

void fonts_destroy(fonts *set) {
    if (set) {
        faces_destroy(set->faces);
        free(set);
    }
}

faces *fonts_faces(fonts *set) {
    return set->faces;
}

/* Joiners must reach the shaper together with the letters that they stand between. */
static int face_of(void *context, uint32_t c, int previous) {
    faces *set = ((pen *)context)->faces;
    if (previous >= 0 && (c == ' ' || c == NON_JOINER || c == JOINER)) {
        return previous;
    }
    int face = faces_find(set, c);
    return face >= 0 ? face : faces_find(set, 'A');
}

static void draw_run(pen *p, TTF_Font *font, const char *text) {
    ui_color ink = p->style.color;
    SDL_Surface *surface = TTF_RenderUTF8_Blended(
        font, text, (SDL_Color){(Uint8)(ink >> 24), (Uint8)(ink >> 16), (Uint8)(ink >> 8), 255});
    if (!surface) {
        return;
    }
    int top = fonts_baseline(p->pixels) - TTF_FontAscent(font);
    int width = xh_clamp(p->image.w - p->width, 0, surface->w);
    for (int y = xh_max(0, top); y < xh_min(p->image.h, top + surface->h); y++) {
        SDL_memcpy(p->image.pixels + y * p->image.w + p->width,
                   (const char *)surface->pixels + (y - top) * surface->pitch, (size_t)width * 4);
    }
    SDL_FreeSurface(surface);
}

static void take_run(void *context, const text_run *run) {
    pen *p = context;
    TTF_Font *font = faces_font(p->faces, run->face, p->style.weight, p->pixels);
    int width = 0;
    if (font) {
        TTF_SetFontDirection(font, run->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        TTF_SetFontScriptName(font, run->right_to_left ? "Arab" : "Latn");
        TTF_SizeUTF8(font, run->text, &width, NULL);
    }
    if (font && p->image.pixels) {
        draw_run(p, font, run->text);
    }
    p->width += width;
}

static int write_line(pen *p, const char *text, bool right_to_left) {
    p->width = 0;
    runs_split(text, right_to_left, &(run_reader){face_of, take_run, p});
    return p->width;
}

int fonts_measure(void *context, const char *text, int pixels, ui_weight weight) {
    fonts *set = context;
    uint64_t key = ui_hash_text(UI_HASH_OF(1, pixels, weight), text);
    known_width *known = &set->widths[key % KNOWN_WIDTHS];
    if (known->key != key) {
        pen p = {.faces = set->faces, .pixels = pixels, .style.weight = weight};
        *known = (known_width){key, write_line(&p, text, xh_has_right_to_left(text))};
    }
    return known->width;
}

picture fonts_render(fonts *set, const char *text, int pixels, ui_style style, bool right_to_left) {
    pen p = {.faces = set->faces, .pixels = pixels, .style = style};
    int width = write_line(&p, text, right_to_left);
    if (width > 0) {
        double descent = xh_has_right_to_left(text) ? ARABIC_DESCENT : DESCENT;
        p.image = picture_blank(width, fonts_baseline(pixels) + (int)ceil(descent * pixels));
        write_line(&p, text, right_to_left);
    }
    return p.image;
}

int fonts_baseline(int pixels) {
    return (int)ceil(ASCENT * pixels);
}
