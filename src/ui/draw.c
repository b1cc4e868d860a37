#include "ui/draw.h"

#include "base/memory.h"

#include <string.h>

enum { PANEL_RADIUS = 14 };

void ui_push(ui_context *ui, ui_draw draw) {
    draw.alpha *= ui->alpha;
    if (draw.alpha <= 0 && draw.kind != DRAW_CLIP) {
        return;
    }
    if (ui->draw_count == ui->draw_space) {
        ui->draw_space = ui->draw_space ? 2 * ui->draw_space : 512;
        ui->draws = xh_resize(ui->draws, (size_t)ui->draw_space, sizeof *ui->draws);
    }
    draw.rect = ui_moved(draw.rect, ui->offset.x, ui->offset.y);
    draw.layer = ui->layer;
    draw.passing = ui->passing;
    draw.live = ui->live;
    draw.hushed = ui->hushed;
    ui->draws[ui->draw_count++] = draw;
}

void ui_ground(ui_context *ui, ui_color tint, double alpha) {
    ui_box_style colors = {.fill = ui->theme.ground, .edge = ui->theme.lit ? tint : 0};
    ui_push(ui, (ui_draw){.kind = DRAW_GROUND, .alpha = alpha, .box = colors});
}

void ui_box(ui_context *ui, ui_rect rect, ui_box_style style) {
    ui_push(ui, (ui_draw){.kind = DRAW_BOX, .rect = rect, .alpha = 1, .box = style});
}

void ui_fill(ui_context *ui, ui_rect rect, ui_color color) {
    ui_box(ui, rect, (ui_box_style){.fill = color});
}

void ui_panel(ui_context *ui, ui_rect rect) {
    ui_box(ui, rect, (ui_box_style){PANEL_RADIUS, 1.5, 0, ui->theme.panel, ui->theme.edge});
}

void ui_lit_panel(ui_context *ui, ui_rect rect, ui_color color) {
    ui_box(ui, rect, (ui_box_style){PANEL_RADIUS, 3, 14, ui->theme.panel, color});
}

void ui_ring(ui_context *ui, ui_point centre, double radius, double width, ui_color color) {
    ui_box(ui, ui_around(centre, 2 * radius, 2 * radius),
           (ui_box_style){.radius = radius, .edge_width = width, .edge = color});
}

void ui_dot(ui_context *ui, ui_point centre, double radius, ui_color color) {
    ui_box(ui, ui_around(centre, 2 * radius, 2 * radius),
           (ui_box_style){.radius = radius, .fill = color});
}

void ui_line(ui_context *ui, ui_point from, ui_point to, double width, ui_color color,
             double glow) {
    ui_push(ui, (ui_draw){.kind = DRAW_LINE,
                          .rect = {from.x, from.y, to.x - from.x, to.y - from.y},
                          .alpha = 1,
                          .box = {.edge_width = width, .glow = glow, .edge = color}});
}

void ui_brackets(ui_context *ui, ui_rect rect, ui_color color) {
    double side = fmin(rect.w, rect.h);
    double arm = side * 0.24;
    double width = ui_clamp(side * 0.06, 2, 4);
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1;
        bool low = corner & 2;
        ui_point at = {rect.x + (right ? rect.w : 0), rect.y + (low ? rect.h : 0)};
        ui_line(ui, at, (ui_point){at.x + (right ? -arm : arm), at.y}, width, color, 5);
        ui_line(ui, at, (ui_point){at.x, at.y + (low ? -arm : arm)}, width, color, 5);
    }
}

void ui_sprite(ui_context *ui, ui_sprite_id sprite, ui_rect rect) {
    ui_sprite_styled(ui, sprite, rect, 1, (ui_sprite_style){0});
}

void ui_icon(ui_context *ui, ui_sprite_id sprite, ui_rect rect, ui_color tint) {
    ui_sprite_styled(ui, sprite, ui_square_in(rect), 1, (ui_sprite_style){.tint = tint});
}

void ui_sprite_styled(ui_context *ui, ui_sprite_id sprite, ui_rect rect, double alpha,
                      ui_sprite_style style) {
    ui_push(ui, (ui_draw){.kind = DRAW_SPRITE,
                          .rect = rect,
                          .alpha = style.undrawn < 1 ? alpha : 0,
                          .sprite = sprite,
                          .sprite_style = style});
}

void ui_clip(ui_context *ui, ui_rect rect) {
    ui_push(ui, (ui_draw){.kind = DRAW_CLIP, .rect = rect});
}

void ui_unclip(ui_context *ui) {
    ui_clip(ui, (ui_rect){0});
}

uint64_t ui_hash_bits(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

uint64_t ui_hash_numbers(uint64_t hash, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = ui_hash_bits(hash, bits ^ bits >> 32);
    }
    return hash;
}

uint64_t ui_hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = ui_hash_bits(hash, (unsigned char)*text);
    }
    return hash;
}

uint64_t ui_picture_hash(const ui_context *ui) {
    uint64_t hash = 1 + ui_is_mirrored(ui);
    for (int i = 0; i < ui->draw_count; i++) {
        const ui_draw *d = &ui->draws[i];
        const ui_sprite_style *s = &d->sprite_style;
        double place[] = {d->kind, d->rect.x, d->rect.y, d->rect.w, d->rect.h, d->alpha};
        double box[] = {d->box.radius, d->box.edge_width, d->box.glow, d->box.fill, d->box.edge};
        double sprite[] = {d->sprite, s->tint, s->quarter_turns, s->degrees, s->growth, s->undrawn};
        double style[] = {d->style.size, d->style.weight, d->style.color};
        hash = ui_hash_numbers(hash, place, XH_COUNT(place));
        hash = ui_hash_numbers(hash, box, XH_COUNT(box));
        hash = ui_hash_numbers(hash, sprite, XH_COUNT(sprite));
        hash = ui_hash_numbers(hash, style, XH_COUNT(style));
        hash = ui_hash_text(hash, d->text ? d->text : "");
    }
    return hash;
}
