#include "games/gomoku/engine/network.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/pages.h"
#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/kernels.h"

#include <stdlib.h>
#include <string.h>

/* What stands for 1 in a layer's output. */
enum { HIDDEN_ONE = 256 };

/* A point is promising if the log-odds that it is best, in XH_WEIGHT_ONE, are above this. */
enum { PROMISING = -5 * XH_WEIGHT_ONE };

struct xh_network {
    xh_line_table lines;
    xh_weights weights;
    xh_features thresholds;
    /* 16 bits for each colour, raised so that the top one is set in a promising point's sum. */
    uint32_t promise[XH_LINE_CODES];
    /* By head, by how long ago a move was, and by the rows and columns between it and a point. */
    int16_t recency[XH_HEADS][2][XH_STRIDE][XH_STRIDE];
    const xh_kernels *kernels;
};

static int pair_index(int a, int b) {
    return xh_max(a, b) * (xh_max(a, b) + 1) / 2 + xh_min(a, b);
}

/* Every rule's network sees the shapes of freestyle, and learns what overlines make of them. */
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

int xh_network_head(const xh_board *board) {
    int other = !xh_board_turn(board);
    if (xh_is_threatened(board)) {
        return 2;
    }
    return xh_board_count(board, other, XH_THREAT_FOUR_THREE) ||
           xh_board_count(board, other, XH_THREAT_DOUBLE_THREE);
}

void xh_network_counts(const xh_board *board, int16_t counts[XH_COUNTS]) {
    enum { MANY = 7, EIGHTH = XH_INPUT_ONE / 8 };
    static const int16_t eighths[MANY + 1] = {0, 4, 6, 7, 8, 8, 9, 10};
    for (int half = 0; half < 2; half++) {
        int colour = xh_board_turn(board) ^ half;
        int16_t *own = counts + half * XH_THREATS;
        own[XH_THREAT_NONE] =
            colour == XH_BLACK && board->patterns->rule == XH_RENJU ? XH_INPUT_ONE : 0;
        for (int threat = XH_THREAT_NONE + 1; threat < XH_THREAT_FIVE; threat++) {
            int count = xh_board_count(board, colour, (xh_threat)threat);
            own[threat] = (int16_t)(EIGHTH * eighths[xh_min(count, MANY)]);
        }
        own[XH_THREAT_FIVE] = 0; /* no position with one is judged */
    }
}

static int16_t to_feature(int weight) {
    return (int16_t)((weight + 4) >> 3); /* from XH_WEIGHT_ONE to XH_FEATURE_ONE */
}

static void expand_line(xh_network *network, int code, int colour, xh_line_rows rows) {
    const xh_weights *weights = &network->weights;
    int16_t *features = network->lines.features[code].values + colour * XH_CHANNELS;
    for (int i = 0; i < XH_CHANNELS; i++) {
        features[i] = to_feature(weights->own[rows.own][i] + weights->other[rows.other][i] +
                                 weights->shapes[rows.shapes][i] +
                                 (colour == XH_BLACK) * weights->restricted[rows.shapes][i]);
    }
    int odds = weights->promise[0][rows.own] + weights->promise[1][rows.other];
    int raised = xh_clamp((1 << 13) + odds - PROMISING / XH_DIRECTIONS, 0, (1 << 14) - 1);
    network->promise[code] |= (uint32_t)raised << (16 * colour);
}

/* From natural logarithms with `fraction` bits after the point to XH_BIT. */
static int to_bits(int logit, int fraction) {
    return (logit >> (fraction - 8)) * 92 >> 8;
}

static void expand_recency(xh_network *network, int head, int age) {
    const int16_t *weights = network->weights.heads[head].recency[age];
    for (int y = 0; y < XH_STRIDE; y++) {
        for (int x = 0; x < XH_STRIDE; x++) {
            network->recency[head][age][y][x] = (int16_t)to_bits(weights[offset_class(x, y)], 10);
        }
    }
}

