/* The widget list: what is under the pointer, what has the focus, and how the focus moves. */
#ifndef UI_FOCUS_H
#define UI_FOCUS_H

#include "ui/context.h"

#define UI_ID(text) ((ui_id){text, 0})

typedef struct {
    bool focused;
    bool hovered;
    bool lit;       /* to be drawn as the one that the player is on */
    bool activated; /* clicked, or confirmed while focused */
} ui_response;

bool ui_same_id(ui_id a, ui_id b);
/* Declares a widget. Its strings must last until the next pass. */
ui_response ui_add(ui_context *ui, ui_widget widget);
/* NULL if the pass has declared no such widget. */
const ui_widget *ui_find(const ui_context *ui, ui_id id);

bool ui_has_focus(const ui_context *ui, ui_id id);
void ui_set_focus(ui_context *ui, ui_id id);
/* Names the widget that gets the focus when no other has it; by default, the first. */
void ui_set_home(ui_context *ui, ui_id id);
/* Ends the live layer: an input that no widget claimed moves the focus. */
void ui_settle_focus(ui_context *ui);

#endif
