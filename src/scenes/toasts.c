#include "scenes/toasts.h"

#include "base/text.h"
#include "ui/draw.h"
#include "ui/motion.h"
#include "ui/text.h"

#include <string.h>

enum { WIDEST = 480, PAD_X = 16, PAD_Y = 7, BADGE = 54 };

static const double FADE = 0.15, LEAST_SECONDS = 2, SECONDS_A_LETTER = 0.045;

static void drop(toasts *t, int index) {
    memmove(&t->queue[index], &t->queue[index + 1],
            (size_t)(--t->count - index) * sizeof t->queue[0]);
    t->showing &= index != 0;
}

static void add(toasts *t, const char *text, bool warning, ui_sprite_id badge) {
    for (int i = t->count - 1; i >= 0; i--) {
        if (!t->queue[i].warning || strcmp(t->queue[i].text, text) == 0) {
            drop(t, i);
        }
    }
    if (t->count < MOST_TOASTS) {
        xh_text_copy(t->queue[t->count].text, TOAST_SIZE, text);
        t->queue[t->count].badge = badge;
        t->queue[t->count++].warning = warning;
    }
}

void toasts_say(toasts *t, const char *text) {
    add(t, text, false, SPRITE_NONE);
}

void toasts_warn(toasts *t, const char *text) {
    add(t, text, true, SPRITE_NONE);
}

void toasts_award(toasts *t, const char *text, ui_sprite_id badge) {
    add(t, text, true, badge);
}

static double seconds_for(const char *text) {
    return LEAST_SECONDS + SECONDS_A_LETTER * (double)strlen(text);
}

void toasts_draw(toasts *t, ui_context *ui) {
    if (t->showing && ui_reached(ui, t->since + seconds_for(t->queue[0].text))) {
        drop(t, 0);
    }
    if (!t->count) {
        return;
    }
    if (!t->showing) {
        t->showing = true;
        t->since = ui->now;
    }
    const char *text = t->queue[0].text;
    ui_style style = ui_colored(ui_quiet(ui), ui->theme.text);
    double width = fmin(ui_text_width(ui, style, text) + 1, WIDEST);
    double height = ui_paragraph_height(ui, width, style, text);
    ui_rect corner = ui->safe;
    double badge = t->queue[0].badge ? BADGE : 0;
    corner = ui_cut_right(&corner, badge + width + 2 * PAD_X, 0);
    corner = ui_cut_bottom(&corner, height + 2 * PAD_Y, 0);
    ui->layer++;
    ui->passing = true;
    ui->alpha = ui_progress(ui, t->since, FADE);
    ui_color edge = t->queue[0].warning ? UI_AMBER : ui->theme.quiet;
    ui_box(ui, corner, (ui_box_style){12, 1.5, 0, ui->theme.button, edge});
    if (t->queue[0].badge) {
        ui_point middle = ui_centre(ui_cut_left(&corner, badge, 0));
        ui_sprite(ui, t->queue[0].badge,
                  ui_around((ui_point){middle.x + 8, middle.y}, badge, badge));
    }
    ui->hushed = ui->now > t->since; /* spoken once, and not again on each screen that follows */
    ui_paragraph(ui, ui_inset(corner, PAD_X, PAD_Y), style, text);
    ui->hushed = false;
    ui->alpha = 1;
    ui->passing = false;
}
