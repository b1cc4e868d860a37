#include "trunk.h"

#include "base/memory.h"
#include "base/pages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The blocks have a margin of empty ones, so that every region has four. */
enum { ACROSS = XH_BLOCKS_ACROSS + 2, BLOCKS = ACROSS * ACROSS, MOST_ROWS = 2 * XH_LINE_CODES };

typedef float features[XH_FEATURES];

/* Line codes that look alike, mirrored or with the colours exchanged, share a row. */
typedef struct {
    xh_line_rows halves[2];
    int restricted_half; /* -1 for none */
} row_source;

struct trunk {
    features rows[MOST_ROWS], row_gradients[MOST_ROWS];
    features cells[XH_POINTS], blocks[BLOCKS], block_gradients[BLOCKS];
    features regions[BLOCKS]; /* each is known by its first block */
    features empty_blocks[2][BLOCKS], empty_gradients[2][BLOCKS]; /* by turn */
    features thresholds, threshold_gradients;
    row_source sources[MOST_ROWS];
    uint16_t row_of[2][XH_LINE_CODES]; /* by turn */
    int row_count, across;
    uint8_t block_of[XH_POINTS];
    xh_point_list vacant;
    const xh_board *empty;
};

static void number_rows(trunk *t) {
    bool renju = t->empty->patterns->rule == XH_RENJU;
    xh_line_rows(*rows)[2] = xh_allocate(XH_LINE_CODES, sizeof *rows);
    uint16_t(*numbers)[XH_LINE_VIEWS][2] = xh_allocate(XH_LINE_VIEWS, sizeof *numbers);
    xh_network_rows(rows);
    for (int i = 0; i < 2 * XH_LINE_CODES; i++) {
        int code = i / 2;
        int turn = i % 2;
        xh_line_rows mover = rows[code][turn];
        uint16_t *number = &numbers[mover.own][mover.other][renju && turn];
        if (!*number) {
            t->sources[t->row_count] = (row_source){{mover, rows[code][!turn]}, renju ? turn : -1};
            *number = (uint16_t)++t->row_count;
        }
        t->row_of[turn][code] = (uint16_t)(*number - 1);
    }
    free(numbers);
    free(rows);
}

trunk *trunk_create(const xh_board *empty) {
    trunk *t = xh_pages_take(sizeof *t);
    t->empty = empty;
    t->across = xh_blocks_in(empty->width) + 2;
    number_rows(t);
    for (int i = 0; i < empty->width * empty->height; i++) {
        xh_spot spot = {i % empty->width, i / empty->width};
        t->block_of[xh_point_at(spot)] =
            (uint8_t)((spot.y / XH_BLOCK_SIDE + 1) * t->across + spot.x / XH_BLOCK_SIDE + 1);
    }
    return t;
}

void trunk_destroy(trunk *t) {
    xh_pages_return(t, sizeof *t);
}

static size_t block_bytes(const trunk *t) {
    return (size_t)(t->across * t->across) * sizeof(features);
}

static void list_vacant(trunk *t, const xh_board *board) {
    int count = 0;
    for (int y = XH_MARGIN; y < XH_MARGIN + board->height; y++) {
        for (uint32_t bits = board->inside_rows[y] & ~board->stone_rows[y]; bits;
             bits &= bits - 1) {
            t->vacant.points[count++] = (uint16_t)(y * XH_STRIDE + xh_lowest_bit(bits));
        }
    }
    t->vacant.count = count;
}

static inline void add_cell(const float *restrict a, const float *restrict b,
                            const float *restrict c, const float *restrict d, float *restrict cell,
                            float *restrict block) {
    for (int i = 0; i < XH_FEATURES; i++) {
        float sum = a[i] + b[i] + c[i] + d[i];
        cell[i] = sum > 0 ? sum : 0;
        block[i] += cell[i];
    }
}

