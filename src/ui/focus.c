#include "ui/focus.h"

#include "ui/motion.h"

#include <string.h>

bool ui_same_id(ui_id a, ui_id b) {
    return a.name && b.name && a.index == b.index && strcmp(a.name, b.name) == 0;
}

bool ui_has_focus(const ui_context *ui, ui_id id) {
    return ui_same_id(*ui->focus, id);
}

void ui_set_focus(ui_context *ui, ui_id id) {
    *ui->focus = id;
    ui_wake_at(ui, ui->now);
}

void ui_set_home(ui_context *ui, ui_id id) {
    ui->home = id;
}

static void move_focus(ui_context *ui, const ui_widget *widget) {
    if (widget && !ui_has_focus(ui, widget->id)) {
        ui_set_focus(ui, widget->id);
        ui_sound(ui, SOUND_FOCUS);
    }
}

static bool is_clicked(ui_context *ui, ui_id id) {
    if (ui_input_is(ui, INPUT_POINTER_DOWN)) {
        ui->pressed = id; /* a later widget, which lies on top, takes this over */
    } else if (ui_input_is(ui, INPUT_POINTER_UP) && ui_same_id(ui->pressed, id)) {
        ui_claim(ui);
        return true;
    }
    return false;
}

ui_response ui_add(ui_context *ui, ui_widget widget) {
    ui_response response = {.focused = ui_has_focus(ui, widget.id)};
    if (!ui->live || ui->widget_count == UI_MAX_WIDGETS) {
        return response;
    }
    ui->widgets[ui->widget_count++] = widget;
    bool mouse = ui->device == DEVICE_MOUSE;
    response.hovered = mouse && ui_contains(widget.rect, ui->pointer);
    response.lit = response.focused;
    if (mouse && (!ui->pointer_aims || widget.role == ROLE_SHORTCUT)) {
        response.lit = response.hovered;
    }
    if (widget.role != ROLE_GRID) {
        response.activated = (response.hovered && is_clicked(ui, widget.id)) ||
                             (response.focused && ui_take(ui, ACTION_CONFIRM));
    }
    return response;
}

const ui_widget *ui_find(const ui_context *ui, ui_id id) {
    for (int i = 0; i < ui->widget_count; i++) {
        if (ui_same_id(ui->widgets[i].id, id)) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

static bool takes_focus(const ui_widget *widget) {
    return widget->role != ROLE_SHORTCUT;
}

/* The next widget in the order declared, going round; `from` may be -1. */
static const ui_widget *in_order(const ui_context *ui, int from, int step) {
    for (int i = 1; i <= ui->widget_count; i++) {
        const ui_widget *widget =
            &ui->widgets[(from + i * step + 2 * ui->widget_count) % ui->widget_count];
        if (takes_focus(widget)) {
            return widget;
        }
    }
    return NULL;
}

static double gap_between(double a, double a_length, double b, double b_length) {
    return fmax(0, fmax(a - (b + b_length), b - (a + a_length)));
}

static ui_rect transposed(ui_rect r) {
    return (ui_rect){r.y, r.x, r.h, r.w};
}

/* How far `to` is from `from` for a step along x; straying sideways costs more. */
static double distance_along(ui_rect from, ui_rect to, int step) {
    double ahead = step > 0 ? to.x - (from.x + from.w) : from.x - (to.x + to.w);
    if (ahead < -1) {
        return INFINITY;
    }
    return ahead + 3 * gap_between(from.y, from.h, to.y, to.h) +
           0.05 * fabs(ui_centre(from).y - ui_centre(to).y);
}

static const ui_widget *nearest(const ui_context *ui, const ui_widget *from, int dx, int dy) {
    const ui_widget *best = NULL;
    double least = INFINITY;
    for (const ui_widget *to = ui->widgets; to < ui->widgets + ui->widget_count; to++) {
        double distance = dx ? distance_along(from->rect, to->rect, dx)
                             : distance_along(transposed(from->rect), transposed(to->rect), dy);
        if (to != from && takes_focus(to) && distance < least) {
            least = distance;
            best = to;
        }
    }
    return best;
}

static void follow_keys(ui_context *ui, const ui_widget *from) {
    int dx = ui_take(ui, ACTION_RIGHT) - ui_take(ui, ACTION_LEFT);
    int dy = ui_take(ui, ACTION_DOWN) - ui_take(ui, ACTION_UP);
    int step = ui_take(ui, ACTION_NEXT) - ui_take(ui, ACTION_PREVIOUS);
    if (step || (dy && ui->in_order)) {
        move_focus(ui, in_order(ui, (int)(from - ui->widgets), step + dy));
    } else if (dx || dy) {
        move_focus(ui, nearest(ui, from, dx, dy));
    }
}

static void follow_pointer(ui_context *ui, const ui_widget *home) {
    if (!ui->pointer_aims) {
        *ui->focus = home->id; /* so that Enter after any mouse work does the expected thing */
        return;
    }
    for (int i = ui->widget_count - 1; i >= 0; i--) {
        if (takes_focus(&ui->widgets[i]) && ui_contains(ui->widgets[i].rect, ui->pointer)) {
            move_focus(ui, &ui->widgets[i]);
            return;
        }
    }
}

void ui_settle_focus(ui_context *ui) {
    const ui_widget *home = ui_find(ui, ui->home);
    home = home ? home : in_order(ui, -1, 1);
    if (!home) {
        return;
    }
    const ui_widget *focused = ui_find(ui, *ui->focus);
    if (!focused) {
        ui_set_focus(ui, home->id);
    } else if (ui_input_is(ui, INPUT_POINTER_MOVE) || ui_input_is(ui, INPUT_POINTER_DOWN)) {
        follow_pointer(ui, home);
    } else {
        follow_keys(ui, focused);
    }
}
