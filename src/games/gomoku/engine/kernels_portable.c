/* Plain C, in a form that compilers turn into the vector code that every processor has. */
#include "games/gomoku/engine/kernels.h"

#include <string.h>

#define KERNEL static inline
#define KERNEL_NAME "portable"

enum { LANES = 8 };

typedef struct {
    int16_t at[LANES];
} lanes;

typedef uint32_t wide;

KERNEL lanes load(const int16_t *from) {
    lanes a;
    memcpy(a.at, from, sizeof a.at);
    return a;
}

KERNEL void store(int16_t *to, lanes a) {
    memcpy(to, a.at, sizeof a.at);
}

KERNEL lanes add(lanes a, lanes b) {
    for (int i = 0; i < LANES; i++) {
        a.at[i] = (int16_t)(a.at[i] + b.at[i]);
    }
    return a;
}

KERNEL lanes subtract(lanes a, lanes b) {
    for (int i = 0; i < LANES; i++) {
        a.at[i] = (int16_t)(a.at[i] - b.at[i]);
    }
    return a;
}

KERNEL lanes zero(void) {
    return (lanes){{0}};
}

KERNEL lanes larger(lanes a, lanes b) {
    for (int i = 0; i < LANES; i++) {
        a.at[i] = (int16_t)(a.at[i] > b.at[i] ? a.at[i] : b.at[i]);
    }
    return a;
}

KERNEL lanes quadrupled(lanes a) {
    return add(add(a, a), add(a, a));
}

/* By the product's two halves, so that no lane needs more than 16 bits. */
KERNEL lanes high_product(lanes a, lanes b) {
    for (int i = 0; i < LANES; i++) {
        int16_t high = (int16_t)(a.at[i] * b.at[i] >> 16);
        uint16_t low = (uint16_t)(a.at[i] * b.at[i]);
        a.at[i] = (int16_t)(2 * high + (((low >> 14) + 1) >> 1));
    }
    return a;
}

KERNEL lanes partners(lanes a, lanes next) {
    (void)a;
    return next;
}

KERNEL wide wide_zero(void) {
    return 0;
}

KERNEL wide multiply_add(wide sum, lanes a, lanes b) {
    for (int i = 0; i < LANES; i++) {
        sum += (uint32_t)(a.at[i] * b.at[i]);
    }
    return sum;
}

/* One long loop, so that the lanes are totalled once and not at every step. */
#define KERNEL_HAS_ROW_PRODUCT
KERNEL wide row_product(const int16_t *row, const int16_t *input, int columns) {
    int32_t sum = 0;
    for (int i = 0; i < columns; i++) {
        sum = (int32_t)((uint32_t)sum + (uint32_t)(row[i] * input[i]));
    }
    return (wide)sum;
}

KERNEL int32_t total(wide sum) {
    return (int32_t)sum;
}

KERNEL void store_four_totals(int32_t *to, wide a, wide b, wide c, wide d) {
    to[0] = total(a);
    to[1] = total(b);
    to[2] = total(c);
    to[3] = total(d);
}

#include "games/gomoku/engine/kernel_loops.h"

const xh_kernels *xh_portable_kernels(void) {
    return &kernels;
}
