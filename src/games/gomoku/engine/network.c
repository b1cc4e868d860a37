#include "games/gomoku/engine/network.h"

#include "base/bits.h"
#include "base/memory.h"
#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/kernels.h"

#include <stdlib.h>
#include <string.h>

enum { FEATURE_ONE = 256, CACHE_LINE = 64 };

struct xh_network {
    const xh_kernels *kernels;
    xh_features *lines; /* by line code; points into `storage`, at a cache line's start */
    xh_weights weights;
    /* By how long ago a move was and the offset from it, counted from the centre of the grid. */
    int16_t recency[2][2 * XH_STRIDE][2 * XH_STRIDE];
    unsigned char storage[XH_LINE_CODES * sizeof(xh_features) + CACHE_LINE];
};

const int16_t xh_built_in_weights[2 + XH_WEIGHT_COUNT] = {
#include "games/gomoku/engine/weights.inc"
};

static int pair_index(int a, int b) {
    return xh_max(a, b) * (xh_max(a, b) + 1) / 2 + xh_min(a, b);
}

/* One network serves all rules, and sees the shapes of freestyle. */
void xh_network_rows(xh_line_rows rows[XH_LINE_CODES][2]) {
    uint8_t shapes[XH_LINE_CODES];
    xh_line_shapes(XH_FREESTYLE, shapes);
    int views[2][XH_SIDE_CODES];
    for (int side = 0; side < XH_SIDE_CODES; side++) {
        views[XH_BLACK][side] = xh_side_seen_by(side, XH_BLACK) - 1;
        views[XH_WHITE][side] = xh_side_seen_by(side, XH_WHITE) - 1;
    }
    for (int code = 0; code < XH_LINE_CODES; code++) {
        for (int me = XH_BLACK; me <= XH_WHITE; me++) {
            int view = pair_index(views[me][code / XH_SIDE_CODES], views[me][code % XH_SIDE_CODES]);
            rows[code][me].own = rows[code][!me].other = (uint16_t)view;
            rows[code][me].shapes = (uint16_t)(xh_shape_for(shapes[code], me) * XH_SHAPES +
                                               xh_shape_for(shapes[code], !me));
        }
    }
}

static int offset_class(int dx, int dy) {
    return xh_min(pair_index(abs(dx), abs(dy)), XH_OFFSETS - 1);
}

int xh_offset_class(int point, int from) {
    xh_spot a = xh_spot_of(point);
    xh_spot b = xh_spot_of(from);
    return offset_class(a.x - b.x, a.y - b.y);
}

static void expand_line(const xh_weights *weights, xh_line_rows rows, int16_t *features) {
    for (int i = 0; i < XH_CHANNELS; i++) {
        int sum = weights->own[rows.own][i] + weights->other[rows.other][i] +
                  weights->shapes[rows.shapes][i];
        features[i] = (int16_t)((sum + 2) >> 2); /* from XH_WEIGHT_ONE to FEATURE_ONE */
    }
}

/* From natural logarithms with `fraction` bits after the point to XH_BIT. */
static int to_bits(int logit, int fraction) {
    return (logit >> (fraction - 8)) * 92 >> 8;
}

static void expand_recency(xh_network *network, int age) {
    for (int y = 0; y < 2 * XH_STRIDE; y++) {
        for (int x = 0; x < 2 * XH_STRIDE; x++) {
            int weight = network->weights.recency[age][offset_class(x - XH_STRIDE, y - XH_STRIDE)];
            network->recency[age][y][x] = (int16_t)to_bits(weight, 10);
        }
    }
}

