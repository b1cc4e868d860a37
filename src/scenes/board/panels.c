#include "scenes/board/panels.h"

#include "scenes/board/pieces.h"
#include "scenes/games.h"
#include "ui/draw.h"
#include "ui/motion.h"
#include "ui/text.h"
#include "ui/words.h"

enum { BOTTOM_PADDING = 12 };

ui_rect titled_panel(ui_context *ui, ui_rect rect, const char *title) {
    ui_panel(ui, rect);
    ui_rect inside = ui_inset(rect, PANEL_PADDING, 0);
    ui_style style = ui_heading(ui);
    style.size = UI_BODY + 1;
    ui_text_cut(ui, ui_moved(ui_cut_top(&inside, PANEL_HEADING, 0), 0, 3), style, title);
    inside.h -= BOTTOM_PADDING;
    return inside;
}

void note_panel(ui_context *ui, ui_rect *column, const char *title, const char *text) {
    double height = PANEL_HEADING + BOTTOM_PADDING + 2 +
                    ui_paragraph_height(ui, column->w - 2 * PANEL_PADDING, ui_quiet(ui), text);
    if (height <= column->h) {
        ui_paragraph(ui, titled_panel(ui, ui_cut_top(column, height, PANEL_GAP), title),
                     ui_quiet(ui), text);
    }
}

void history_panel(ui_context *ui, const stage *s, ui_rect rect, const char *title) {
    if (rect.h < PANEL_HEADING + PANEL_ROW + BOTTOM_PADDING) {
        return;
    }
    ui_rect inside = titled_panel(ui, rect, title);
    if (!s->moment_count) {
        ui_text(ui, ui_cut_top(&inside, PANEL_ROW, 0), ui_quiet(ui), tr(ui, "No moves yet"));
    }
    for (int i = s->moment_count - 1; i >= 0 && inside.h >= PANEL_ROW; i--) {
        const xh_event *event = &s->moments[i].event;
        ui_rect row = ui_cut_top(&inside, PANEL_ROW, 0);
        ui_rect icon = ui_square_in(ui_cut_left(&row, 22, 4));
        draw_mark(ui, s->marks[event->seat], ui_moved(icon, -3, 0), UI_LONG_AGO, 1);
        ui_color ink = i + 1 == s->moment_count ? ui->theme.text : ui->theme.quiet;
        row.w += PANEL_PADDING / 2.0;
        ui_text_cut(ui, row,
                    (ui_style){UI_SMALL, UI_REGULAR,
                               event->outcome == XH_BUZZ ? s->game->tint : ink, UI_START},
                    s->game->describe(ui, s, i));
    }
}
