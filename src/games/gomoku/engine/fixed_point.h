/* Logarithms in whole numbers, so that a search is the same on every machine. */
#ifndef XH_GOMOKU_ENGINE_FIXED_POINT_H
#define XH_GOMOKU_ENGINE_FIXED_POINT_H

#include <stdint.h>

enum { XH_BIT = 64 }; /* the unit of logarithms: one doubling */

/* The base-2 logarithm of a positive number, linear between powers of two. */
static inline int xh_log2(uint32_t value) {
#if defined(__GNUC__)
    int whole = 31 - __builtin_clz(value);
#else
    int whole = 0;
    while (value >> whole > 1) {
        whole++;
    }
#endif
    return whole * XH_BIT + (int)(((uint64_t)value * XH_BIT >> whole) - XH_BIT);
}

/* 2^16, halved `halvings` / XH_BIT times. `halvings` is not negative. */
static inline uint32_t xh_halved(int halvings) {
    uint32_t amount = halvings < 17 * XH_BIT ? (uint32_t)halvings : 17 * XH_BIT;
    return (65536 - amount % XH_BIT * (32768 / XH_BIT)) >> (amount / XH_BIT);
}

#endif
