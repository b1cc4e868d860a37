#include "farmer.h"

#include <limits.h>

/* Forgetting a little each round lets it follow an expert that adapts. */
enum { FULL_CREDIT = 1000, MEMORY = 30 };

void farmer_study(farmer *self, const xh_buzz_view *round, xh_seat seat) {
    xh_lines lines;
    xh_lines_init(&lines, round->line_length);
    xh_cells early = {0};
    for (int i = xh_other(seat); i < xh_min(round->base.status.moves, 2 * lines.length - 1);
         i += 2) {
        xh_cells_add(&early, round->turns[i].cell);
    }
    for (int line = 0; line < lines.count; line++) {
        int *wins = &self->wins[seat][line];
        *wins += (xh_cells_meet(lines.sets[line], early) ? 0 : FULL_CREDIT) - *wins / MEMORY;
    }
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        int *visits = &self->early_visits[seat][cell];
        *visits += (xh_cells_has(early, cell) ? FULL_CREDIT : 0) - *visits / MEMORY;
    }
}

static xh_cells best_of(xh_cells cells, const int *ranks) {
    xh_cells best = {0};
    int best_rank = INT_MIN;
    while (xh_cells_any(cells)) {
        int cell = xh_cells_pop(&cells);
        if (ranks[cell] >= best_rank) {
            best = xh_cells_or(ranks[cell] > best_rank ? (xh_cells){0} : best, xh_cells_only(cell));
            best_rank = ranks[cell];
        }
    }
    return best;
}

/* The free cells of its fullest clear line, ties going by `liking`; failing that, of a line that
 * it has not blocked. */
static xh_cells cells_to_rush(const xh_buzz_view *view, const int *liking) {
    xh_lines lines;
    xh_lines_init(&lines, view->line_length);
    xh_cells own = xh_buzz_marks(view, view->base.status.turn);
    xh_cells enemy = xh_buzz_marks(view, xh_other(view->base.status.turn));
    xh_cells playable = xh_buzz_playable(view);
    xh_cells chosen = playable;
    int best = -1;
    for (int line = 0; line < lines.count; line++) {
        int held = xh_cells_count(xh_cells_and(lines.sets[line], own));
        int found = xh_cells_count(xh_cells_and(lines.sets[line], enemy));
        int rank = found == 0 ? (held + 1) * 2 * FULL_CREDIT * MEMORY + liking[line]
                              : (held == 0 ? found : -1);
        if (rank > best) {
            best = rank;
            chosen = xh_cells_and(lines.sets[line], playable);
        }
    }
    return chosen;
}

/* It takes first the cells that the other player likes, before they are gone. */
static int farmer_choose(void *memory, const xh_buzz_view *view, const xh_request *request) {
    const farmer *self = memory;
    xh_seat seat = view->base.status.turn;
    xh_random random = {request->seed};
    int liking[XH_BUZZ_MAX_LINES];
    for (int line = 0; line < XH_BUZZ_MAX_LINES; line++) {
        liking[line] = self->wins[seat][line] + xh_random_below(&random, 2 * FULL_CREDIT);
    }
    return xh_cells_pick(best_of(cells_to_rush(view, liking), self->early_visits[seat]), &random);
}

contender farmer_contender(farmer *self) {
    return (contender){farmer_choose, self};
}

static int baiter_choose(void *memory, const xh_buzz_view *view, const xh_request *request) {
    const uint64_t *habit = memory;
    xh_random random = xh_random_stream(*habit, (uint64_t)(request->past_count * 2 / 5));
    int liking[XH_BUZZ_MAX_LINES];
    for (int line = 0; line < XH_BUZZ_MAX_LINES; line++) {
        liking[line] = xh_random_below(&random, FULL_CREDIT);
    }
    return xh_cells_pick(cells_to_rush(view, liking), &random);
}

contender baiter_contender(uint64_t *habit) {
    return (contender){baiter_choose, habit};
}
