#include "model.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef XH_NETWORK_PARAMETERS(float) named_parameters;

typedef union {
    named_parameters named;
    float all[XH_WEIGHT_COUNT];
} parameters;

enum { MOST_ROWS = XH_LINE_CODES };

static const float value_share = 4; /* of the loss, beside the move's 1 */
static const float weight_decay = 0.02F;

typedef float channels[XH_CHANNELS];

/* One position's way through the network. Halves are the mover's, then the other side's. */
typedef struct {
    float cells[XH_POINTS][XH_FEATURES];
    float totals[XH_FEATURES], first[XH_HIDDEN], second[XH_HIDDEN], query[XH_FEATURES];
} activations;

struct model {
    /* Line codes that look alike, mirrored or with the colours exchanged, share a row. */
    channels rows[MOST_ROWS], row_gradients[MOST_ROWS];
    activations values;
    float empty_totals[XH_FEATURES], empty_gradient[XH_FEATURES];
    parameters weights, gradients, momentum, energy;
    xh_line_rows sources[MOST_ROWS];
    uint16_t row_of[XH_LINE_CODES][2];
    int row_count, batch, steps;
    const xh_board *empty;
    float move_gradients[XH_POINTS];
};

static void add_scaled(float *restrict to, const float *restrict from, float factor, int count) {
    for (int i = 0; i < count; i++) {
        to[i] += factor * from[i];
    }
}

static float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void number_rows(model *m) {
    xh_line_rows(*rows)[2] = xh_allocate(XH_LINE_CODES, sizeof *rows);
    uint16_t(*numbers)[XH_LINE_VIEWS] = xh_allocate(XH_LINE_VIEWS, sizeof *numbers);
    xh_network_rows(rows);
    for (int i = 0; i < 2 * XH_LINE_CODES; i++) {
        xh_line_rows source = rows[i / 2][i % 2];
        uint16_t *number = &numbers[source.own][source.other];
        if (!*number) {
            m->sources[m->row_count] = source;
            *number = (uint16_t)++m->row_count;
        }
        m->row_of[i / 2][i % 2] = (uint16_t)(*number - 1);
    }
    free(numbers);
    free(rows);
}

static void sum_cell(const model *m, const xh_lines *lines, int colour, float *restrict out) {
    const float *a = m->rows[m->row_of[lines->codes[0]][colour]];
    const float *b = m->rows[m->row_of[lines->codes[1]][colour]];
    const float *c = m->rows[m->row_of[lines->codes[2]][colour]];
    const float *d = m->rows[m->row_of[lines->codes[3]][colour]];
    for (int i = 0; i < XH_CHANNELS; i++) {
        float sum = a[i] + b[i] + c[i] + d[i];
        out[i] = sum > 0 ? sum : 0;
    }
}

static void sum_cells(model *m, const xh_board *board, float *result) {
    int me = xh_board_turn(board);
    float totals[XH_FEATURES] = {0};
    for (int y = 0; y < board->height; y++) {
        for (int point = xh_point_at((xh_spot){0, y}); board->contents[point] != XH_OUTSIDE;
             point++) {
            if (board->contents[point] == XH_VACANT) {
                float *cell = m->values.cells[point];
                sum_cell(m, &board->lines[point], me, cell);
                sum_cell(m, &board->lines[point], !me, cell + XH_CHANNELS);
                add_scaled(totals, cell, 1.0F / XH_TOTALS_DIVISOR, XH_FEATURES);
            }
        }
    }
    memcpy(result, totals, sizeof totals);
}

static void start_batch(model *m) {
    const named_parameters *w = &m->weights.named;
    for (int row = 0; row < m->row_count; row++) {
        xh_line_rows source = m->sources[row];
        for (int i = 0; i < XH_CHANNELS; i++) {
            m->rows[row][i] =
                w->own[source.own][i] + w->other[source.other][i] + w->shapes[source.shapes][i];
        }
    }
    memset(m->row_gradients, 0, (size_t)m->row_count * sizeof(channels));
    memset(&m->gradients, 0, sizeof m->gradients);
    memset(m->empty_gradient, 0, sizeof m->empty_gradient);
    m->batch = 0;
    sum_cells(m, m->empty, m->empty_totals);
}

static void randomise(float *numbers, size_t bytes, double spread, xh_random *random) {
    for (size_t i = 0; i < bytes / sizeof(float); i++) {
        numbers[i] = (float)(spread * (2 * xh_random_unit(random) - 1));
    }
}

