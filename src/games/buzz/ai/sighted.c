#include "games/buzz/ai/sighted.h"

enum { WIN = 1 << 28, DECIDED = WIN - 100, ROOT_WIDTH = 12, WIDTH = 7, JITTER = 8 };

/* Side 0 is the player and side 1 its opponent. */
typedef struct {
    xh_lines lines;
    int worth[XH_BUZZ_SIZE + 2]; /* of a line that holds so many marks of one side only */
    uint8_t marks[XH_BUZZ_MAX_LINES][2];
    xh_cells empty;
    int totals[2];
    int threats[2];               /* lines that lack one mark */
    int stakes[2][XH_BUZZ_CELLS]; /* the worth of a side's lines through each cell */
    const xh_stop *stop;
} search;

typedef struct {
    int count;
    int cells[ROOT_WIDTH], ranks[ROOT_WIDTH];
} candidates;

static void add_worth(search *self, int line, int side, int change) {
    self->totals[side] += change;
    for (int i = 0; i < self->lines.length; i++) {
        self->stakes[side][self->lines.cells[line][i]] += change;
    }
}

/* Places a mark (`step` 1) or takes it back (-1). */
static void change_mark(search *self, int cell, int side, int step) {
    int almost = self->lines.length - 1;
    xh_cells only = xh_cells_only(cell);
    self->empty = step > 0 ? xh_cells_without(self->empty, only) : xh_cells_or(self->empty, only);
    for (int i = 0; i < self->lines.through_count[cell]; i++) {
        int line = self->lines.through[cell][i];
        uint8_t *marks = self->marks[line];
        int without = marks[side] - (step < 0);
        marks[side] = (uint8_t)(marks[side] + step);
        if (marks[!side] == 0) {
            add_worth(self, line, side, step * (self->worth[without + 1] - self->worth[without]));
            self->threats[side] += step * ((without + 1 == almost) - (without == almost));
        }
        if (without == 0) {
            add_worth(self, line, !side, -step * self->worth[marks[!side]]);
            self->threats[!side] -= step * (marks[!side] == almost);
        }
    }
}

static xh_cells winning_cells(const search *self, int side) {
    xh_cells cells = {0};
    for (int line = 0; self->threats[side] > 0 && line < self->lines.count; line++) {
        if (self->marks[line][side] == self->lines.length - 1) {
            cells = xh_cells_or(cells, xh_cells_and(self->lines.sets[line], self->empty));
        }
    }
    return cells;
}

static void keep_if_among_best(candidates *list, int width, int cell, int rank) {
    if (list->count == width && rank <= list->ranks[width - 1]) {
        return;
    }
    int at = list->count < width ? list->count++ : width - 1;
    for (; at > 0 && list->ranks[at - 1] < rank; at--) {
        list->cells[at] = list->cells[at - 1];
        list->ranks[at] = list->ranks[at - 1];
    }
    list->cells[at] = cell;
    list->ranks[at] = rank;
}

static int rank_of(const search *self, int side, int cell) {
    return 3 * self->stakes[side][cell] + 2 * self->stakes[!side][cell];
}

static int negamax(search *self, int side, int depth, int ply, int alpha, int beta);

static int score_of_move(search *self, int cell, int side, int depth, int ply, int alpha,
                         int beta) {
    change_mark(self, cell, side, 1);
    int score = -negamax(self, !side, depth, ply + 1, -beta, -alpha);
    change_mark(self, cell, side, -1);
    return score;
}

static int negamax(search *self, int side, int depth, int ply, int alpha, int beta) {
    if (self->threats[side] > 0) {
        return WIN - ply;
    }
    xh_cells forced = winning_cells(self, !side);
    if (xh_cells_any(forced)) {
        /* A forced block costs no depth, so that a chain of threats is seen to its end. */
        return score_of_move(self, xh_cells_pop(&forced), side, depth, ply, alpha, beta);
    }
    if (depth == 0 || !xh_cells_any(self->empty) || xh_stop_raised(self->stop)) {
        return 4 * self->totals[side] - 3 * self->totals[!side];
    }
    candidates list = {0};
    for (xh_cells left = self->empty; xh_cells_any(left);) {
        int cell = xh_cells_pop(&left);
        keep_if_among_best(&list, WIDTH, cell, rank_of(self, side, cell));
    }
    for (int i = 0; i < list.count && alpha < beta; i++) {
        alpha =
            xh_max(alpha, score_of_move(self, list.cells[i], side, depth - 1, ply, alpha, beta));
    }
    return alpha;
}

