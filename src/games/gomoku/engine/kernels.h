/* The inner loops of the network and of move ordering. Every set gives the same bits: sums wrap at
 * 16 and at 32 bits. */
#ifndef XH_GOMOKU_ENGINE_KERNELS_H
#define XH_GOMOKU_ENGINE_KERNELS_H

#include "games/gomoku/engine/network.h"

enum { XH_RANK_BLOCK = 8, XH_NO_RANK = -(1 << 30) };

typedef struct {
    xh_features features[XH_LINE_CODES];
    uint8_t block_of[XH_POINTS];
} xh_line_table;

struct xh_kernels {
    const char *name;
    /* As xh_network_advance. */
    void (*advance)(const xh_line_table *lines, const xh_board *board, const xh_blocks *before,
                    xh_blocks *after);
    /* The totals over the regions, those that hang over the edge included. */
    void (*pool)(const xh_blocks *blocks, int rows, int columns, const xh_features *thresholds,
                 xh_features *excess, xh_features *products);
    /* The outputs of a head's two layers. */
    void (*think)(const xh_head *head, const int16_t *input, int16_t *first, int16_t *second);
    /* A head's query, from the output of its first layer. */
    void (*ask)(const xh_head *head, const int16_t *first, xh_features *query);
    /* The product of `query` with the features of each move's cell. */
    void (*match)(const xh_line_table *lines, const xh_board *board, const xh_features *query,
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
