#include "games/buzz/unfinished.h"

typedef struct {
    xh_cells own, found;
    xh_cells empty; /* known to be */
    int hidden;
} knowledge;

/* Finds the narrowest line that holds none of `gaps`, as its cells among `usable`. Returns a
 * lower bound on the further gaps needed: a number of such lines that share no usable cell. */
static int survey(const xh_lines *lines, xh_cells gaps, xh_cells usable, xh_cells *narrowest) {
    int least = XH_BUZZ_CELLS;
    int apart = 0;
    xh_cells used = {0};
    for (int line = 0; line < lines->count; line++) {
        if (xh_cells_meet(lines->sets[line], gaps)) {
            continue;
        }
        xh_cells choices = xh_cells_and(lines->sets[line], usable);
        if (xh_cells_count(choices) < least) {
            least = xh_cells_count(choices);
            *narrowest = choices;
        }
        if (!xh_cells_meet(choices, used)) {
            used = xh_cells_or(used, choices);
            apart++;
        }
    }
    return apart;
}

static int busiest(const xh_lines *lines, xh_cells gaps, xh_cells choices) {
    int best = XH_NO_CELL;
    int most = -1;
    while (xh_cells_any(choices)) {
        int cell = xh_cells_pop(&choices);
        int count = 0;
        for (int i = 0; i < lines->through_count[cell]; i++) {
            count += !xh_cells_meet(lines->sets[lines->through[cell][i]], gaps);
        }
        if (count > most) {
            most = count;
            best = cell;
        }
    }
    return best;
}

/* Whether `spare` cells of `usable` can join `gaps` so that every line has a gap. */
static bool can_break_every_line(const xh_lines *lines, xh_cells gaps, xh_cells usable, int spare) {
    xh_cells choices = {0};
    int needed = survey(lines, gaps, usable, &choices);
    if (needed == 0 || needed > spare) {
        return needed <= spare;
    }
    while (xh_cells_any(choices)) {
        int cell = busiest(lines, gaps, choices);
        xh_cells_remove(&choices, cell);
        xh_cells_remove(&usable, cell);
        if (can_break_every_line(lines, xh_cells_or(gaps, xh_cells_only(cell)), usable,
                                 spare - 1)) {
            return true;
        }
    }
    return false;
}

static bool can_leave_a_line_clear(const xh_lines *lines, xh_cells found, xh_cells unknown,
                                   int spare) {
    for (int line = 0; line < lines->count; line++) {
        if (!xh_cells_meet(lines->sets[line], found) &&
            xh_cells_count(xh_cells_and(lines->sets[line], unknown)) <= spare) {
            return true;
        }
    }
    return false;
}

/* While the opponent has a line left, only its win can have ended the game; after that, only a
 * draw. */
static bool may_be_unfinished(const xh_lines *lines, knowledge known) {
    xh_cells not_theirs = xh_cells_or(known.own, known.empty);
    xh_cells unknown = xh_cells_outside(xh_cells_or(not_theirs, known.found));
    int spare = xh_cells_count(unknown) - known.hidden;
    if (xh_lines_all_blocked(lines, known.own)) {
        return can_leave_a_line_clear(lines, known.found, unknown, spare);
    }
    return can_break_every_line(lines, not_theirs, unknown, spare);
}

static knowledge knowledge_of(const xh_buzz_view *view, xh_seat seat) {
    xh_cells found = xh_buzz_marks(view, xh_other(seat));
    return (knowledge){.own = xh_buzz_marks(view, seat),
                       .found = found,
                       .hidden = view->marks[xh_other(seat)] - xh_cells_count(found)};
}

bool xh_buzz_may_be_unfinished(const xh_buzz_view *view, const xh_lines *lines, xh_seat seat) {
    return may_be_unfinished(lines, knowledge_of(view, seat));
}

bool xh_buzz_may_be_unfinished_given(const xh_buzz_view *view, const xh_lines *lines, xh_seat seat,
                                     xh_buzz_turn turn) {
    knowledge known = knowledge_of(view, seat);
    xh_cells_add(turn.buzzed ? &known.found : &known.empty, turn.cell);
    known.hidden -= turn.buzzed;
    return may_be_unfinished(lines, known);
}
