#include "platform/fonts.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/draw.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FONTS = 20, KNOWN_WIDTHS = 8192 };

typedef struct {
    TTF_Font *font;
    int pixels;
    ui_weight weight;
    uint64_t used;
} sized_font;

typedef struct {
    uint64_t key;
    int width;
} known_width;

struct fonts {
    xh_path files[UI_WEIGHT_COUNT];
    sized_font open[OPEN_FONTS];
    uint64_t uses;
    known_width widths[KNOWN_WIDTHS];
};

static const char *const OWN_FILES[UI_WEIGHT_COUNT] = {"fonts/regular.otf", "fonts/bold.otf",
                                                       "fonts/heavy.otf"};

/* Regular and bold. */
static const char *const SYSTEM_FILES[][2] = {
    {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
     "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"},
    {"/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
     "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf"},
    {"/usr/share/fonts/TTF/DejaVuSans.ttf", "/usr/share/fonts/TTF/DejaVuSans-Bold.ttf"},
    {"C:/Windows/Fonts/segoeui.ttf", "C:/Windows/Fonts/segoeuib.ttf"},
    {"C:/Windows/Fonts/arial.ttf", "C:/Windows/Fonts/arialbd.ttf"},
    {"/System/Library/Fonts/Supplemental/Arial.ttf",
     "/System/Library/Fonts/Supplemental/Arial Bold.ttf"},
};

static TTF_Font *font_at(fonts *set, int pixels, ui_weight weight) {
    sized_font *oldest = set->open;
    for (sized_font *sized = set->open; sized < set->open + OPEN_FONTS; sized++) {
        if (sized->font && sized->pixels == pixels && sized->weight == weight) {
            sized->used = ++set->uses;
            return sized->font;
        }
        oldest = sized->used < oldest->used ? sized : oldest;
    }
    TTF_CloseFont(oldest->font);
    *oldest =
        (sized_font){TTF_OpenFont(set->files[weight].text, pixels), pixels, weight, ++set->uses};
    if (oldest->font) {
        TTF_SetFontHinting(oldest->font, TTF_HINTING_LIGHT);
    }
    return oldest->font;
}

static bool find_file(fonts *set, const xh_path *assets, ui_weight weight) {
    xh_path *file = &set->files[weight];
    *file = xh_path_join(assets->text, OWN_FILES[weight]);
    for (int i = 0; !font_at(set, UI_BODY, weight); i++) {
        if (i == XH_COUNT(SYSTEM_FILES)) {
            return false;
        }
        xh_text_copy(file->text, sizeof file->text, SYSTEM_FILES[i][weight != UI_REGULAR]);
    }
    return true;
}

fonts *fonts_create(const xh_path *assets, xh_error *error) {
    if (TTF_Init() != 0) {
        xh_fail(error, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    fonts *set = xh_allocate(1, sizeof *set);
    for (int weight = 0; weight < UI_WEIGHT_COUNT; weight++) {
        if (!find_file(set, assets, (ui_weight)weight)) {
            xh_fail(error, "the asset %s is missing, and there is no system font to use instead",
                    xh_path_join(assets->text, OWN_FILES[weight]).text);
            fonts_destroy(set);
            return NULL;
        }
    }
    return set;
}

void fonts_destroy(fonts *set) {
    if (set) {
        for (int i = 0; i < OPEN_FONTS; i++) {
            TTF_CloseFont(set->open[i].font);
        }
        free(set);
        TTF_Quit();
    }
}

int fonts_measure(void *context, const char *text, int pixels, ui_weight weight) {
    fonts *set = context;
    uint64_t key = ui_hash_text(ui_hash_numbers(1, (double[]){pixels, weight}, 2), text);
    known_width *known = &set->widths[key % KNOWN_WIDTHS];
    if (known->key != key) {
        TTF_Font *font = font_at(set, pixels, weight);
        *known = (known_width){.key = key};
        if (font) {
            TTF_SizeUTF8(font, text, &known->width, NULL);
        }
    }
    return known->width;
}

picture fonts_render(fonts *set, const char *text, int pixels, ui_style style) {
    TTF_Font *font = font_at(set, pixels, style.weight);
    SDL_Color color = {(Uint8)(style.color >> 24), (Uint8)(style.color >> 16),
                       (Uint8)(style.color >> 8), 255};
    SDL_Surface *surface = font ? TTF_RenderUTF8_Blended(font, text, color) : NULL;
    if (!surface) {
        return (picture){0};
    }
    picture image = picture_blank(surface->w, surface->h);
    SDL_ConvertPixels(image.w, image.h, surface->format->format, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_ARGB8888, image.pixels, image.w * 4);
    SDL_FreeSurface(surface);
    return image;
}

int fonts_baseline(fonts *set, int pixels, ui_weight weight) {
    TTF_Font *font = font_at(set, pixels, weight);
    return font ? TTF_FontAscent(font) : 0;
}
