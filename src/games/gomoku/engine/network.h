/* The learned evaluation.
 *
 * Each line code has a vector of features as Black sees it and another as White does. A vacant
 * cell's features are the sum over its four lines, with negatives cut to zero. They are summed in
 * *blocks* of three by three cells, less the same sums for the empty board, so a move changes only
 * a few terms. Every two by two blocks are a *region*. Threats matter where they meet, so two
 * things are totalled over the regions: how far each feature passes its threshold, and its product
 * with its *partner*, the feature XH_PARTNER places on.
 *
 * A *head* turns those totals and the counts of threats into a value, a *doubt* about that
 * value, and a *query*, whose product with a cell's features rates the move there. */
#ifndef XH_GOMOKU_ENGINE_NETWORK_H
#define XH_GOMOKU_ENGINE_NETWORK_H

#include "games/gomoku/engine/threats.h"

enum {
    XH_NETWORK_FORMAT = 2,
    XH_LANES = 16,    /* rows are padded to a multiple of this, the widest vector */
    XH_CHANNELS = 16, /* features from one side's view; a multiple of 8 */
    XH_FEATURES = 2 * XH_CHANNELS,
    XH_PARTNER = 8,
    XH_TOTALS = 2 * XH_FEATURES,
    XH_COUNTS = 16, /* see xh_network_counts */
    XH_INPUTS = XH_TOTALS + XH_COUNTS,
    XH_FIRST_WIDTH = 64, /* the widths of a head's two layers */
    XH_SECOND_WIDTH = 16,
    XH_HEADS = 3, /* see xh_network_head */
    XH_BLOCK_SIDE = 3,
    XH_BLOCKS_ACROSS = (XH_GOMOKU_MAX_SIZE + XH_BLOCK_SIDE - 1) / XH_BLOCK_SIDE,
    XH_LINE_VIEWS = 31 * 32 / 2, /* unordered pairs of xh_side_seen_by */
    XH_OFFSETS = 24,             /* see xh_offset_class */
};

/* What stands for 1 in a stored weight, a feature and a head's input. */
enum { XH_WEIGHT_ONE = 1024, XH_FEATURE_ONE = 128, XH_INPUT_ONE = 2048 };

/* A total is divided by these to make an input. */
enum { XH_EXCESS_DIVISOR = XH_INPUT_ONE / XH_FEATURE_ONE, XH_PRODUCT_DIVISOR = 64 };

enum { XH_VALUE, XH_DOUBT, XH_VERDICTS };

#define XH_HEAD_PARAMETERS(number)                                                                 \
    struct {                                                                                       \
        number first[XH_FIRST_WIDTH][XH_INPUTS], first_bias[XH_FIRST_WIDTH];                       \
        number second[XH_SECOND_WIDTH][XH_FIRST_WIDTH], second_bias[XH_SECOND_WIDTH];              \
        number query[XH_FEATURES][XH_FIRST_WIDTH], query_bias[XH_FEATURES];                        \
        number verdict[XH_VERDICTS][XH_SECOND_WIDTH], verdict_bias[XH_LANES];                      \
        number recency[2][XH_OFFSETS]; /* by offset from the last move and the one before */       \
    }

/* The parameters, as stored (int16_t) and as trained (float). A line's features are the sum of a
 * row from each of the first three tables, and for Black under Renju the fourth. Its *promise* is
 * its share of the log-odds that the move on its cell is best, by the own view and the other. */
#define XH_NETWORK_PARAMETERS(number, head)                                                        \
    struct {                                                                                       \
        number own[XH_LINE_VIEWS][XH_CHANNELS];                                                    \
        number other[XH_LINE_VIEWS][XH_CHANNELS];                                                  \
        number shapes[XH_SHAPES * XH_SHAPES][XH_CHANNELS];                                         \
        number restricted[XH_SHAPES * XH_SHAPES][XH_CHANNELS];                                     \
        number thresholds[XH_CHANNELS];                                                            \
        number promise[2][XH_LINE_VIEWS];                                                          \
        head heads[XH_HEADS];                                                                      \
    }

typedef XH_HEAD_PARAMETERS(int16_t) xh_head;
typedef XH_NETWORK_PARAMETERS(int16_t, xh_head) xh_weights;

enum { XH_WEIGHT_COUNT = sizeof(xh_weights) / sizeof(int16_t) };

/* The numbers of a weights file: the format, XH_CHANNELS, and the weights in the order above. */
const int16_t *xh_built_in_weights(xh_gomoku_rule rule);

/* The rows of `own`, `other` and `shapes` for each line code, as each colour sees it. */
typedef struct {
    uint16_t own, other, shapes;
} xh_line_rows;

void xh_network_rows(xh_line_rows rows[XH_LINE_CODES][2]);

/* Tells offsets apart up to symmetry; the last class is for all that are far off. */
int xh_offset_class(int point, int from);

/* Which head judges the position: by whether the mover faces an open three, a fork or neither. */
int xh_network_head(const xh_board *board);

/* The inputs that tell of the mover's threats, and then of the other side's. */
void xh_network_counts(const xh_board *board, int16_t counts[XH_COUNTS]);

/* Black's view, then White's. Sums wrap round, which cancels when a term is taken out again. */
typedef struct {
    int16_t values[XH_FEATURES];
} xh_features;

/* By row and column; all zero for the empty board. Those beyond the board are not kept. */
typedef struct {
    xh_features sums[XH_BLOCKS_ACROSS * XH_BLOCKS_ACROSS];
} xh_blocks;

static inline int xh_blocks_in(int cells) {
    return (cells + XH_BLOCK_SIDE - 1) / XH_BLOCK_SIDE;
}

typedef struct xh_network xh_network;
typedef struct xh_kernels xh_kernels;

/* Copies XH_WEIGHT_COUNT `weights`. The caller destroys the network (NULL is fine), which is
 * constant from here on and may be shared by threads. */
xh_network *xh_network_create(const int16_t *weights, const xh_kernels *kernels);
void xh_network_destroy(xh_network *network);

/* The blocks after the board's last move, from those before it. */
void xh_network_advance(const xh_network *network, const xh_board *board, const xh_blocks *before,
                        xh_blocks *after);

/* The vacant points that are promising: they are few, and the best move is nearly always among
 * them. A row has 32 bits for Black, and above them 32 for White. */
typedef struct {
    uint64_t rows[XH_STRIDE];
} xh_promising;

/* Takes in the board's last move. */
void xh_network_follow_promise(const xh_network *network, const xh_board *board,
                               xh_promising *promising);

typedef struct {
    int score;                      /* for the side to move */
    int doubt;                      /* how far a search is expected to move the score */
    int16_t hidden[XH_FIRST_WIDTH]; /* what rating the moves needs */
} xh_opinion;

void xh_network_judge(const xh_network *network, const xh_board *board, const xh_blocks *blocks,
                      xh_opinion *opinion);

/* For each move, the logarithm (in XH_BIT) of its chance to be best, plus a common constant. */
void xh_network_rate(const xh_network *network, const xh_board *board, const xh_opinion *opinion,
                     const xh_point_list *moves, int32_t *ratings);

#endif
