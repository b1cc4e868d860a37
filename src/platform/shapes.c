/* Boxes and lines, shaded from each pixel's distance to the outline; and the ground. */
#include "platform/picture.h"

#include "base/bits.h"
#include "base/memory.h"

#include <stdlib.h>

/* Premultiplied, from 0 to 1. */
typedef struct {
    double r, g, b, a;
} paint;

static const double GLOW_STRENGTH = 0.42;

picture picture_blank(int w, int h) {
    return (picture){w, h, xh_allocate((size_t)w * (size_t)h, sizeof(uint32_t))};
}

static double unit(double value) {
    return ui_clamp(value, 0, 1);
}

static void lay(paint *under, ui_color color, double cover) {
    double a = cover * (color & 255) / 255;
    if (a > 0) {
        under->r = ui_mix(under->r, (color >> 24) / 255.0, a);
        under->g = ui_mix(under->g, (color >> 16 & 255) / 255.0, a);
        under->b = ui_mix(under->b, (color >> 8 & 255) / 255.0, a);
        under->a = ui_mix(under->a, 1, a);
    }
}

static uint32_t to_byte(double value) {
    return (uint32_t)(value * 255.999);
}

static uint32_t pack(paint p) {
    if (p.a < 0.004) {
        return 0;
    }
    return to_byte(p.a) << 24 | to_byte(p.r / p.a) << 16 | to_byte(p.g / p.a) << 8 |
           to_byte(p.b / p.a);
}

/* A neon tube, at `distance` from its middle. */
static void lay_tube(paint *p, double distance, ui_box_style style) {
    double outside = distance - style.edge_width / 2;
    if (style.glow > 0) {
        double near = unit(1 - outside / style.glow);
        lay(p, style.edge, GLOW_STRENGTH * near * near * near);
    }
    lay(p, style.edge, unit(0.5 - outside));
    if (style.glow > 0) {
        lay(p, UI_WHITE, 0.6 * unit(0.5 + style.edge_width * 0.17 - distance));
    }
}

static uint32_t box_pixel(double x, double y, ui_point half, ui_box_style style) {
    double past_x = fabs(x) - half.x + style.radius;
    double past_y = fabs(y) - half.y + style.radius;
    double distance =
        past_x > 0 && past_y > 0 ? sqrt(past_x * past_x + past_y * past_y) : fmax(past_x, past_y);
    distance -= style.radius;
    paint p = {0};
    lay(&p, style.fill, unit(0.5 - distance));
    if (style.edge_width > 0) {
        lay_tube(&p, fabs(distance + style.edge_width / 2), style);
    }
    return pack(p);
}

picture picture_of_box(int w, int h, int margin, ui_box_style style) {
    picture box = picture_blank(w + 2 * margin, h + 2 * margin);
    ui_point half = {w / 2.0, h / 2.0};
    style.radius = fmin(style.radius, fmin(half.x, half.y));
    for (int y = 0; 2 * y < box.h; y++) {
        uint32_t *top = box.pixels + y * box.w;
        uint32_t *bottom = box.pixels + (box.h - 1 - y) * box.w;
        for (int x = 0; 2 * x < box.w; x++) {
            uint32_t pixel = box_pixel(x + 0.5 - box.w / 2.0, y + 0.5 - box.h / 2.0, half, style);
            top[x] = top[box.w - 1 - x] = bottom[x] = bottom[box.w - 1 - x] = pixel;
        }
    }
    return box;
}

picture picture_of_line(int dx, int dy, int margin, ui_box_style style) {
    picture line = picture_blank(abs(dx) + 2 * margin, abs(dy) + 2 * margin);
    ui_point from = {margin + xh_max(0, -dx), margin + xh_max(0, -dy)};
    double length_squared = fmax(1, (double)dx * dx + (double)dy * dy);
    /* A long diagonal is nearly all empty, so each row visits only the pixels near it. */
    double reach = dy ? margin * sqrt(length_squared) / abs(dy) + 1 : line.w;
    for (int y = 0; y < line.h; y++) {
        double py = y + 0.5 - from.y;
        double middle = from.x + (dy ? py * dx / dy : 0);
        int end = (int)fmin(line.w, middle + reach);
        for (int x = (int)fmax(0, middle - reach); x < end; x++) {
            double px = x + 0.5 - from.x;
            double t = unit((px * dx + py * dy) / length_squared);
            double off_x = px - t * dx;
            double off_y = py - t * dy;
            paint p = {0};
            lay_tube(&p, sqrt(off_x * off_x + off_y * off_y), style);
            line.pixels[y * line.w + x] = pack(p);
        }
    }
    return line;
}

enum { LIGHT_STEPS = 256, DITHER_STEPS = 4 };

/* The ground's colours by distance from the middle, dither step, and whether on a ruled line. */
static void mix_ground(uint32_t (*shades)[DITHER_STEPS][2], ui_color ground, ui_color tint) {
    for (int step = 0; step < LIGHT_STEPS; step++) {
        double near = 1 - sqrt((double)step / (LIGHT_STEPS - 1));
        double light = near * near * (3 - 2 * near);
        for (int variant = 0; variant < 2 * DITHER_STEPS; variant++) {
            int dither = variant / 2;
            paint p = {0};
            lay(&p, ground, 1);
            lay(&p, 0x1a2270ffU, tint ? 0.30 * light : 0);
            lay(&p, tint, 0.085 * light);
            lay(&p, 0x8fa0ffffU, tint && variant % 2 ? 0.035 : 0);
            double nudge = dither / (255.0 * DITHER_STEPS);
            shades[step][dither][variant % 2] =
                pack((paint){p.r + nudge, p.g + nudge, p.b + nudge, 1});
        }
    }
}

/* For each place along a side: its squared distance from the middle, in steps, times two, plus
 * one if it is ruled. */
static int *measure_side(int length, double square) {
    int *places = xh_allocate((size_t)length, sizeof *places);
    for (int i = 0; i < length; i++) {
        double away = 2.0 * i / length - 1;
        double within = fmod(i - length / 2.0 + 1000 * square, square);
        places[i] = 2 * (int)(away * away * 0.499 * LIGHT_STEPS) + (within < fmax(1, square / 32));
    }
    return places;
}

picture picture_of_ground(int w, int h, double square, ui_color ground, ui_color tint) {
    static const int DITHER[2][2] = {{0, 2}, {3, 1}};
    uint32_t shades[LIGHT_STEPS][DITHER_STEPS][2];
    mix_ground(shades, ground, tint);
    int *columns = measure_side(w, square);
    int *rows = measure_side(h, square);
    picture paper = picture_blank(w, h);
    for (int y = 0; y < h; y++) {
        uint32_t *row = paper.pixels + y * w;
        for (int x = 0; x < w; x++) {
            int step = (columns[x] >> 1) + (rows[y] >> 1);
            row[x] = shades[step][DITHER[y & 1][x & 1]][(columns[x] | rows[y]) & 1];
        }
    }
    free(columns);
    free(rows);
    return paper;
}
