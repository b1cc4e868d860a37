#include "model.h"

#include "base/memory.h"
#include "base/pages.h"
#include "base/random.h"
#include "trunk.h"

#include <math.h>
#include <string.h>

typedef union {
    named_parameters named;
    float all[XH_WEIGHT_COUNT];
} parameters;

/* The promise has few weights, so one position in this many is enough for it. */
enum { PROMISE_EVERY = 8 };

/* Of the loss, beside the move's 1. */
static const float value_share = 12, doubt_share = 0.05F;
static const float weight_decay = 0.01F;

/* One position's way through a head, or the gradients along it. */
typedef struct {
    float inputs[XH_INPUTS], first[XH_FIRST_WIDTH], second[XH_SECOND_WIDTH], query[XH_FEATURES];
    float verdicts[XH_VERDICTS];
} activations;

struct model {
    parameters weights, gradients, momentum, energy;
    activations values;
    float rating_gradients[XH_POINTS];
    uint8_t offset_classes[XH_STRIDE][XH_STRIDE];
    trunk *trunk;
    int head, batch, steps;
};

static void randomise(float *numbers, size_t bytes, double spread, xh_random *random) {
    for (size_t i = 0; i < bytes / sizeof(float); i++) {
        numbers[i] = (float)(spread * (2 * xh_random_unit(random) - 1));
    }
}

/* The heads start alike, so that they ask the same of the features. */
static void start_afresh(named_parameters *w, uint64_t seed) {
    xh_random random = xh_random_stream(seed, 0);
    head_parameters *head = &w->heads[0];
    randomise((float *)w->shapes, sizeof w->shapes, 0.15, &random);
    randomise((float *)head->first, sizeof head->first, 0.12, &random);
    randomise((float *)head->second, sizeof head->second, 0.25, &random);
    randomise((float *)head->query, sizeof head->query, 0.1, &random);
    randomise(head->query_bias, sizeof head->query_bias, 0.5, &random);
    randomise(head->verdict[XH_VALUE], sizeof head->verdict[XH_VALUE], 0.3, &random);
    for (int i = 1; i < XH_HEADS; i++) {
        w->heads[i] = *head;
    }
    for (int view = 0; view < XH_LINE_VIEWS; view++) {
        w->promise[0][view] = w->promise[1][view] = -0.5F;
    }
}

static void start_batch(model *m) {
    trunk_load(m->trunk, &m->weights.named);
    memset(&m->gradients, 0, sizeof m->gradients);
    m->batch = 0;
}

model *model_create(const int16_t *weights, uint64_t seed, const xh_board *empty) {
    model *m = xh_pages_take(sizeof *m);
    start_afresh(&m->weights.named, seed);
    for (int i = 0; weights && i < XH_WEIGHT_COUNT; i++) {
        m->weights.all[i] = (float)weights[i] / XH_WEIGHT_ONE;
    }
    for (int point = 0; point < XH_POINTS; point++) {
        m->offset_classes[point / XH_STRIDE][point % XH_STRIDE] =
            (uint8_t)xh_offset_class(point, 0);
    }
    m->trunk = trunk_create(empty);
    start_batch(m);
    return m;
}

void model_destroy(model *m) {
    if (m) {
        trunk_destroy(m->trunk);
        xh_pages_return(m, sizeof *m);
    }
}

typedef struct {
    float *matrix, *biases;
    int outputs, inputs;
} layer;

enum { FIRST, SECOND, QUERY, VERDICT };

static inline layer layer_of(parameters *p, int head, int which) {
    head_parameters *w = &p->named.heads[head];
    const layer layers[] = {
        {(float *)w->first, w->first_bias, XH_FIRST_WIDTH, XH_INPUTS},
        {(float *)w->second, w->second_bias, XH_SECOND_WIDTH, XH_FIRST_WIDTH},
        {(float *)w->query, w->query_bias, XH_FEATURES, XH_FIRST_WIDTH},
        {(float *)w->verdict, w->verdict_bias, XH_VERDICTS, XH_SECOND_WIDTH},
    };
    return layers[which];
}

static inline void forward(model *m, int which, const float *in, float *out) {
    layer l = layer_of(&m->weights, m->head, which);
    for (int o = 0; o < l.outputs; o++) {
        float sum = l.biases[o] + dot(l.matrix + o * l.inputs, in, l.inputs);
        out[o] = which >= QUERY ? sum : fmaxf(sum, 0);
    }
}

/* Adds to the layer's gradient and to `in_gradient`. `out` is NULL if the layer cuts nothing. */
static inline void backward(model *m, int which, const float *in, const float *out,
                            const float *out_gradient, float *in_gradient) {
    layer l = layer_of(&m->weights, m->head, which);
    layer g = layer_of(&m->gradients, m->head, which);
    for (int o = 0; o < l.outputs; o++) {
        if (!out || out[o] > 0) {
            g.biases[o] += out_gradient[o];
            add_scaled(g.matrix + o * l.inputs, in, out_gradient[o], l.inputs);
            add_scaled(in_gradient, l.matrix + o * l.inputs, out_gradient[o], l.inputs);
        }
    }
}

static float *recency_in(const model *m, parameters *p, int age, int point, int from) {
    int rows = point / XH_STRIDE - from / XH_STRIDE;
    int columns = point % XH_STRIDE - from % XH_STRIDE;
    int offset = m->offset_classes[xh_max(rows, -rows)][xh_max(columns, -columns)];
    return &p->named.heads[m->head].recency[age][offset];
}

