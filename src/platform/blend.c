#include "platform/blend.h"

/* Every x86-64 has SSE2. Elsewhere the compiler makes vector code of the plain loops. */
#if defined(__SSE2__) || defined(_M_X64)
#define BLEND_IN_FOURS
#include <emmintrin.h>
#endif

enum { RED_BLUE = 0xff00ff, GREEN = 0xff00 };

/* Stretches 0 to 255 over 0 to 256, so that a shift can do for a division. */
static uint32_t weight_of(uint32_t alpha) {
    return alpha + (alpha >> 7);
}

static uint32_t mixed(uint32_t under, uint32_t over, uint32_t weight) {
    uint32_t red_blue = (over & RED_BLUE) * weight + (under & RED_BLUE) * (256 - weight);
    uint32_t green = (over & GREEN) * weight + (under & GREEN) * (256 - weight);
    return (red_blue >> 8 & RED_BLUE) | (green >> 8 & GREEN);
}

#ifdef BLEND_IN_FOURS
static __m128i load_four(const uint32_t *pixels) {
    return _mm_loadu_si128((const __m128i *)(const void *)pixels);
}

/* Each of these has a channel or a weight in every 16 bits. The sums are not yet divided. */
static __m128i weighted_sums(__m128i under, __m128i over, __m128i weights) {
    __m128i rest = _mm_sub_epi16(_mm_set1_epi16(256), weights);
    return _mm_add_epi16(_mm_mullo_epi16(over, weights), _mm_mullo_epi16(under, rest));
}

static void mix_four(uint32_t *target, __m128i over, __m128i alphas) {
    __m128i weights = _mm_add_epi16(alphas, _mm_srli_epi16(alphas, 7));
    weights = _mm_or_si128(weights, _mm_slli_epi32(weights, 16));
    __m128i under = load_four(target);
    __m128i low = _mm_set1_epi32(RED_BLUE);
    __m128i red_blue = weighted_sums(_mm_and_si128(under, low), _mm_and_si128(over, low), weights);
    __m128i green = weighted_sums(_mm_srli_epi16(under, 8), _mm_srli_epi16(over, 8), weights);
    _mm_storeu_si128((__m128i *)(void *)target,
                     _mm_or_si128(_mm_srli_epi16(red_blue, 8), _mm_andnot_si128(low, green)));
}
#endif

void blend_row(uint32_t *target, const uint32_t *source, int count, uint32_t opacity) {
    uint32_t scale = weight_of(opacity);
    int i = 0;
#ifdef BLEND_IN_FOURS
    for (; i + 4 <= count; i += 4) {
        __m128i over = load_four(source + i);
        __m128i scaled = _mm_mullo_epi16(_mm_srli_epi32(over, 24), _mm_set1_epi32((int)scale));
        mix_four(target + i, over, _mm_srli_epi16(scaled, 8));
    }
#endif
    for (; i < count; i++) {
        target[i] = mixed(target[i], source[i], weight_of((source[i] >> 24) * scale >> 8));
    }
}

void blend_color(uint32_t *target, uint32_t color, int count) {
    uint32_t alpha = color >> 24;
    int i = 0;
    for (; alpha == 255 && i < count; i++) {
        target[i] = color;
    }
#ifdef BLEND_IN_FOURS
    for (; i + 4 <= count; i += 4) {
        mix_four(target + i, _mm_set1_epi32((int)color), _mm_set1_epi32((int)alpha));
    }
#endif
    for (; i < count; i++) {
        target[i] = mixed(target[i], color, weight_of(alpha));
    }
}