xh_network *xh_network_create(const int16_t *weights, const xh_kernels *kernels) {
    xh_network *network = xh_allocate(1, sizeof *network);
    network->kernels = kernels;
    memcpy(&network->weights, weights, sizeof network->weights);
    size_t padding = CACHE_LINE - (uintptr_t)network->storage % CACHE_LINE;
    network->lines = (xh_features *)(network->storage + padding);
    xh_line_rows(*rows)[2] = xh_allocate(XH_LINE_CODES, sizeof *rows);
    xh_network_rows(rows);
    for (int code = 0; code < XH_LINE_CODES; code++) {
        int16_t *features = network->lines[code].values;
        expand_line(&network->weights, rows[code][XH_BLACK], features);
        expand_line(&network->weights, rows[code][XH_WHITE], features + XH_CHANNELS);
    }
    free(rows);
    expand_recency(network, 0);
    expand_recency(network, 1);
    return network;
}

void xh_network_advance(const xh_network *network, const xh_board *board, const xh_features *before,
                        xh_features *after) {
    network->kernels->advance(network->lines, board, before, after);
}

/* Turns Black's and White's halves into the mover's and the other's, and back. */
static xh_features facing(const xh_features *features, int turn) {
    xh_features turned;
    size_t half = sizeof turned / 2;
    memcpy(turned.values, features->values + turn * XH_CHANNELS, half);
    memcpy(turned.values + XH_CHANNELS, features->values + !turn * XH_CHANNELS, half);
    return turned;
}

/* Scales sums back to FEATURE_ONE, adds the biases and cuts at `floor`. */
static inline void activate(const int32_t *restrict sums, int count, int shift,
                            const int16_t *restrict biases, int floor, int16_t *restrict out) {
    for (int i = 0; i < count; i++) {
        int16_t sum = (int16_t)((int16_t)(sums[i] >> shift) + (biases[i] >> 2));
        out[i] = (int16_t)(sum > floor ? sum : floor);
    }
}

int xh_network_score(const xh_network *network, const xh_features *totals, int turn,
                     xh_hidden *hidden) {
    const xh_weights *weights = &network->weights;
    xh_features input = facing(totals, turn);
    int32_t sums[XH_HIDDEN];
    xh_hidden second;
    network->kernels->multiply_features(weights->first[0], input.values, sums);
    activate(sums, XH_HIDDEN, 13, weights->first_bias, 0, hidden->values);
    network->kernels->multiply_hidden(weights->second[0], hidden->values, XH_HIDDEN, sums);
    activate(sums, XH_HIDDEN, 10, weights->second_bias, 0, second.values);
    uint32_t sum = 0;
    for (int i = 0; i < XH_HIDDEN; i++) {
        sum += (uint32_t)(weights->value[i] * second.values[i]);
    }
    int logit = (int32_t)sum / FEATURE_ONE + weights->value_bias;
    return logit * XH_GOMOKU_VALUE_SCALE / XH_WEIGHT_ONE;
}

/* Indexed by a point's row and column, the table that is centred on `from`. */
static const int16_t *recency_around(const xh_network *network, int age, int from) {
    return &network->recency[age][XH_STRIDE - (from >> 5)][XH_STRIDE - (from & 31)];
}

void xh_network_rate(const xh_network *network, const xh_board *board, const xh_hidden *hidden,
                     const xh_point_list *moves, int32_t *ratings) {
    const xh_weights *weights = &network->weights;
    const xh_summary *now = xh_board_now(board);
    int32_t sums[XH_FEATURES];
    xh_features query;
    network->kernels->multiply_hidden(weights->query[0], hidden->values, XH_FEATURES, sums);
    activate(sums, XH_FEATURES, 10, weights->query_bias, INT16_MIN, query.values);
    query = facing(&query, now->turn);
    network->kernels->match(network->lines, board, &query, moves, ratings);
    const int16_t *last = recency_around(network, 0, now->last);
    const int16_t *before_last = recency_around(network, 1, now->before_last);
    for (int i = 0, count = moves->count; i < count; i++) {
        int at = moves->points[i] + (moves->points[i] & ~31);
        ratings[i] = to_bits(ratings[i], 16) + last[at] + before_last[at];
    }
}
