#include "games/buzz/view.h"

#include "games/notation.h"

#include <string.h>

bool xh_buzz_sighted(const xh_options *options, xh_seat seat) {
    return xh_options_is(options, "sight", "open") ||
           xh_options_is(options, "sight", xh_seat_name(seat));
}

int xh_buzz_line_length(const xh_options *options) {
    return xh_options_get(options, "line")[0] - '0';
}

void xh_buzz_view_start(xh_buzz_view *view) {
    const xh_options *options = &view->base.options;
    view->base.status = (xh_status){XH_PLAYING, XH_FIRST, 0};
    view->line_length = xh_buzz_line_length(options);
    view->sighted[XH_FIRST] = xh_buzz_sighted(options, XH_FIRST);
    view->sighted[XH_SECOND] = xh_buzz_sighted(options, XH_SECOND);
    memset(view->owners, XH_NOBODY, sizeof view->owners);
}

void xh_buzz_view_add(xh_buzz_view *view, xh_buzz_turn turn) {
    xh_status *status = &view->base.status;
    xh_seat mover = xh_buzz_mover(status->moves);
    if (turn.cell != XH_BUZZ_UNSEEN) {
        view->owners[turn.cell] = (int8_t)(turn.buzzed ? xh_other(mover) : mover);
        view->found[turn.cell] = turn.buzzed;
    }
    view->marks[mover] += !turn.buzzed;
    view->turns[status->moves++] = turn;
    status->turn = xh_other(mover);
}

static void finish(xh_buzz_view *view, xh_result result) {
    view->base.status.result = result;
    view->base.status.turn = XH_NOBODY;
}

void xh_buzz_view_judge(xh_buzz_view *view, const xh_lines *lines) {
    int last = view->base.status.moves - 1;
    xh_buzz_turn turn = view->turns[last];
    if (turn.cell == XH_BUZZ_UNSEEN || turn.buzzed) {
        return;
    }
    xh_seat mover = xh_buzz_mover(last);
    xh_cells marks = xh_buzz_marks(view, mover);
    int line = xh_lines_completed(lines, marks, turn.cell);
    if (line != XH_NO_LINE) {
        xh_buzz_line ends = xh_lines_ends(lines, line);
        view->line[0] = ends.from;
        view->line[1] = ends.to;
        finish(view, xh_won_by(mover));
    } else if (xh_lines_all_blocked(lines, marks) &&
               xh_lines_all_blocked(lines, xh_buzz_marks(view, xh_other(mover)))) {
        finish(view, XH_DRAWN);
    }
}

xh_cells xh_buzz_marks(const xh_buzz_view *view, xh_seat seat) {
    xh_cells marks = {0};
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        if (view->owners[cell] == seat) {
            xh_cells_add(&marks, cell);
        }
    }
    return marks;
}

/* A view may show more than the seat to move knows, and that seat may buzz on what it cannot
 * see. */
static bool is_playable(const xh_buzz_view *view, int cell) {
    xh_seat mover = xh_buzz_mover(view->base.status.moves);
    return view->owners[cell] == XH_NOBODY ||
           (view->owners[cell] != mover && !view->found[cell] && !view->sighted[mover]);
}

xh_cells xh_buzz_playable(const xh_buzz_view *view) {
    xh_cells playable = {0};
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        if (is_playable(view, cell)) {
            xh_cells_add(&playable, cell);
        }
    }
    return playable;
}

bool xh_buzz_may_play(const xh_buzz_view *view, int cell, xh_error *error) {
    if (is_playable(view, cell)) {
        return true;
    }
    xh_cell_name name = xh_notation_name((xh_notation){XH_BUZZ_SIZE, false}, xh_buzz_cell(cell));
    if (view->owners[cell] == view->base.status.turn) {
        return xh_fail(error, "%s is already yours", name.text);
    }
    return xh_fail(error, "%s is already known to be theirs", name.text);
}

int xh_buzz_unblocked(const xh_buzz_view *view, xh_seat seat, xh_buzz_line *lines) {
    xh_lines all;
    xh_lines_init(&all, view->line_length);
    xh_cells marks = xh_buzz_marks(view, seat);
    int count = 0;
    for (int line = 0; line < all.count; line++) {
        if (!xh_cells_meet(all.sets[line], marks)) {
            lines[count++] = xh_lines_ends(&all, line);
        }
    }
    return count;
}
