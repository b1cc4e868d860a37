/* The loops of kernels.h, written once for every instruction set. The including file defines:
 *
 *   KERNEL, KERNEL_NAME     how its functions are declared, and the set's name
 *   LANES, lanes            a vector of 16-bit numbers: load, store, add, subtract, positive_part
 *   wide                    32-bit partial sums: wide_zero, multiply_add, total, store_four_totals
 *
 * and gets the constant `kernels`. */
#ifndef XH_GOMOKU_ENGINE_KERNEL_LOOPS_H
#define XH_GOMOKU_ENGINE_KERNEL_LOOPS_H

#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/kernels.h"

enum { VECTORS = XH_FEATURES / LANES };

KERNEL lanes line_part(const xh_features *lines, unsigned code, int vector) {
    return load(lines[code].values + vector * LANES);
}

KERNEL lanes cell_part(const xh_features *lines, const xh_lines *cell, int vector) {
    const uint16_t *codes = cell->codes;
    return add(add(line_part(lines, codes[0], vector), line_part(lines, codes[1], vector)),
               add(line_part(lines, codes[2], vector), line_part(lines, codes[3], vector)));
}

KERNEL void advance(const xh_features *lines, const xh_board *board, const xh_features *before,
                    xh_features *after) {

    const xh_lines *taken = &board->lines[xh_board_now(board)->last];
    lanes totals[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        lanes lost = positive_part(cell_part(lines, taken, v));
        totals[v] = subtract(load(before->values + v * LANES), lost);
    }
    for (uint32_t seers = xh_board_now(board)->vacant_seers; seers; seers &= seers - 1) {
        xh_change change = xh_board_change(board, seers);
        for (int v = 0; v < VECTORS; v++) {
            lanes is = cell_part(lines, change.lines, v);
            lanes was = add(subtract(is, line_part(lines, change.new_code, v)),
                            line_part(lines, change.old_code, v));
            totals[v] = add(totals[v], subtract(positive_part(is), positive_part(was)));
        }
    }
    for (int v = 0; v < VECTORS; v++) {
        store(after->values + v * LANES, totals[v]);
    }
}

KERNEL wide row_product(const int16_t *row, const int16_t *input, int columns) {
    wide sum = wide_zero();
    for (int i = 0; i < columns; i += LANES) {
        sum = multiply_add(sum, load(row + i), load(input + i));
    }
    return sum;
}

KERNEL void multiply(const int16_t *matrix, const int16_t *input, int rows, int columns,
                     int32_t *sums) {
    for (int row = 0; row < rows; row += 4, matrix += 4 * columns) {
        store_four_totals(sums + row, row_product(matrix, input, columns),
                          row_product(matrix + columns, input, columns),
                          row_product(matrix + 2 * columns, input, columns),
                          row_product(matrix + 3 * columns, input, columns));
    }
}

KERNEL void multiply_features(const int16_t *matrix, const int16_t *input, int32_t *sums) {
    multiply(matrix, input, XH_HIDDEN, XH_FEATURES, sums);
}

KERNEL void multiply_hidden(const int16_t *matrix, const int16_t *input, int rows, int32_t *sums) {
    multiply(matrix, input, rows, XH_HIDDEN, sums);
}

KERNEL wide cell_product(const xh_features *lines, const xh_lines *cell, const lanes *asked) {
    wide sum = wide_zero();
    for (int v = 0; v < VECTORS; v++) {
        sum = multiply_add(sum, positive_part(cell_part(lines, cell, v)), asked[v]);
    }
    return sum;
}

KERNEL void match(const xh_features *lines, const xh_board *board, const xh_features *query,
                  const xh_point_list *moves, int32_t *products) {
    lanes asked[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        asked[v] = load(query->values + v * LANES);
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

static const xh_kernels kernels = {KERNEL_NAME, advance,    multiply_features, multiply_hidden,
                                   match,       best_below, sum_chances};

#endif