model *model_create(const int16_t *weights, uint64_t seed, const xh_board *empty) {
    model *m = xh_allocate(1, sizeof *m);
    named_parameters *w = &m->weights.named;
    xh_random random = xh_random_stream(seed, 0);
    randomise((float *)w->shapes, sizeof w->shapes, 0.15, &random);
    randomise((float *)w->first, sizeof w->first, 0.15, &random);
    randomise((float *)w->second, sizeof w->second, 0.3, &random);
    randomise((float *)w->query, sizeof w->query, 0.1, &random);
    randomise(w->query_bias, sizeof w->query_bias, 0.5, &random);
    randomise(w->value, sizeof w->value, 0.3, &random);
    for (int i = 0; weights && i < XH_WEIGHT_COUNT; i++) {
        m->weights.all[i] = (float)weights[i] / XH_WEIGHT_ONE;
    }
    m->empty = empty;
    number_rows(m);
    start_batch(m);
    return m;
}

typedef struct {
    float *matrix, *biases;
    int outputs, inputs;
} layer;

enum { FIRST, SECOND, QUERY, VALUE };

static inline layer layer_of(parameters *p, int which) {
    named_parameters *w = &p->named;
    const layer layers[] = {
        {(float *)w->first, w->first_bias, XH_HIDDEN, XH_FEATURES},
        {(float *)w->second, w->second_bias, XH_HIDDEN, XH_HIDDEN},
        {(float *)w->query, w->query_bias, XH_FEATURES, XH_HIDDEN},
        {w->value, &w->value_bias, 1, XH_HIDDEN},
    };
    return layers[which];
}

static inline void forward(model *m, int which, const float *in, float *out) {
    layer l = layer_of(&m->weights, which);
    for (int o = 0; o < l.outputs; o++) {
        float sum = l.biases[o] + dot(l.matrix + o * l.inputs, in, l.inputs);
        out[o] = sum > 0 || which >= QUERY ? sum : 0;
    }
}

/* Adds to the layer's gradient and to `in_gradient`. `out` is NULL for a layer that cuts nothing.
 */
static inline void backward(model *m, int which, const float *in, const float *out,
                            const float *out_gradient, float *in_gradient) {
    layer l = layer_of(&m->weights, which);
    layer g = layer_of(&m->gradients, which);
    for (int o = 0; o < l.outputs; o++) {
        if (!out || out[o] > 0) {
            g.biases[o] += out_gradient[o];
            add_scaled(g.matrix + o * l.inputs, in, out_gradient[o], l.inputs);
            add_scaled(in_gradient, l.matrix + o * l.inputs, out_gradient[o], l.inputs);
        }
    }
}

static void backward_cell(model *m, const xh_lines *lines, int colour, const float *cell,
                          const float *from_totals, const float *query, float from_move) {
    channels gradient;
    for (int i = 0; i < XH_CHANNELS; i++) {
        float sum = from_totals[i] * (1.0F / XH_TOTALS_DIVISOR) + from_move * query[i];
        gradient[i] = cell[i] > 0 ? sum : 0;
    }
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        int row = m->row_of[lines->codes[direction]][colour];
        add_scaled(m->row_gradients[row], gradient, 1, XH_CHANNELS);
    }
}

/* Uses up the gradients of the moves. */
static void backward_cells(model *m, const xh_board *board, const float *totals_gradient) {
    int me = xh_board_turn(board);
    for (int y = 0; y < board->height; y++) {
        for (int point = xh_point_at((xh_spot){0, y}); board->contents[point] != XH_OUTSIDE;
             point++) {
            for (int half = 0; half < 2 && board->contents[point] == XH_VACANT; half++) {
                int at = half * XH_CHANNELS;
                backward_cell(m, &board->lines[point], me ^ half, m->values.cells[point] + at,
                              totals_gradient + at, m->values.query + at, m->move_gradients[point]);
            }
            m->move_gradients[point] = 0;
        }
    }
}

/* Fills `chances` with each move's chance to be best; returns the index of the likeliest. */
static int guess_moves(model *m, const xh_board *board, const xh_point_list *moves,
                       float *chances) {
    const xh_summary *now = xh_board_now(board);
    int top = 0;
    for (int i = 0; i < moves->count; i++) {
        int point = moves->points[i];
        chances[i] = dot(m->values.query, m->values.cells[point], XH_FEATURES) +
                     m->weights.named.recency[0][xh_offset_class(point, now->last)] +
                     m->weights.named.recency[1][xh_offset_class(point, now->before_last)];
        top = chances[i] > chances[top] ? i : top;
    }
    float highest = chances[top];
    float sum = 0;
    for (int i = 0; i < moves->count; i++) {
        chances[i] = expf(fmaxf(chances[i] - highest, -30));
        sum += chances[i];
    }
    for (int i = 0; i < moves->count; i++) {
        chances[i] /= sum;
    }
    return top;
}