/* Erdős and Selfridge: give each of the opponent's lines 2 to the power of its marks. While the
 * sum stays below that of one full line, taking the heaviest cell keeps it so, and the opponent
 * can never win. These are the cells after which no reply lifts the sum that far. */
static xh_cells safe_cells(const search *self) {
    const xh_lines *lines = &self->lines;
    int sum = 0;
    int loads[XH_BUZZ_CELLS] = {0};
    for (int line = 0; line < lines->count; line++) {
        int load = self->marks[line][0] == 0 ? 1 << self->marks[line][1] : 0;
        sum += load;
        for (int i = 0; i < lines->length; i++) {
            loads[lines->cells[line][i]] += load;
        }
    }
    int heaviest = 0;
    for (xh_cells left = self->empty; xh_cells_any(left);) {
        heaviest = xh_max(heaviest, loads[xh_cells_pop(&left)]);
    }
    xh_cells safe = {0};
    for (xh_cells left = self->empty; xh_cells_any(left);) {
        int cell = xh_cells_pop(&left);
        if (sum - loads[cell] + heaviest < 1 << lines->length) {
            xh_cells_add(&safe, cell);
        }
    }
    return safe;
}

static candidates root_candidates(const search *self, xh_random *random) {
    xh_cells left = safe_cells(self);
    left = xh_cells_any(left) ? left : self->empty;
    candidates list = {0};
    while (xh_cells_any(left)) {
        int cell = xh_cells_pick(left, random);
        xh_cells_remove(&left, cell);
        keep_if_among_best(&list, ROOT_WIDTH, cell,
                           rank_of(self, 0, cell) + xh_random_below(random, JITTER));
    }
    return list;
}

/* A blind opponent will not find the best replies, so against one only forced wins and losses
 * overrule the order of the candidates. */
static int best_candidate(search *self, int depth, bool watched, xh_random *random) {
    candidates list = root_candidates(self, random);
    int best = list.cells[0];
    int alpha = -WIN;
    for (int i = 0; i < list.count; i++) {
        int score = score_of_move(self, list.cells[i], 0, depth - 1, 0, alpha, WIN);
        if (score > alpha) {
            best = list.cells[i];
            bool decided = score > DECIDED || score < -DECIDED;
            alpha = decided ? score : watched ? score + xh_random_below(random, JITTER) : DECIDED;
        }
    }
    return best;
}

static void set_up(search *self, const xh_buzz_view *view) {
    xh_lines_init(&self->lines, view->line_length);
    for (int count = 0, worth = 1; count <= view->line_length; count++, worth *= 3) {
        self->worth[count] = worth;
    }
    for (int line = 0; line < self->lines.count; line++) {
        add_worth(self, line, 0, self->worth[0]);
        add_worth(self, line, 1, self->worth[0]);
    }
    self->empty = xh_cells_outside((xh_cells){0});
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        if (view->owners[cell] != XH_NOBODY) {
            change_mark(self, cell, view->owners[cell] != view->base.status.turn, 1);
        }
    }
}

int xh_sighted_choose(const xh_buzz_view *view, int depth, const xh_stop *stop, xh_random *random) {
    search self = {.stop = stop};
    set_up(&self, view);
    for (int side = 0; side < 2; side++) {
        if (self.threats[side] > 0) {
            return xh_cells_pick(winning_cells(&self, side), random);
        }
    }
    return best_candidate(&self, depth, view->sighted[xh_other(view->base.status.turn)], random);
}