xh_network *xh_network_create(const int16_t *weights, const xh_kernels *kernels) {
    xh_network *network = xh_pages_take(sizeof *network);
    network->kernels = kernels;
    memcpy(&network->weights, weights, sizeof network->weights);
    xh_line_rows(*rows)[2] = xh_allocate(XH_LINE_CODES, sizeof *rows);
    xh_network_rows(rows);
    for (int code = 0; code < XH_LINE_CODES; code++) {
        expand_line(network, code, XH_BLACK, rows[code][XH_BLACK]);
        expand_line(network, code, XH_WHITE, rows[code][XH_WHITE]);
    }
    free(rows);
    for (int i = 0; i < XH_FEATURES; i++) {
        network->thresholds.values[i] = to_feature(network->weights.thresholds[i % XH_CHANNELS]);
    }
    for (int i = 0; i < XH_MAX_AREA; i++) {
        xh_spot spot = {i % XH_GOMOKU_MAX_SIZE, i / XH_GOMOKU_MAX_SIZE};
        network->lines.block_of[xh_point_at(spot)] =
            (uint8_t)(spot.y / XH_BLOCK_SIDE * XH_BLOCKS_ACROSS + spot.x / XH_BLOCK_SIDE);
    }
    for (int i = 0; i < 2 * XH_HEADS; i++) {
        expand_recency(network, i / 2, i % 2);
    }
    return network;
}

void xh_network_destroy(xh_network *network) {
    xh_pages_return(network, sizeof *network);
}

void xh_network_advance(const xh_network *network, const xh_board *board, const xh_blocks *before,
                        xh_blocks *after) {
    network->kernels->advance(&network->lines, board, before, after);
}

void xh_network_follow_promise(const xh_network *network, const xh_board *board,
                               xh_promising *promising) {
    const uint64_t both = UINT64_C(0x100000001);
    const uint32_t *promise = network->promise;
    int last = xh_board_now(board)->last;
    promising->rows[last >> 5] &= ~(both << (last & 31));
    for (uint32_t seers = xh_board_now(board)->vacant_seers; seers; seers &= seers - 1) {
        int point = last + xh_seers[xh_lowest_bit(seers)].offset;
        const uint16_t *codes = board->lines[point].codes;
        uint64_t tops =
            (promise[codes[0]] + promise[codes[1]] + promise[codes[2]] + promise[codes[3]]) >> 15;
        uint64_t *row = &promising->rows[point >> 5];
        *row ^= ((*row >> (point & 31) ^ ((tops & 1) | tops >> 16 << 32)) & both) << (point & 31);
    }
}

/* Turns Black's and White's halves into the mover's and the other's, and back. */
static void face(const int16_t *features, int turn, int16_t *turned) {
    size_t half = XH_CHANNELS * sizeof *features;
    memcpy(turned, features + turn * XH_CHANNELS, half);
    memcpy(turned + XH_CHANNELS, features + !turn * XH_CHANNELS, half);
}

static int verdict(const xh_head *head, int which, const int16_t *second) {
    uint32_t sum = 0;
    for (int i = 0; i < XH_SECOND_WIDTH; i++) {
        sum += (uint32_t)(head->verdict[which][i] * second[i]);
    }
    int logit = (int32_t)sum / HIDDEN_ONE + head->verdict_bias[which];
    return logit * XH_GOMOKU_VALUE_SCALE / XH_WEIGHT_ONE;
}

void xh_network_judge(const xh_network *network, const xh_board *board, const xh_blocks *blocks,
                      xh_opinion *opinion) {
    const xh_head *head = &network->weights.heads[xh_network_head(board)];
    xh_features excess, products;
    int16_t input[XH_INPUTS], second[XH_SECOND_WIDTH];
    xh_network_counts(board, input + XH_TOTALS);
    network->kernels->pool(blocks, xh_blocks_in(board->height), xh_blocks_in(board->width),
                           &network->thresholds, &excess, &products);
    face(excess.values, xh_board_turn(board), input);
    face(products.values, xh_board_turn(board), input + XH_FEATURES);
    network->kernels->think(head, input, opinion->hidden, second);
    opinion->score = verdict(head, XH_VALUE, second);
    opinion->doubt = verdict(head, XH_DOUBT, second);
}

static int recency_of(const int16_t table[XH_STRIDE][XH_STRIDE], int point, int from) {
    return table[abs((point >> 5) - (from >> 5))][abs((point & 31) - (from & 31))];
}

void xh_network_rate(const xh_network *network, const xh_board *board, const xh_opinion *opinion,
                     const xh_point_list *moves, int32_t *ratings) {
    const xh_summary *now = xh_board_now(board);
    int head = xh_network_head(board);
    xh_features asked, query;
    network->kernels->ask(&network->weights.heads[head], opinion->hidden, &asked);
    face(asked.values, now->turn, query.values);
    network->kernels->match(&network->lines, board, &query, moves, ratings);
    for (int i = 0, count = moves->count; i < count; i++) {
        int point = moves->points[i];
        ratings[i] = to_bits(ratings[i], 15) +
                     recency_of(network->recency[head][0], point, now->last) +
                     recency_of(network->recency[head][1], point, now->before_last);
    }
}
