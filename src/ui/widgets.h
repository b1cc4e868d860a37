/* Buttons and the rows of a form. Each draws itself, and returns whether the player used it. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/focus.h"

bool ui_button(ui_context *ui, ui_id id, ui_rect rect, const char *label);
/* The one thing that a screen most expects, filled with the accent colour. */
bool ui_main_button(ui_context *ui, ui_id id, ui_rect rect, const char *label);
bool ui_icon_button(ui_context *ui, ui_id id, ui_rect rect, ui_sprite_id icon, int quarter_turns,
                    const char *label);
/* The frame of a button or row, for a widget that draws its own content. */
void ui_button_frame(ui_context *ui, ui_rect rect, bool lit);

/* Shows `value` between arrows. Returns the step asked for: -1, 0 or 1. */
int ui_choice(ui_context *ui, ui_id id, ui_rect rect, const char *label, const char *value);
/* The same, where the value speaks for itself and the label is not shown. */
int ui_picker(ui_context *ui, ui_id id, ui_rect rect, const char *label, const char *value);
bool ui_switch(ui_context *ui, ui_id id, ui_rect rect, const char *label, bool on);
/* A row that leads to another screen. */
bool ui_link(ui_context *ui, ui_id id, ui_rect rect, const char *label, const char *value);
/* `*value` runs from 0 to `most`. */
bool ui_slider(ui_context *ui, ui_id id, ui_rect rect, const char *label, int *value, int most);
/* A slider that is all track, as under a replay. `words` are its value for a listener. */
bool ui_scrubber(ui_context *ui, ui_id id, ui_rect rect, const char *label, const char *words,
                 int *value, int most);
bool ui_tabs(ui_context *ui, ui_id id, ui_rect rect, const char *const *labels, int count,
             int *chosen);

/* `index` moved by `step` among `count`, going round. */
static inline int ui_cycle(int index, int step, int count) {
    return (index + step + count) % count;
}

#endif