static void add_cells(trunk *t, const xh_board *board, int turn, features *blocks) {
    const uint16_t *row_of = t->row_of[turn];
    list_vacant(t, board);
    for (int i = 0; i < t->vacant.count; i++) {
        int point = t->vacant.points[i];
        const uint16_t *codes = board->lines[point].codes;
        add_cell(t->rows[row_of[codes[0]]], t->rows[row_of[codes[1]]], t->rows[row_of[codes[2]]],
                 t->rows[row_of[codes[3]]], t->cells[point], blocks[t->block_of[point]]);
    }
}

/* Rows are rounded as the engine will round them, since their errors add up over many cells. */
static void load_row(const named_parameters *w, xh_line_rows from, bool restricted,
                     float *restrict row) {
    for (int i = 0; i < XH_CHANNELS; i++) {
        float sum = w->own[from.own][i] + w->other[from.other][i] + w->shapes[from.shapes][i] +
                    (float)restricted * w->restricted[from.shapes][i];
        row[i] = rintf(sum * XH_FEATURE_ONE) / XH_FEATURE_ONE;
    }
}

void trunk_load(trunk *t, const named_parameters *weights) {
    for (int half = 0; half < 2; half++) {
        for (int row = 0; row < t->row_count; row++) {
            const row_source *source = &t->sources[row];
            load_row(weights, source->halves[half], source->restricted_half == half,
                     t->rows[row] + half * XH_CHANNELS);
        }
        memcpy(t->thresholds + half * XH_CHANNELS, weights->thresholds, sizeof weights->thresholds);
    }
    for (int turn = XH_BLACK; turn <= XH_WHITE; turn++) {
        memset(t->empty_blocks[turn], 0, block_bytes(t));
        memset(t->empty_gradients[turn], 0, block_bytes(t));
        add_cells(t, t->empty, turn, t->empty_blocks[turn]);
    }
    memset(t->row_gradients, 0, (size_t)t->row_count * sizeof(features));
    memset(t->threshold_gradients, 0, sizeof(features));
}

/* Puts in each feature's place the one that is `by` places on. */
static inline void rotate(const float *restrict from, int by, float *restrict to) {
    memcpy(to, from + by, (size_t)(XH_FEATURES - by) * sizeof *to);
    memcpy(to + XH_FEATURES - by, from, (size_t)by * sizeof *to);
}

static inline void pool_region(trunk *t, int block, float *restrict totals) {
    const float *upper = (const float *)(t->blocks + block);
    const float *lower = (const float *)(t->blocks + block + t->across);
    features sums, partners;
    for (int i = 0; i < XH_FEATURES; i++) {
        sums[i] = upper[i] + upper[XH_FEATURES + i] + lower[i] + lower[XH_FEATURES + i];
    }
    rotate(sums, XH_PARTNER, partners);
    for (int i = 0; i < XH_FEATURES; i++) {
        float excess = fmaxf(sums[i], t->thresholds[i]) - fmaxf(0, t->thresholds[i]);
        totals[i] += excess / XH_EXCESS_DIVISOR;
        totals[XH_FEATURES + i] += sums[i] * partners[i] / XH_PRODUCT_DIVISOR;
    }
    memcpy(t->regions[block], sums, sizeof sums);
}

/* The first block of each region in turn. */
static int next_region(const trunk *t, int block) {
    return block + 1 + ((block + 2) % t->across == 0);
}

static int regions_end(const trunk *t) {
    return t->across * (t->across - 1);
}

void trunk_forward(trunk *t, const xh_board *board, float *inputs) {
    int turn = xh_board_turn(board);
    float totals[XH_TOTALS] = {0};
    memset(t->blocks, 0, block_bytes(t));
    add_scaled((float *)t->blocks, (float *)t->empty_blocks[turn], -1,
               t->across * t->across * XH_FEATURES);
    add_cells(t, board, turn, t->blocks);
    for (int block = 0; block < regions_end(t); block = next_region(t, block)) {
        pool_region(t, block, totals);
    }
    memcpy(inputs, totals, sizeof totals);
}

const float *trunk_cell(const trunk *t, int point) {
    return t->cells[point];
}

