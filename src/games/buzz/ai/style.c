#include "games/buzz/ai/style.h"

#include <stdlib.h>

enum { MIDDLE = XH_BUZZ_SIZE / 2, CENTRE = XH_BUZZ_CELLS / 2 };

typedef struct {
    const xh_style *style;
    const xh_mind *mind;
    const xh_lines *lines;
    xh_cells playable;
    xh_random *random;
} turn;

/* The cells that share the highest rank offered so far. */
typedef struct {
    xh_cells cells;
    int rank;
} leaders;

static void offer(leaders *best, xh_cells cells, int rank) {
    if (rank > best->rank) {
        *best = (leaders){cells, rank};
    } else if (rank == best->rank) {
        best->cells = xh_cells_or(best->cells, cells);
    }
}

static int unblocked_through(const turn *now, int cell) {
    int count = 0;
    for (int i = 0; i < now->lines->through_count[cell]; i++) {
        count += now->mind->tallies[now->lines->through[cell][i]].own == 0;
    }
    return count;
}

static bool is_edge(int cell) {
    return abs(cell % XH_BUZZ_SIZE - MIDDLE) == MIDDLE ||
           abs(cell / XH_BUZZ_SIZE - MIDDLE) == MIDDLE;
}

static bool suits_taste(const turn *now, int line) {
    const xh_lines *lines = now->lines;
    switch ((xh_taste)now->style->taste) {
    case XH_TASTE_DIAGONAL:
        return line >= lines->first_diagonal;
    case XH_TASTE_STRAIGHT:
        return line < lines->first_diagonal;
    case XH_TASTE_OFF_CENTRE:
        return !xh_cells_has(lines->sets[line], CENTRE);
    case XH_TASTE_EDGE:
        return is_edge(lines->cells[line][1]);
    case XH_TASTE_CENTRE:
        return xh_cells_has(lines->sets[line], CENTRE);
    default:
        return true;
    }
}

static int rank_in_order(const turn *now, xh_order order, int cell, int place) {
    int from_middle = abs(2 * place + 1 - now->lines->length);
    switch (order) {
    case XH_ORDER_FORWARD:
        return XH_BUZZ_SIZE - place;
    case XH_ORDER_BACKWARD:
        return place;
    case XH_ORDER_OUTWARD:
        return XH_BUZZ_SIZE - from_middle;
    case XH_ORDER_INWARD:
        return from_middle;
    default:
        return unblocked_through(now, cell);
    }
}

static xh_cells next_on_line(const turn *now, int line, xh_order order) {
    if (order == XH_ORDER_ANY) {
        return xh_cells_and(now->lines->sets[line], now->playable);
    }
    leaders best = {0};
    for (int place = 0; place < now->lines->length; place++) {
        int cell = now->lines->cells[line][place];
        if (xh_cells_has(now->playable, cell)) {
            offer(&best, xh_cells_only(cell), rank_in_order(now, order, cell, place));
        }
    }
    return best.cells;
}

/* A line's rank above a random number above its index: the highest key is any of the best lines.
 * This runs millions of times a game, and keys need no branches. 0 is the key of no line. */
static uint32_t key_of(int line, int rank, uint32_t salt) {
    uint32_t mixed = ((uint32_t)line + salt) * 0x9e3779b1U;
    mixed = (mixed ^ mixed >> 15) * 0x85ebca6bU;
    return (uint32_t)(rank + 1) << 24 | (mixed >> 16) << 8 | (uint32_t)line;
}

static uint32_t higher(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static int line_of(uint32_t key) {
    return key == 0 ? XH_NO_LINE : (int)(key & 0xff);
}

static int line_to_attack(const turn *now) {
    const xh_tally *tallies = now->mind->tallies;
    if (now->style->target != XH_NO_LINE && tallies[now->style->target].enemy == 0) {
        return now->style->target;
    }
    int most = 0;
    for (int line = 0; line < now->lines->count; line++) {
        most = xh_max(most, tallies[line].own * (tallies[line].enemy == 0));
    }
    uint32_t salt = (uint32_t)xh_random_next(now->random);
    uint32_t best = 0;
    for (int line = 0; line < now->lines->count; line++) {
        if (tallies[line].own == most && tallies[line].enemy == 0) {
            best = higher(best, key_of(line, suits_taste(now, line), salt));
        }
    }
    return line_of(best);
}

static int line_to_block(const turn *now) {
    const xh_tally *tallies = now->mind->tallies;
    uint32_t salt = (uint32_t)xh_random_next(now->random);
    uint32_t best = 0;
    for (int line = 0; line < now->lines->count; line++) {
        best = higher(best, key_of(line, tallies[line].enemy, salt) * (tallies[line].own == 0));
    }
    return line_of(best);
}

static xh_cells best_by_sum(const turn *now, const int *line_values) {
    int sums[XH_BUZZ_CELLS] = {0};
    for (int line = 0, length = now->lines->length; line < now->lines->count; line++) {
        for (int i = 0, value = line_values[line]; value != 0 && i < length; i++) {
            sums[now->lines->cells[line][i]] += value;
        }
    }
    for (xh_cells known = xh_cells_outside(now->playable); xh_cells_any(known);) {
        sums[xh_cells_pop(&known)] = -1;
    }
    int most = 0;
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        most = xh_max(most, sums[cell]);
    }
    xh_cells best = {0};
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        if (sums[cell] == most) {
            xh_cells_add(&best, cell);
        }
    }
    return best;
}

