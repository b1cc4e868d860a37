/* Points and rectangles, in units of the canvas: one unit is a pixel of a 1280x720 window. */
#ifndef UI_GEOMETRY_H
#define UI_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define UI_PI 3.14159265358979323846

typedef struct {
    double x, y;
} ui_point;

typedef struct {
    double x, y, w, h;
} ui_rect;

static inline double ui_clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline double ui_mix(double from, double to, double t) {
    return from + (to - from) * t;
}

static inline ui_point ui_between(ui_point from, ui_point to, double t) {
    return (ui_point){ui_mix(from.x, to.x, t), ui_mix(from.y, to.y, t)};
}

static inline ui_point ui_centre(ui_rect r) {
    return (ui_point){r.x + r.w / 2, r.y + r.h / 2};
}

static inline ui_rect ui_around(ui_point centre, double w, double h) {
    return (ui_rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline ui_rect ui_inset(ui_rect r, double x, double y) {
    return (ui_rect){r.x + x, r.y + y, r.w - 2 * x, r.h - 2 * y};
}

static inline ui_rect ui_scaled(ui_rect r, double factor) {
    return ui_around(ui_centre(r), r.w * factor, r.h * factor);
}

static inline ui_rect ui_moved(ui_rect r, double x, double y) {
    return (ui_rect){r.x + x, r.y + y, r.w, r.h};
}

/* `r` reflected in the upright line through the middle of `within`. */
static inline ui_rect ui_flipped(ui_rect r, ui_rect within) {
    return (ui_rect){2 * within.x + within.w - r.x - r.w, r.y, r.w, r.h};
}

static inline ui_rect ui_square_in(ui_rect r) {
    return ui_around(ui_centre(r), fmin(r.w, r.h), fmin(r.w, r.h));
}

static inline ui_rect ui_union(ui_rect a, ui_rect b) {
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (ui_rect){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

static inline bool ui_contains(ui_rect r, ui_point p) {
    return p.x >= r.x && p.x < r.x + r.w && p.y >= r.y && p.y < r.y + r.h;
}

static inline bool ui_overlap(ui_rect a, ui_rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Layout is done by cutting: each of these returns a strip, and takes it and a gap out of `r`. */
static inline ui_rect ui_cut_top(ui_rect *r, double h, double gap) {
    ui_rect strip = {r->x, r->y, r->w, h};
    r->y += h + gap;
    r->h -= h + gap;
    return strip;
}

static inline ui_rect ui_cut_bottom(ui_rect *r, double h, double gap) {
    r->h -= h + gap;
    return (ui_rect){r->x, r->y + r->h + gap, r->w, h};
}

static inline ui_rect ui_cut_left(ui_rect *r, double w, double gap) {
    ui_rect strip = {r->x, r->y, w, r->h};
    r->x += w + gap;
    r->w -= w + gap;
    return strip;
}

static inline ui_rect ui_cut_right(ui_rect *r, double w, double gap) {
    r->w -= w + gap;
    return (ui_rect){r->x + r->w + gap, r->y, w, r->h};
}

/* Column number `index` of `count` equal ones. */
static inline ui_rect ui_column(ui_rect r, int index, int count, double gap) {
    double w = (r.w - gap * (count - 1)) / count;
    return (ui_rect){r.x + index * (w + gap), r.y, w, r.h};
}

#endif
