/* The loops of kernels.h, written once for every instruction set. The including file defines:
 *
 *   KERNEL, KERNEL_NAME     how its functions are declared, and the set's name
 *   LANES, lanes            a vector of 16-bit numbers: load, store, zero, add, subtract, larger,
 *                           quadrupled, high_product (a * b / 2^15, rounded), and partners (the
 *                           lanes from XH_PARTNER places into one vector on into the next)
 *   wide                    32-bit partial sums: wide_zero, multiply_add, total, store_four_totals
 *   KERNEL_HAS_ROW_PRODUCT  only if it brings its own row_product
 *
 * and gets the constant `kernels`. */
#ifndef XH_GOMOKU_ENGINE_KERNEL_LOOPS_H
#define XH_GOMOKU_ENGINE_KERNEL_LOOPS_H

#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/kernels.h"

enum { VECTORS = XH_FEATURES / LANES };

KERNEL lanes positive_part(lanes a) {
    return larger(a, zero());
}

KERNEL lanes part(const xh_features *features, int vector) {
    return load(features->values + vector * LANES);
}

KERNEL lanes cell_part(const xh_features *lines, const uint16_t *codes, int vector) {
    return add(add(part(&lines[codes[0]], vector), part(&lines[codes[1]], vector)),
               add(part(&lines[codes[2]], vector), part(&lines[codes[3]], vector)));
}

KERNEL void copy_blocks(const xh_board *board, const xh_blocks *from, xh_blocks *to) {
    int rows = xh_blocks_in(board->height);
    int columns = xh_blocks_in(board->width);
    for (int column = 0; column < columns; column++) {
        for (int i = column; i < rows * XH_BLOCKS_ACROSS; i += XH_BLOCKS_ACROSS) {
            for (int v = 0; v < VECTORS; v++) {
                store(to->sums[i].values + v * LANES, part(&from->sums[i], v));
            }
        }
    }
}

/* The codes are copied first: as far as the compiler knows, each store could change them. */
KERNEL void advance(const xh_line_table *table, const xh_board *board, const xh_blocks *before,
                    xh_blocks *after) {
    const xh_features *lines = table->features;
    const xh_summary *now = xh_board_now(board);
    int last = now->last;
    int colour = !now->turn;
    copy_blocks(board, before, after);
    xh_features *block = &after->sums[table->block_of[last]];
    for (int v = 0; v < VECTORS; v++) {
        lanes lost = positive_part(cell_part(lines, board->lines[last].codes, v));
        store(block->values + v * LANES, subtract(part(block, v), lost));
    }
    for (uint32_t seers = now->vacant_seers; seers; seers &= seers - 1) {
        unsigned seer = (unsigned)xh_lowest_bit(seers);
        int point = last + xh_seers[seer].offset;
        const uint16_t *cell = board->lines[point].codes;
        const uint16_t codes[XH_DIRECTIONS] = {cell[0], cell[1], cell[2], cell[3]};
        const xh_features *new_line = &lines[cell[seer / XH_LINE_SEERS]];
        const xh_features *old_line = new_line - (xh_seers[seer].code_step << colour);
        block = &after->sums[table->block_of[point]];
        for (int v = 0; v < VECTORS; v++) {
            lanes is = cell_part(lines, codes, v);
            lanes was = add(subtract(is, part(new_line, v)), part(old_line, v));
            lanes change = subtract(positive_part(is), positive_part(was));
            store(block->values + v * LANES, add(part(block, v), change));
        }
    }
}

typedef struct {
    lanes thresholds[VECTORS], excess[VECTORS], products[VECTORS];
} pooling;

/* The factors are raised so that little of their product is rounded away. */
KERNEL void pool_region(pooling *p, const lanes *left, const lanes *right) {
    lanes raised[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        lanes sum = add(left[v], right[v]);
        p->excess[v] = add(p->excess[v], larger(sum, p->thresholds[v]));
        raised[v] = quadrupled(sum);
    }
    for (int v = 0; v < VECTORS; v++) {
        lanes others = partners(raised[v], raised[(v + 1) % VECTORS]);
        p->products[v] = add(p->products[v], high_product(raised[v], others));
    }
}

/* Adds the regions that two rows of blocks make. */
KERNEL void pool_rows(pooling *p, const xh_features *upper, const xh_features *lower, int columns) {
    lanes left[VECTORS], right[VECTORS], beyond[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        left[v] = beyond[v] = zero();
    }
    for (int column = 0; column < columns; column++) {
        for (int v = 0; v < VECTORS; v++) {
            right[v] = add(part(&upper[column], v), part(&lower[column], v));
        }
        pool_region(p, left, right);
        for (int v = 0; v < VECTORS; v++) {
            left[v] = right[v];
        }
    }
    pool_region(p, left, beyond);
}