static void blame_move(model *m, const xh_board *board, int point, float gradient,
                       float *query_gradient) {
    const xh_summary *now = xh_board_now(board);
    m->move_gradients[point] = gradient;
    m->gradients.named.recency[0][xh_offset_class(point, now->last)] += gradient;
    m->gradients.named.recency[1][xh_offset_class(point, now->before_last)] += gradient;
    add_scaled(query_gradient, m->values.cells[point], gradient, XH_FEATURES);
}

/* `query_gradient` is NULL when only measuring. */
static void study_moves(model *m, const xh_board *board, int best, float *query_gradient,
                        losses *sums) {
    xh_point_list moves;
    xh_list_moves(board, &moves);
    int taught = 0;
    while (taught < moves.count && moves.points[taught] != best) {
        taught++;
    }
    if (taught == moves.count) {
        return;
    }
    float chances[XH_MAX_AREA] = {0};
    sums->moves_guessed += guess_moves(m, board, &moves, chances) == taught;
    sums->move_loss -= logf(chances[taught]);
    sums->moves++;
    for (int i = 0; query_gradient && i < moves.count; i++) {
        blame_move(m, board, moves.points[i], chances[i] - (float)(i == taught), query_gradient);
    }
}

static float cross_entropy(float truth, float guess) {
    return -truth * logf(guess + 1e-6F) - (1 - truth) * logf(1 - guess + 1e-6F);
}

void model_study(model *m, const xh_board *board, lesson target, bool learns, losses *sums) {
    activations *a = &m->values;
    float logit = 0;
    sum_cells(m, board, a->totals);
    add_scaled(a->totals, m->empty_totals, -1, XH_FEATURES);
    forward(m, FIRST, a->totals, a->first);
    forward(m, SECOND, a->first, a->second);
    forward(m, VALUE, a->second, &logit);
    forward(m, QUERY, a->first, a->query);
    float chance = 1 / (1 + expf(fminf(-logit, 30)));
    sums->value_loss +=
        cross_entropy(target.chance, chance) - cross_entropy(target.chance, target.chance);
    sums->positions++;
    float query[XH_FEATURES] = {0}, second[XH_HIDDEN] = {0}, first[XH_HIDDEN] = {0};
    float totals[XH_FEATURES] = {0};
    study_moves(m, board, target.best, learns ? query : NULL, sums);
    if (learns) {
        float value = value_share * (chance - target.chance);
        backward(m, VALUE, a->second, NULL, &value, second);
        backward(m, SECOND, a->first, a->second, second, first);
        backward(m, QUERY, a->first, NULL, query, first);
        backward(m, FIRST, a->totals, a->first, first, totals);
        backward_cells(m, board, totals);
        add_scaled(m->empty_gradient, totals, -1, XH_FEATURES);
        m->batch++;
    }
}

static void gather_row_gradients(model *m) {
    named_parameters *g = &m->gradients.named;
    sum_cells(m, m->empty, m->empty_totals);
    backward_cells(m, m->empty, m->empty_gradient);
    for (int row = 0; row < m->row_count; row++) {
        xh_line_rows source = m->sources[row];
        add_scaled(g->own[source.own], m->row_gradients[row], 1, XH_CHANNELS);
        add_scaled(g->other[source.other], m->row_gradients[row], 1, XH_CHANNELS);
        add_scaled(g->shapes[source.shapes], m->row_gradients[row], 1, XH_CHANNELS);
    }
}

void model_step(model *m, float rate) {
    const float keep_momentum = 0.9F, keep_energy = 0.995F;
    const float tiny = 1e-20F; /* keeps unused weights' averages clear of slow subnormal numbers */
    gather_row_gradients(m);
    m->steps++;
    float pace = rate * sqrtf(1 - powf(keep_energy, (float)m->steps)) /
                 (1 - powf(keep_momentum, (float)m->steps));
    float share = 1 / (float)m->batch;
    for (int i = 0; i < XH_WEIGHT_COUNT; i++) {
        float gradient = m->gradients.all[i] * share;
        m->momentum.all[i] += (1 - keep_momentum) * (gradient + tiny - m->momentum.all[i]);
        m->energy.all[i] += (1 - keep_energy) * (gradient * gradient + tiny - m->energy.all[i]);
        m->weights.all[i] -= pace * m->momentum.all[i] / (sqrtf(m->energy.all[i]) + 1e-5F) +
                             rate * weight_decay * m->weights.all[i];
    }
    start_batch(m);
}

void model_export(const model *m, int16_t weights[XH_WEIGHT_COUNT]) {
    for (int i = 0; i < XH_WEIGHT_COUNT; i++) {
        float scaled = fmaxf(fminf(m->weights.all[i] * XH_WEIGHT_ONE, INT16_MAX), INT16_MIN);
        weights[i] = (int16_t)lroundf(scaled);
    }
}
