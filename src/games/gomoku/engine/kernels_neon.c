#include "games/gomoku/engine/kernels.h"

/* Every 64-bit ARM processor has NEON. */
#if defined(__aarch64__) || defined(_M_ARM64)

#include <arm_neon.h>

#define KERNEL static inline
#define KERNEL_NAME "NEON"

enum { LANES = 8 };

typedef int16x8_t lanes;
typedef int32x4_t wide;

KERNEL lanes load(const int16_t *from) {
    return vld1q_s16(from);
}

KERNEL void store(int16_t *to, lanes a) {
    vst1q_s16(to, a);
}

KERNEL lanes add(lanes a, lanes b) {
    return vaddq_s16(a, b);
}

KERNEL lanes subtract(lanes a, lanes b) {
    return vsubq_s16(a, b);
}

KERNEL lanes zero(void) {
    return vdupq_n_s16(0);
}

KERNEL lanes larger(lanes a, lanes b) {
    return vmaxq_s16(a, b);
}

KERNEL lanes quadrupled(lanes a) {
    return vshlq_n_s16(a, 2);
}

/* The instruction made for this saturates where the other sets wrap. */
KERNEL lanes high_product(lanes a, lanes b) {
    int16x4_t low = vrshrn_n_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), 15);
    return vrshrn_high_n_s32(low, vmull_high_s16(a, b), 15);
}

KERNEL lanes partners(lanes a, lanes next) {
    (void)a;
    return next;
}

KERNEL wide wide_zero(void) {
    return vdupq_n_s32(0);
}

KERNEL wide multiply_add(wide sum, lanes a, lanes b) {
    return vmlal_high_s16(vmlal_s16(sum, vget_low_s16(a), vget_low_s16(b)), a, b);
}

KERNEL int32_t total(wide sum) {
    return vaddvq_s32(sum);
}

KERNEL void store_four_totals(int32_t *to, wide a, wide b, wide c, wide d) {
    vst1q_s32(to, vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d)));
}

#include "games/gomoku/engine/kernel_loops.h"

const xh_kernels *xh_neon_kernels(void) {
    return &kernels;
}

#else

const xh_kernels *xh_neon_kernels(void) {
    return NULL;
}

#endif
