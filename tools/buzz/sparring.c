#include "sparring.h"

#include <stdlib.h>

enum { MIDDLE = XH_BUZZ_SIZE / 2, URGENT = 1 << 20 };

typedef struct {
    xh_lines lines;
    xh_cells own, enemy;
    int turn;        /* its own, from 0 */
    int whims[2];    /* from 0 to 8, fixed for the round */
    bool coin;       /* tossed each turn */
    int heard;       /* the other player's buzzes */
    xh_random *dice; /* for each cell */
} position;

/* A style plays a cell of the highest rank. Its board is turned and flipped anew each round. */
typedef int ranking(const position *at, int x, int y);

static int count_on(const position *at, int line, xh_cells marks) {
    return xh_cells_count(xh_cells_and(at->lines.sets[line], marks));
}

/* Sums 2 to the power of `side`'s marks over the lines through the cell that `other` is not on. */
static int pressure(const position *at, int x, int y, xh_cells side, xh_cells other) {
    int cell = y * XH_BUZZ_SIZE + x;
    int sum = 0;
    for (int i = 0; i < at->lines.through_count[cell]; i++) {
        int line = at->lines.through[cell][i];
        sum += count_on(at, line, other) == 0 ? 1 << count_on(at, line, side) : 0;
    }
    return sum;
}

static int attack(const position *at, int x, int y) {
    return pressure(at, x, y, at->own, at->enemy);
}

static int defence(const position *at, int x, int y) {
    return pressure(at, x, y, at->enemy, at->own);
}

static bool undisturbed(const position *at) {
    return !xh_cells_any(at->enemy);
}

static int reader(const position *at, int x, int y) {
    return -((y + at->whims[0]) % XH_BUZZ_SIZE * XH_BUZZ_SIZE + x);
}

static int spiral(const position *at, int x, int y) {
    int ring = xh_max(abs(x - MIDDLE), abs(y - MIDDLE));
    return at->turn < 9 ? -ring : attack(at, x, y) + 4 * defence(at, x, y);
}

static int cluster(const position *at, int x, int y) {
    int near = 0;
    for (xh_cells left = at->own; xh_cells_any(left);) {
        xh_cell mark = xh_buzz_cell(xh_cells_pop(&left));
        near += abs(mark.x - x) <= 1 && abs(mark.y - y) <= 1;
    }
    return at->turn < 7 ? xh_min(near, 1) : attack(at, x, y);
}

static int cross(const position *at, int x, int y) {
    bool wanted = at->turn % 2 == 0 ? x == at->whims[0] : y == at->whims[1];
    return undisturbed(at) && wanted ? URGENT : attack(at, x, y);
}

static int saltire(const position *at, int x, int y) {
    int diagonals = (x == y) + (x + y == XH_BUZZ_SIZE - 1);
    return at->turn < 9 ? diagonals : attack(at, x, y) + 8 * defence(at, x, y);
}

static int prober(const position *at, int x, int y) {
    if (undisturbed(at) && at->turn < 4) {
        return (x == y || x + y == XH_BUZZ_SIZE - 1) * defence(at, x, y);
    }
    return attack(at, x, y) + 64 * (defence(at, x, y) > 3);
}

static int feint(const position *at, int x, int y) {
    int row = (at->whims[0] + (at->turn < 3 ? 0 : 1 + at->whims[1] % 8)) % XH_BUZZ_SIZE;
    return undisturbed(at) && y == row ? URGENT : attack(at, x, y);
}

static int knight(const position *at, int x, int y) {
    bool on_lattice = y == (2 * x + at->whims[0]) % XH_BUZZ_SIZE;
    return on_lattice && at->turn < 9 ? URGENT : attack(at, x, y) + 16 * defence(at, x, y);
}

static int listener(const position *at, int x, int y) {
    return at->heard % 2 == 0 ? attack(at, x, y) : 64 * defence(at, x, y) + attack(at, x, y);
}

static int alternator(const position *at, int x, int y) {
    return at->turn % 3 == 2 ? 1024 * defence(at, x, y) + attack(at, x, y) : attack(at, x, y);
}

static int gambler(const position *at, int x, int y) {
    return (attack(at, x, y) + 3 * defence(at, x, y)) * (8 + xh_random_below(at->dice, 16));
}

static int leaper(const position *at, int x, int y) {
    bool wanted = y == at->whims[0] && undisturbed(at);
    return wanted ? URGENT - (x * 4 + at->whims[1]) % XH_BUZZ_SIZE
                  : attack(at, x, y) + (at->coin ? 32 : 1) * defence(at, x, y);
}

static const struct {
    const char *name;
    ranking *rank;
} styles[SPARRING_STYLES] = {
    {"reader", reader},     {"spiral", spiral},         {"cluster", cluster}, {"cross", cross},
    {"saltire", saltire},   {"prober", prober},         {"feint", feint},     {"knight", knight},
    {"listener", listener}, {"alternator", alternator}, {"gambler", gambler}, {"leaper", leaper},
};

const char *sparring_name(int style) {
    return styles[style].name;
}

static int turned(int cell, int symmetry) {
    int x = cell % XH_BUZZ_SIZE;
    int y = cell / XH_BUZZ_SIZE;
    x = symmetry & 1 ? XH_BUZZ_SIZE - 1 - x : x;
    y = symmetry & 2 ? XH_BUZZ_SIZE - 1 - y : y;
    return symmetry & 4 ? x * XH_BUZZ_SIZE + y : y * XH_BUZZ_SIZE + x;
}

static void look(position *at, const xh_buzz_view *view, int symmetry) {
    xh_seat seat = view->base.status.turn;
    xh_lines_init(&at->lines, view->line_length);
    at->turn = view->base.status.moves / 2;
    at->heard = (view->base.status.moves + 1) / 2 - view->marks[xh_other(seat)];
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        if (view->owners[turned(cell, symmetry)] != XH_NOBODY) {
            xh_cells_add(view->owners[turned(cell, symmetry)] == seat ? &at->own : &at->enemy,
                         cell);
        }
    }
}

static int choose(void *memory, const xh_buzz_view *view, const xh_request *request) {
    const sparring *self = memory;
    uint64_t seed = self->habit != 0 ? self->habit : request->seed;
    xh_random random = {seed};
    position at = {.dice = &random};
    int symmetry = xh_random_below(&random, 8);
    for (int i = 0; i < 2; i++) {
        at.whims[i] = xh_random_below(&random, XH_BUZZ_SIZE);
    }
    look(&at, view, symmetry);
    random = xh_random_stream(seed, (uint64_t)at.turn);
    at.coin = xh_random_below(&random, 2) == 0;
    xh_cells best = {0};
    int best_rank = -URGENT;
    for (xh_cells left = xh_cells_outside(xh_cells_or(at.own, at.enemy)); xh_cells_any(left);) {
        int cell = xh_cells_pop(&left);
        int rank = styles[self->style].rank(&at, cell % XH_BUZZ_SIZE, cell / XH_BUZZ_SIZE);
        if (rank >= best_rank) {
            best = xh_cells_or(rank > best_rank ? (xh_cells){0} : best, xh_cells_only(cell));
            best_rank = rank;
        }
    }
    return turned(xh_cells_pick(best, &random), symmetry);
}

contender sparring_contender(sparring *self) {
    return (contender){choose, self};
}
