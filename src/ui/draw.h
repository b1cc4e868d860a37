/* Adds shapes and sprites to the pass's draw list. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "base/memory.h"
#include "ui/context.h"

void ui_push(ui_context *ui, ui_draw draw);

/* The squared paper, lit in `tint`. Drawn again with less than full `alpha` it veils the screen. */
void ui_ground(ui_context *ui, ui_color tint, double alpha);
void ui_box(ui_context *ui, ui_rect rect, ui_box_style style);
void ui_fill(ui_context *ui, ui_rect rect, ui_color color);
void ui_panel(ui_context *ui, ui_rect rect);
/* A panel with a neon edge. */
void ui_lit_panel(ui_context *ui, ui_rect rect, ui_color color);
void ui_ring(ui_context *ui, ui_point centre, double radius, double width, ui_color color);
void ui_dot(ui_context *ui, ui_point centre, double radius, ui_color color);
/* With round ends; one that glows also has a white core. */
void ui_line(ui_context *ui, ui_point from, ui_point to, double width, ui_color color, double glow);
/* Four corners, as round a cursor. */
void ui_brackets(ui_context *ui, ui_rect rect, ui_color color);

void ui_sprite(ui_context *ui, ui_sprite_id sprite, ui_rect rect);
void ui_icon(ui_context *ui, ui_sprite_id sprite, ui_rect rect, ui_color tint);
void ui_sprite_styled(ui_context *ui, ui_sprite_id sprite, ui_rect rect, double alpha,
                      ui_sprite_style style);

/* Clips do not nest. */
void ui_clip(ui_context *ui, ui_rect rect);
void ui_unclip(ui_context *ui);

/* Equal for two passes that draw the same picture. */
uint64_t ui_picture_hash(const ui_context *ui);

/* Folds values into a hash, which starts from any constant. */
uint64_t ui_hash_bits(uint64_t hash, uint64_t value);
uint64_t ui_hash_numbers(uint64_t hash, const double *numbers, int count);
uint64_t ui_hash_text(uint64_t hash, const char *text);
#define UI_HASH_OF(hash, ...)                                                                      \
    ui_hash_numbers(hash, (double[]){__VA_ARGS__}, XH_COUNT(((double[]){__VA_ARGS__})))

#endif