xh_line_rows trunk_rows(const trunk *t, int code, int colour) {
    return t->sources[t->row_of[colour][code]].halves[0];
}

static inline void backward_cell(trunk *t, const uint16_t *codes, int turn, const float *cell,
                                 const float *from_block, const float *query, float from_rating) {
    features gradient;
    for (int i = 0; i < XH_FEATURES; i++) {
        float sum = from_block[i] + from_rating * query[i];
        gradient[i] = cell[i] > 0 ? sum : 0;
    }
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        add_scaled(t->row_gradients[t->row_of[turn][codes[direction]]], gradient, 1, XH_FEATURES);
    }
}

static void backward_region(trunk *t, int block, const float *restrict input_gradient) {
    const float *sums = t->regions[block];
    features partners, to_partners, gradient;
    rotate(sums, XH_PARTNER, partners);
    for (int i = 0; i < XH_FEATURES; i++) {
        to_partners[i] = input_gradient[XH_FEATURES + i] * sums[i] / XH_PRODUCT_DIVISOR;
    }
    rotate(to_partners, XH_FEATURES - XH_PARTNER, gradient);
    for (int i = 0; i < XH_FEATURES; i++) {
        float whole = input_gradient[i] / XH_EXCESS_DIVISOR;
        float passed = sums[i] > t->thresholds[i] ? whole : 0;
        gradient[i] += passed + input_gradient[XH_FEATURES + i] * partners[i] / XH_PRODUCT_DIVISOR;
        t->threshold_gradients[i] += (t->thresholds[i] > 0 ? 0 : whole) - passed;
    }
    for (int corner = 0; corner < 4; corner++) {
        add_scaled(t->block_gradients[block + corner / 2 * t->across + corner % 2], gradient, 1,
                   XH_FEATURES);
    }
}

void trunk_backward(trunk *t, const xh_board *board, const float *input_gradient,
                    const float *query, const float rating_gradients[XH_POINTS]) {
    int turn = xh_board_turn(board);
    memset(t->block_gradients, 0, block_bytes(t));
    for (int block = 0; block < regions_end(t); block = next_region(t, block)) {
        backward_region(t, block, input_gradient);
    }
    add_scaled((float *)t->empty_gradients[turn], (float *)t->block_gradients, -1,
               t->across * t->across * XH_FEATURES);
    for (int i = 0; i < t->vacant.count; i++) {
        int point = t->vacant.points[i];
        backward_cell(t, board->lines[point].codes, turn, t->cells[point],
                      t->block_gradients[t->block_of[point]], query, rating_gradients[point]);
    }
}

static void backward_empty(trunk *t, int turn) {
    static const features no_query;
    add_cells(t, t->empty, turn, t->blocks);
    for (int i = 0; i < t->vacant.count; i++) {
        int point = t->vacant.points[i];
        backward_cell(t, t->empty->lines[point].codes, turn, t->cells[point],
                      t->empty_gradients[turn][t->block_of[point]], no_query, 0);
    }
}

void trunk_gather(trunk *t, named_parameters *gradients) {
    backward_empty(t, XH_BLACK);
    backward_empty(t, XH_WHITE);
    for (int half = 0; half < 2; half++) {
        for (int row = 0; row < t->row_count; row++) {
            xh_line_rows to = t->sources[row].halves[half];
            const float *from = t->row_gradients[row] + half * XH_CHANNELS;
            add_scaled(gradients->own[to.own], from, 1, XH_CHANNELS);
            add_scaled(gradients->other[to.other], from, 1, XH_CHANNELS);
            add_scaled(gradients->shapes[to.shapes], from, 1, XH_CHANNELS);
            if (t->sources[row].restricted_half == half) {
                add_scaled(gradients->restricted[to.shapes], from, 1, XH_CHANNELS);
            }
        }
        add_scaled(gradients->thresholds, t->threshold_gradients + half * XH_CHANNELS, 1,
                   XH_CHANNELS);
    }
}
