/* The inner loops of the network and of move ordering. Every set gives the same bits: sums wrap at
 * 16 and at 32 bits. */
#ifndef XH_GOMOKU_ENGINE_KERNELS_H
#define XH_GOMOKU_ENGINE_KERNELS_H

#include "games/gomoku/engine/network.h"

enum { XH_RANK_BLOCK = 8, XH_NO_RANK = -(1 << 30) };

struct xh_kernels {
    const char *name;
    /* As xh_network_advance; `lines` holds the features of each line code. */
    void (*advance)(const xh_features *lines, const xh_board *board, const xh_features *before,
                    xh_features *after);
    /* XH_HIDDEN rows of XH_FEATURES, times `input`. */
    void (*multiply_features)(const int16_t *matrix, const int16_t *input, int32_t *sums);
    /* `rows` (a multiple of four) of XH_HIDDEN, times `input`. */
    void (*multiply_hidden)(const int16_t *matrix, const int16_t *input, int rows, int32_t *sums);
    /* The product of `query` with the features of each move's cell. */
    void (*match)(const xh_features *lines, const xh_board *board, const xh_features *query,
                  const xh_point_list *moves, int32_t *products);
    /* These two read `blocks` times XH_RANK_BLOCK entries of an xh_move_queue. The first gives the
     * highest below `limit`, or XH_NO_RANK; the second, the sum of their chances if those of `top`
     * are 2^16. */
    int32_t (*best_below)(const int32_t *ranks, int blocks, int32_t limit);
    uint32_t (*sum_chances)(const int32_t *ranks, int blocks, int32_t top);
};

const xh_kernels *xh_portable_kernels(void);
/* NULL where the processor lacks these instructions. */
const xh_kernels *xh_avx2_kernels(void);
const xh_kernels *xh_neon_kernels(void);

static inline const xh_kernels *xh_fastest_kernels(void) {
    const xh_kernels *vector = xh_avx2_kernels() ? xh_avx2_kernels() : xh_neon_kernels();
    return vector ? vector : xh_portable_kernels();
}

#endif
