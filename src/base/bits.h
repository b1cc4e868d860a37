/* Small integer helpers, with each compiler's own instruction where it has one. */
#ifndef XH_BASE_BITS_H
#define XH_BASE_BITS_H

#include <stdint.h>

static inline int xh_popcount(uint64_t bits) {
#if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
    return __builtin_popcountll(bits);
#else
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
#endif
}

/* `bits` must not be 0. */
static inline int xh_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return xh_popcount(~bits & (bits - 1));
#endif
}

static inline int xh_min(int a, int b) {
    return a < b ? a : b;
}

static inline int xh_max(int a, int b) {
    return a > b ? a : b;
}

static inline int xh_clamp(int value, int low, int high) {
    return xh_max(low, xh_min(value, high));
}

#endif