/* Fills `chances` with each move's chance to be best; returns the index of the likeliest. */
static int guess_moves(model *m, const xh_board *board, const xh_point_list *moves,
                       float *chances) {
    const xh_summary *now = xh_board_now(board);
    int top = 0;
    for (int i = 0; i < moves->count; i++) {
        int point = moves->points[i];
        chances[i] = dot(m->values.query, trunk_cell(m->trunk, point), XH_FEATURES) +
                     *recency_in(m, &m->weights, 0, point, now->last) +
                     *recency_in(m, &m->weights, 1, point, now->before_last);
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
    m->rating_gradients[point] = gradient;
    *recency_in(m, &m->gradients, 0, point, now->last) += gradient;
    *recency_in(m, &m->gradients, 1, point, now->before_last) += gradient;
    add_scaled(query_gradient, trunk_cell(m->trunk, point), gradient, XH_FEATURES);
}

static float logistic(float logit) {
    return 1 / (1 + expf(fminf(-logit, 30)));
}

/* The promise learns to foretell the chance that the head gives a move. */
static void study_promise(model *m, const xh_board *board, int point, float chance) {
    xh_line_rows rows[XH_DIRECTIONS];
    float odds = 0;
    for (int i = 0; i < XH_DIRECTIONS; i++) {
        rows[i] = trunk_rows(m->trunk, board->lines[point].codes[i], xh_board_turn(board));
        odds +=
            m->weights.named.promise[0][rows[i].own] + m->weights.named.promise[1][rows[i].other];
    }
    float gradient = logistic(odds) - chance;
    for (int i = 0; i < XH_DIRECTIONS; i++) {
        m->gradients.named.promise[0][rows[i].own] += gradient;
        m->gradients.named.promise[1][rows[i].other] += gradient;
    }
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
    bool teaches_promise = m->batch % PROMISE_EVERY == 0 && !xh_is_threatened(board);
    for (int i = 0; query_gradient && i < moves.count; i++) {
        blame_move(m, board, moves.points[i], chances[i] - (float)(i == taught), query_gradient);
        if (teaches_promise) {
            study_promise(m, board, moves.points[i], chances[i]);
        }
    }
}

static float cross_entropy(float truth, float guess) {
    return -truth * logf(guess + 1e-6F) - (1 - truth) * logf(1 - guess + 1e-6F);
}

/* How far the value is from the truth, in log-odds; a sure result counts as a large number. */
static float miss(float truth, float value) {
    const float sure = 6;
    float odds = logf((truth + 1e-6F) / (1 - truth + 1e-6F));
    return fabsf(fmaxf(fminf(odds, sure), -sure) - fmaxf(fminf(value, sure), -sure));
}

static void run_forward(model *m, const xh_board *board) {
    activations *a = &m->values;
    int16_t counts[XH_COUNTS];
    m->head = xh_network_head(board);
    trunk_forward(m->trunk, board, a->inputs);
    xh_network_counts(board, counts);
    for (int i = 0; i < XH_COUNTS; i++) {
        a->inputs[XH_TOTALS + i] = (float)counts[i] / XH_INPUT_ONE;
    }
    forward(m, FIRST, a->inputs, a->first);
    forward(m, SECOND, a->first, a->second);
    forward(m, VERDICT, a->second, a->verdicts);
    forward(m, QUERY, a->first, a->query);
}

/* The engine's inputs end at 16: products are cut off there, and the others wrap round. Wilder
 * positions than these, and larger boards, need room to spare. */
static void restrain_inputs(const float *inputs, float *gradients) {
    const float pull = 0.05F;
    for (int i = 0; i < XH_TOTALS; i++) {
        float bound = i < XH_FEATURES ? 5 : 10;
        gradients[i] += pull * (inputs[i] - fmaxf(fminf(inputs[i], bound), -bound));
    }
}

void model_study(model *m, const xh_board *board, lesson target, bool learns, losses *sums) {
    const activations *a = &m->values;
    activations g = {.verdicts = {0}};
    run_forward(m, board);
    float chance = logistic(a->verdicts[XH_VALUE]);
    sums->value_loss +=
        cross_entropy(target.chance, chance) - cross_entropy(target.chance, target.chance);
    sums->positions++;
    for (int i = 0; i < XH_FEATURES; i++) {
        sums->largest_input = fmaxf(sums->largest_input, fabsf(a->inputs[i]));
    }
    memset(m->rating_gradients, 0, sizeof m->rating_gradients);
    study_moves(m, board, target.best, learns ? g.query : NULL, sums);
    if (learns) {
        g.verdicts[XH_VALUE] = value_share * (chance - target.chance);
        g.verdicts[XH_DOUBT] =
            doubt_share * (a->verdicts[XH_DOUBT] - miss(target.chance, a->verdicts[XH_VALUE]));
        backward(m, VERDICT, a->second, NULL, g.verdicts, g.second);
        backward(m, SECOND, a->first, a->second, g.second, g.first);
        backward(m, QUERY, a->first, NULL, g.query, g.first);
        backward(m, FIRST, a->inputs, a->first, g.first, g.inputs);
        restrain_inputs(a->inputs, g.inputs);
        trunk_backward(m->trunk, board, g.inputs, a->query, m->rating_gradients);
        m->batch++;
    }
}

void model_step(model *m, float rate) {
    const float keep_momentum = 0.9F, keep_energy = 0.995F;
    const float tiny = 1e-15F; /* keeps unused weights' averages clear of slow subnormal numbers */
    trunk_gather(m->trunk, &m->gradients.named);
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
