/* The learned evaluation.
 *
 * Each line code has a vector of features as Black sees it and another as White does. A vacant
 * cell's features are the sum over its four lines, with negatives cut to zero. The *totals* sum
 * them over the board, less the same sum for the empty board, so a move changes only a few terms.
 * Two small layers turn the totals into a value. The first also gives a *query*, whose product
 * with a cell's features rates the move there. */
#ifndef XH_GOMOKU_ENGINE_NETWORK_H
#define XH_GOMOKU_ENGINE_NETWORK_H

#include "games/gomoku/engine/threats.h"

enum {
    XH_NETWORK_FORMAT = 1,
    XH_CHANNELS = 16, /* features from one side's view; a multiple of 16 */
    XH_FEATURES = 2 * XH_CHANNELS,
    XH_HIDDEN = 32,
    XH_LINE_VIEWS = 31 * 32 / 2, /* unordered pairs of xh_side_seen_by */
    XH_OFFSETS = 22,             /* see xh_offset_class */
    XH_WEIGHT_ONE = 1024,        /* a stored weight of 1 */
    XH_TOTALS_DIVISOR = 8,       /* brings the totals near 1 */

};

/* The parameters, as stored (int16_t) and as trained (float). A line's features are the sum of a
 * row from each of the first three tables. */
#define XH_NETWORK_PARAMETERS(number)                                                              \
    struct {                                                                                       \
        number own[XH_LINE_VIEWS][XH_CHANNELS];                                                    \
        number other[XH_LINE_VIEWS][XH_CHANNELS];                                                  \
        number shapes[XH_SHAPES * XH_SHAPES][XH_CHANNELS];                                         \
        number first[XH_HIDDEN][XH_FEATURES], first_bias[XH_HIDDEN];                               \
        number second[XH_HIDDEN][XH_HIDDEN], second_bias[XH_HIDDEN];                               \
        number query[XH_FEATURES][XH_HIDDEN], query_bias[XH_FEATURES];                             \
        number value[XH_HIDDEN], value_bias;                                                       \
        number recency[2][XH_OFFSETS]; /* by offset from the last move and the one before */       \
    }

typedef XH_NETWORK_PARAMETERS(int16_t) xh_weights;

enum { XH_WEIGHT_COUNT = sizeof(xh_weights) / sizeof(int16_t) };

/* The numbers of weights.inc: the format, XH_CHANNELS, and the weights in the order above. */
extern const int16_t xh_built_in_weights[2 + XH_WEIGHT_COUNT];

/* The rows of `own`, `other` and `shapes` for each line code, as each colour sees it. */
typedef struct {
    uint16_t own, other, shapes;
} xh_line_rows;

void xh_network_rows(xh_line_rows rows[XH_LINE_CODES][2]);

/* Tells offsets apart up to symmetry; the last class is for all beyond five cells. */
int xh_offset_class(int point, int from);

/* Black's view, then White's. Sums wrap round, which cancels when a term is taken out again. */
typedef struct {
    int16_t values[XH_FEATURES];
} xh_features;

typedef struct xh_network xh_network;
typedef struct xh_kernels xh_kernels;

/* Copies XH_WEIGHT_COUNT `weights`. The caller frees the network, which is constant from here on
 * and may be shared by threads. */
xh_network *xh_network_create(const int16_t *weights, const xh_kernels *kernels);

/* The totals after the board's last move, from those before it. */
void xh_network_advance(const xh_network *network, const xh_board *board, const xh_features *before,
                        xh_features *after);

typedef struct {
    int16_t values[XH_HIDDEN];
} xh_hidden;

/* The score for `turn`, the side to move. Leaves in `hidden` what rating its moves needs. */
int xh_network_score(const xh_network *network, const xh_features *totals, int turn,
                     xh_hidden *hidden);

/* For each move, the logarithm (in XH_BIT) of its chance to be best, plus a common constant. */
void xh_network_rate(const xh_network *network, const xh_board *board, const xh_hidden *hidden,
                     const xh_point_list *moves, int32_t *ratings);

#endif
