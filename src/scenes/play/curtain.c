/* What stands in for the board while two people with secrets change places. It is drawn from the
 * public view, so it can give nothing away. */
#include "scenes/play/play.h"

#include "ui/draw.h"
#include "ui/motion.h"
#include "ui/prompts.h"
#include "ui/script.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "ui/words.h"

enum { PLEAT = 44, CONTENT_WIDTH = 480, CONTENT_HEIGHT = 400 };

static void draw_cloth(ui_context *ui, ui_rect area, ui_color tint) {
    ui_lit_panel(ui, area, tint);
    ui_rect cloth = ui_inset(area, 18, 18);
    int pleats = (int)(cloth.w / PLEAT);
    for (int i = 0; ui->theme.lit && i < pleats; i++) {
        ui_fill(ui, ui_column(cloth, i, pleats, PLEAT / 2.0),
                ui_blend(ui->theme.panel, tint, 0.04));
    }
}

void curtain_frame(arcade *a, session *s, const stage *st, ui_rect area) {
    ui_context *ui = a->ui;
    xh_seat next = st->view->status.turn;
    ui_point offset = ui->offset;
    ui->offset.y -= 40 * (1 - ui_ease_out(ui_progress(ui, s->curtain_since, 0.2)));
    draw_cloth(ui, area, st->game->tint);
    ui_rect inside = ui_around(ui_centre(area), CONTENT_WIDTH, CONTENT_HEIGHT);
    ui_sprite(ui, SPRITE_EYE_CLOSED, ui_square_in(ui_cut_top(&inside, 150, 0)));
    ui_text_cut(ui, ui_cut_top(&inside, 50, 4),
                (ui_style){UI_TITLE, UI_HEAVY, stage_color(st, next), UI_MIDDLE},
                tr(ui, "%s, your turn", st->names[next]));
    const char *warning = tr(ui, "%s, look away!", st->names[xh_other(next)]);
    ui_text_cut(ui, ui_cut_top(&inside, 32, 8), ui_aligned(ui_heading(ui), UI_MIDDLE), warning);
    ui_note(ui, warning);
    ui_note(ui, tr(ui, "The cursor is spoken, so pass the headphones."));
    if (st->moment_count) {
        ui_text_cut(ui, ui_cut_top(&inside, 30, 0), ui_aligned(ui_quiet(ui), UI_MIDDLE),
                    st->game->describe(ui, st, st->moment_count - 1));
    }
    ui_rect button = ui_around(ui_centre(ui_cut_bottom(&inside, 90, 0)), 260, 52);
    ui_explain(ui, ACTION_CONFIRM, tr(ui, "Lift the curtain"));
    if (ui_main_button(ui, UI_ID("ready"), button, tr(ui, "I am ready"))) {
        session_lift_curtain(s);
    }
    ui->offset = offset;
}
