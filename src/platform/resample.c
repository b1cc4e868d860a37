/* Fits sprites to the size that they are shown at, since a renderer's own scaling shimmers. */
#include "platform/picture.h"

#include "base/bits.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The source pixels that make up one new pixel along an axis. */
typedef struct {
    int first, count;
    double centre, width;
} footprint;

/* Shrinking averages the area covered; enlarging blends the two nearest. */
static footprint footprint_of(int index, int from, int to) {
    double ratio = (double)from / to;
    footprint f = {.centre = (index + 0.5) * ratio, .width = fmax(1, ratio)};
    f.first = xh_max(0, (int)floor(f.centre - f.width / 2));
    f.count = xh_min(from, (int)ceil(f.centre + f.width / 2)) - f.first;
    return f;
}

static float weight_of(footprint f, int i) {
    double low = fmax(f.first + i, f.centre - f.width / 2);
    double high = fmin(f.first + i + 1, f.centre + f.width / 2);
    return (float)((high - low) / f.width);
}

/* Colour is weighted by alpha, or the black of empty pixels would darken every edge. */
static void add_row(float *sums, const uint32_t *row, int w, float weight) {
    for (int x = 0; x < w; x++, sums += 4) {
        if (row[x] >> 24) {
            float alpha = weight * (float)(int)(row[x] >> 24);
            sums[0] += alpha;
            sums[1] += alpha * (float)(int)(row[x] >> 16 & 255);
            sums[2] += alpha * (float)(int)(row[x] >> 8 & 255);
            sums[3] += alpha * (float)(int)(row[x] & 255);
        }
    }
}

static uint32_t gather(const float *sums, const float *weights, int count) {
    float total[4] = {0};
    for (int i = 0; i < count; i++) {
        for (int channel = 0; channel < 4; channel++) {
            total[channel] += weights[i] * sums[4 * i + channel];
        }
    }
    if (total[0] < 0.5F) {
        return 0;
    }
    uint32_t pixel = (uint32_t)(total[0] + 0.49F);
    for (int channel = 1; channel < 4; channel++) {
        pixel = pixel << 8 | (uint32_t)(total[channel] / total[0] + 0.49F);
    }
    return pixel;
}

picture picture_resampled(const picture *source, int w, int h) {
    picture result = picture_blank(w, h);
    int taps = source->w / w + 3;
    footprint *columns = xh_allocate((size_t)w, sizeof *columns);
    float *weights = xh_allocate((size_t)w * (size_t)taps, sizeof *weights);
    float *sums = xh_allocate((size_t)source->w, 4 * sizeof *sums);
    for (int x = 0; x < w; x++) {
        columns[x] = footprint_of(x, source->w, w);
        for (int i = 0; i < columns[x].count; i++) {
            weights[x * taps + i] = weight_of(columns[x], i);
        }
    }
    for (int y = 0; y < h; y++) {
        footprint rows = footprint_of(y, source->h, h);
        memset(sums, 0, (size_t)source->w * 4 * sizeof *sums);
        for (int i = 0; i < rows.count; i++) {
            add_row(sums, source->pixels + (rows.first + i) * source->w, source->w,
                    weight_of(rows, i));
        }
        for (int x = 0; x < w; x++) {
            result.pixels[y * w + x] =
                gather(sums + 4 * columns[x].first, weights + x * taps, columns[x].count);
        }
    }
    free(sums);
    free(weights);
    free(columns);
    return result;
}

static uint32_t turned_pixel(const picture *source, int x, int y, int quarter_turns) {
    switch (quarter_turns) {
    case 1:
        return source->pixels[(source->h - 1 - x) * source->w + y];
    case 2:
        return source->pixels[(source->h - 1 - y) * source->w + source->w - 1 - x];
    case 3:
        return source->pixels[x * source->w + source->w - 1 - y];
    default:
        return source->pixels[y * source->w + x];
    }
}

static uint32_t tinted(uint32_t pixel, ui_color tint) {
    uint32_t result = pixel & 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (pixel >> shift & 255) * (tint >> (shift + 8) & 255) / 255 << shift;
    }
    return result;
}

/* When, from 0 to 1, the pen passes a point; `u` and `v` run from -0.5 to 0.5. */
static double stroke_time(ui_stroke stroke, double u, double v) {
    if (stroke == UI_STROKE_RING) {
        return atan2(-u, v) / (2 * UI_PI) + 0.5;
    }
    bool on_first = fabs(u - v) < fmax(0.1, fabs(u + v));
    double along = ui_clamp(0.5 + 0.75 * (on_first ? u + v : v - u), 0, 1);
    return (along + !on_first) / 2;
}

picture picture_styled(const picture *source, ui_sprite_style style) {
    static const double SOFTNESS = 0.06;
    bool sideways = style.quarter_turns % 2;
    picture result =
        picture_blank(sideways ? source->h : source->w, sideways ? source->w : source->h);
    for (int y = 0; y < result.h; y++) {
        for (int x = 0; x < result.w; x++) {
            uint32_t pixel = turned_pixel(source, x, y, style.quarter_turns);
            if (style.undrawn > 0 && pixel >> 24) {
                double time = stroke_time(style.stroke, (x + 0.5) / result.w - 0.5,
                                          (y + 0.5) / result.h - 0.5);
                double shown = ui_clamp((1 - style.undrawn - time) / SOFTNESS, 0, 1);
                pixel = (uint32_t)((pixel >> 24) * shown) << 24 | (pixel & 0xffffff);
            }
            result.pixels[y * result.w + x] = style.tint ? tinted(pixel, style.tint) : pixel;
        }
    }
    return result;
}