KERNEL void pool(const xh_blocks *blocks, int rows, int columns, const xh_features *thresholds,
                 xh_features *excess, xh_features *products) {
    static const xh_features beyond[XH_BLOCKS_ACROSS];
    int16_t regions = (int16_t)((rows + 1) * (columns + 1));
    xh_features empty;
    for (int i = 0; i < XH_FEATURES; i++) {
        empty.values[i] = (int16_t)(regions * xh_max(thresholds->values[i], 0));
    }
    pooling p;
    for (int v = 0; v < VECTORS; v++) {
        p.thresholds[v] = part(thresholds, v);
        p.excess[v] = subtract(zero(), part(&empty, v));
        p.products[v] = zero();
    }
    const xh_features *upper = beyond;
    for (int row = 0; row <= rows; row++) {
        const xh_features *lower = row < rows ? &blocks->sums[row * XH_BLOCKS_ACROSS] : beyond;
        pool_rows(&p, upper, lower, columns);
        upper = lower;
    }
    for (int v = 0; v < VECTORS; v++) {
        store(excess->values + v * LANES, p.excess[v]);
        store(products->values + v * LANES, p.products[v]);
    }
    for (int i = 0; i < XH_FEATURES; i++) {
        int16_t most = INT16_MAX / 4, least = INT16_MIN / 4, total = products->values[i];
        products->values[i] = (int16_t)(4 * (total > most ? most : total < least ? least : total));
    }
}

#ifndef KERNEL_HAS_ROW_PRODUCT
KERNEL wide row_product(const int16_t *row, const int16_t *input, int columns) {
    wide sum = wide_zero();
    for (int i = 0; i < columns; i += LANES) {
        sum = multiply_add(sum, load(row + i), load(input + i));
    }
    return sum;
}
#endif

KERNEL void multiply(const int16_t *restrict matrix, const int16_t *restrict input, int rows,
                     int columns, int32_t *restrict sums) {
    for (int row = 0; row < rows; row += 4, matrix += 4 * columns) {
        store_four_totals(sums + row, row_product(matrix, input, columns),
                          row_product(matrix + columns, input, columns),
                          row_product(matrix + 2 * columns, input, columns),
                          row_product(matrix + 3 * columns, input, columns));
    }
}

/* Scales sums to 256 for 1, adds the biases and cuts at `floor`. */
KERNEL void activate(const int32_t *restrict sums, int count, int shift,
                     const int16_t *restrict biases, int16_t floor, int16_t *restrict out) {
    for (int i = 0; i < count; i++) {
        int16_t sum = (int16_t)((int16_t)(sums[i] >> shift) + (biases[i] >> 2));
        out[i] = sum > floor ? sum : floor;
    }
}

KERNEL void think(const xh_head *head, const int16_t *input, int16_t *first, int16_t *second) {
    int32_t sums[XH_FIRST_WIDTH];
    multiply((const int16_t *)head->first, input, XH_FIRST_WIDTH, XH_INPUTS, sums);
    activate(sums, XH_FIRST_WIDTH, 13, head->first_bias, 0, first);
    multiply((const int16_t *)head->second, first, XH_SECOND_WIDTH, XH_FIRST_WIDTH, sums);
    activate(sums, XH_SECOND_WIDTH, 10, head->second_bias, 0, second);
}

KERNEL void ask(const xh_head *head, const int16_t *first, xh_features *query) {
    int32_t sums[XH_FEATURES];
    multiply((const int16_t *)head->query, first, XH_FEATURES, XH_FIRST_WIDTH, sums);
    activate(sums, XH_FEATURES, 10, head->query_bias, INT16_MIN, query->values);
}

KERNEL wide cell_product(const xh_features *lines, const xh_lines *cell, const lanes *asked) {
    wide sum = wide_zero();
    for (int v = 0; v < VECTORS; v++) {
        sum = multiply_add(sum, positive_part(cell_part(lines, cell->codes, v)), asked[v]);
    }
    return sum;
}

KERNEL void match(const xh_line_table *table, const xh_board *board, const xh_features *query,
                  const xh_point_list *moves, int32_t *products) {
    const xh_features *lines = table->features;
    lanes asked[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        asked[v] = part(query, v);
    }
    const xh_lines *cells = board->lines;
    const uint16_t *points = moves->points;
    int count = moves->count;
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        store_four_totals(products + i, cell_product(lines, &cells[points[i]], asked),
                          cell_product(lines, &cells[points[i + 1]], asked),
                          cell_product(lines, &cells[points[i + 2]], asked),
                          cell_product(lines, &cells[points[i + 3]], asked));
    }
    for (; i < count; i++) {
        products[i] = total(cell_product(lines, &cells[points[i]], asked));
    }
}

/* The next two are plain loops, which the compiler turns into the set's vector code. */

KERNEL int32_t best_below(const int32_t *ranks, int blocks, int32_t limit) {
    int32_t best = 0;
    for (int i = 0; i < blocks * XH_RANK_BLOCK; i++) {
        best = xh_max(best, (ranks[i] - XH_NO_RANK) & -(ranks[i] < limit));
    }
    return best + XH_NO_RANK;
}

KERNEL uint32_t sum_chances(const int32_t *ranks, int blocks, int32_t top) {
    enum { LIKELY_GAP = 7 * XH_BIT };
    uint32_t sum = 0;
    for (int i = 0; i < blocks * XH_RANK_BLOCK; i++) {
        int gap = (top >> 10) - (ranks[i] >> 10);
        sum += xh_halved(gap) & -(uint32_t)(gap <= LIKELY_GAP);
    }
    return sum;
}

static const xh_kernels kernels = {KERNEL_NAME, advance, pool,       think,
                                   ask,         match,   best_below, sum_chances};

#endif
