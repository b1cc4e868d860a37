#include "games/gomoku/engine/kernels.h"

#if (defined(__GNUC__) && defined(__x86_64__)) || (defined(_M_X64) && !defined(__clang__))

#include <immintrin.h>

#if defined(__GNUC__)
#define KERNEL static inline __attribute__((target("avx2")))

static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2");
}
#else
#include <intrin.h>
#define KERNEL static inline

/* The system, too, must save the wide registers. */
static bool has_avx2(void) {
    int basic[4], extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    return (basic[2] >> 27 & 3) == 3 && (_xgetbv(0) & 6) == 6 && (extended[1] >> 5 & 1);
}
#endif

#define KERNEL_NAME "AVX2"

enum { LANES = 16 };

typedef __m256i lanes;
typedef __m256i wide;

KERNEL lanes load(const int16_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

KERNEL void store(int16_t *to, lanes a) {
    _mm256_storeu_si256((__m256i *)to, a);
}

KERNEL lanes add(lanes a, lanes b) {
    return _mm256_add_epi16(a, b);
}

KERNEL lanes subtract(lanes a, lanes b) {
    return _mm256_sub_epi16(a, b);
}

KERNEL lanes zero(void) {
    return _mm256_setzero_si256();
}

KERNEL lanes larger(lanes a, lanes b) {
    return _mm256_max_epi16(a, b);
}

KERNEL lanes quadrupled(lanes a) {
    return _mm256_slli_epi16(a, 2);
}

KERNEL lanes high_product(lanes a, lanes b) {
    return _mm256_mulhrs_epi16(a, b);
}

KERNEL lanes partners(lanes a, lanes next) {
    return _mm256_permute2x128_si256(a, next, 0x21);
}

KERNEL wide wide_zero(void) {
    return _mm256_setzero_si256();
}

KERNEL wide multiply_add(wide sum, lanes a, lanes b) {
    return _mm256_add_epi32(sum, _mm256_madd_epi16(a, b));
}

KERNEL __m128i add_halves(wide sum) {
    return _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
}

KERNEL int32_t total(wide sum) {
    __m128i four = add_halves(sum);
    __m128i two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 0xb1)));
}

/* Unpacking is quicker than the horizontal additions. */
KERNEL void store_four_totals(int32_t *to, wide a, wide b, wide c, wide d) {
    wide ab = _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
    wide cd = _mm256_add_epi32(_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
    wide sums = _mm256_add_epi32(_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
    _mm_storeu_si128((__m128i *)to, add_halves(sums));
}

#include "games/gomoku/engine/kernel_loops.h"

const xh_kernels *xh_avx2_kernels(void) {
    return has_avx2() ? &kernels : NULL;
}

#else

const xh_kernels *xh_avx2_kernels(void) {
    return NULL;
}

#endif