/* With a `greed` of 0 it only blocks. */
static xh_cells sum_choices(const turn *now, int greed) {
    int values[XH_BUZZ_MAX_LINES];
    int fullest = now->style->wary ? line_to_attack(now) : XH_NO_LINE;
    uint32_t salt = (uint32_t)xh_random_next(now->random);
    int weight = greed > 0 ? greed + now->mind->buzzes : 0;
    for (int line = 0; line < now->lines->count; line++) {
        int own = now->mind->tallies[line].own;
        int enemy = now->mind->tallies[line].enemy;
        int whim = (own == 0 && greed > 0) * (int)(key_of(line, 0, salt) >> 8 & 3);
        int gain = weight * (own + 1 == now->lines->length ? 5000 : 2 * own + 1) + whim;
        values[line] = (own == 0) * (6 * enemy * enemy + 30) + (enemy == 0) * gain;
    }
    if (fullest != XH_NO_LINE && now->mind->tallies[fullest].own > 0) {
        values[fullest] /= 3;
    }
    return best_by_sum(now, values);
}

/* Careless of the diagonals while many lines are left, as one who plans nine marks ahead seems. */
static xh_cells scatter_choices(const turn *now, int line) {
    int left = now->lines->count - now->mind->blocked;
    leaders best = {0};
    for (int place = 0; place < now->lines->length; place++) {
        int cell = now->lines->cells[line][place];
        if (xh_cells_has(now->playable, cell)) {
            int enough = left > now->lines->count / 2 ? now->lines->count / 10 : XH_BUZZ_MAX_LINES;
            offer(&best, xh_cells_only(cell), xh_min(unblocked_through(now, cell), enough));
        }
    }
    return best.cells;
}

static xh_cells block_choices(const turn *now, int line) {
    switch ((xh_guard)now->style->guard) {
    case XH_GUARD_CROSSING:
        return next_on_line(now, line, XH_ORDER_BLOCKING);
    case XH_GUARD_SCATTER:
        return scatter_choices(now, line);
    case XH_GUARD_GREEDY:
        return sum_choices(now, 0);
    default:
        return next_on_line(now, line, XH_ORDER_ANY);
    }
}

static int attack_percent(const turn *now) {
    if (now->mind->buzzes > 0) {
        return now->style->stung_attack;
    }
    return now->mind->turns < now->style->opening ? now->style->early_attack
                                                  : now->style->late_attack;
}

static xh_cells attack_or_block(const turn *now) {
    const xh_style *style = now->style;
    bool attacks = xh_percent_chance(now->random, attack_percent(now));
    bool watchful = style->alarm > 0 && xh_cells_any(now->mind->enemy);
    int suspect = !attacks || watchful ? line_to_block(now) : XH_NO_LINE;
    if (suspect != XH_NO_LINE && (!attacks || now->mind->tallies[suspect].enemy >= style->alarm)) {
        return block_choices(now, suspect);
    }
    int line = line_to_attack(now);
    if (line != XH_NO_LINE) {
        return next_on_line(now, line, (xh_order)style->order);
    }
    suspect = line_to_block(now);
    return suspect != XH_NO_LINE ? block_choices(now, suspect) : now->playable;
}

xh_cells xh_style_choices(const xh_style *style, const xh_mind *mind, const xh_lines *lines,
                          xh_random *random) {
    turn now = {style, mind, lines, xh_mind_playable(mind), random};
    if (style->wander == 100) {
        return now.playable;
    }
    xh_cells choices = style->greed > 0 ? sum_choices(&now, style->greed) : attack_or_block(&now);
    return xh_cells_any(choices) ? choices : now.playable;
}

void xh_style_buzzed(xh_style *style, const xh_mind *mind, const xh_lines *lines,
                     xh_random *random) {
    if (!style->restarts || style->greed > 0 ||
        (style->target != XH_NO_LINE && mind->tallies[style->target].enemy == 0)) {
        return;
    }
    uint32_t salt = (uint32_t)xh_random_next(random);
    uint32_t best = 0;
    for (int line = 0; line < lines->count; line++) {
        best = higher(best, key_of(line, 0, salt) * (mind->tallies[line].enemy == 0));
    }
    style->target = (int16_t)line_of(best);
}
