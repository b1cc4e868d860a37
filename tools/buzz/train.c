/* Trains the expert's policy by proximal policy optimisation. */
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "gradient.h"
#include "practice.h"

#include <math.h>
#include <stdlib.h>

enum { SETTLING_BATCHES = 10, GUIDED_BATCHES = 70, GUIDED_TURNS = 3 };
enum { PASSES = 2, STEP_LESSONS = 512, REPORTS = 20, WEIGHTS_A_LINE = 12 };

/* How far one batch may change a move's chance. */
static const float TRUST = 0.25F;
/* Habits in the first moves are the easiest to spot and to exploit. */
static const float OPENING_VARIETY = 4;

typedef struct {
    const char *name;
    bool from_scratch;
    bool against_shipped; /* the mirror keeps the shipped weights */
    float rate;
    float variety; /* the reward for keeping several moves likely */
    uint8_t percents[RIVAL_KINDS];
} regimen;

static const regimen regimens[] = {
    {"new", true, false, 0.003F, 0.003F, {58, 22, 5, 8, 2, 5}},
    {"more", false, false, 0.001F, 0.0015F, {46, 20, 5, 8, 4, 17}},
    {"exploit", false, true, 0.0015F, 0.001F, {[RIVAL_MIRROR] = 100}},
};

typedef struct {
    const regimen *regimen;
    xh_random random;
    xh_policy policy, gradient, shipped;
    reversed_policy reversed;
    critic critic, critic_gradient;
    descent policy_descent, critic_descent;
    xh_judgement judgement;
    practice practice;
} trainer;

static void add_variety_pulls(const xh_judgement *judgement, float variety, float *pulls) {
    float logs[XH_BUZZ_CELLS] = {0};
    float entropy = 0;
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        if (judgement->chances[cell] > 0) {
            logs[cell] = logf(judgement->chances[cell]);
            entropy -= judgement->chances[cell] * logs[cell];
        }
    }
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        pulls[cell] -= variety * judgement->chances[cell] * (logs[cell] + entropy);
    }
}

static float pull_of(const trainer *self, const lesson *move) {
    if (move->copied) {
        return 0.05F;
    }
    float ratio = self->judgement.chances[move->cell] / move->chance;
    bool far_enough = move->advantage > 0 ? ratio > 1 + TRUST : ratio < 1 - TRUST;
    return far_enough ? 0 : fminf(ratio, 3) * move->advantage;
}

static void learn_from(trainer *self, const lesson *move) {
    xh_policy_judge(&self->policy, &move->outlook, move->lines, 1, &self->judgement);
    float pull = pull_of(self, move);
    float pulls[XH_BUZZ_CELLS];
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        pulls[cell] = (cell == move->cell ? pull : 0) - pull * self->judgement.chances[cell];
    }
    float variety = self->regimen->variety * (move->opening ? OPENING_VARIETY : 1);
    add_variety_pulls(&self->judgement, variety, pulls);
    add_policy_gradient(&self->reversed, &move->outlook, move->lines, &self->judgement, pulls,
                        &self->gradient);
    add_critic_gradient(&self->critic, &move->critic_view, move->target, &self->critic_gradient);
}

/* Each step takes lessons from all over the batch, since those of one round are alike. */
static void learn_batch(trainer *self, float rate) {
    int steps = self->practice.count / STEP_LESSONS;
    for (int step = 0; step < PASSES * steps; step++) {
        reverse_policy(&self->policy, &self->reversed);
        for (int i = step % steps; i < self->practice.count; i += steps) {
            learn_from(self, &self->practice.lessons[i]);
        }
        descent_step(&self->policy_descent, self->policy.all, self->gradient.all, XH_POLICY_WEIGHTS,
                     rate);
        descent_step(&self->critic_descent, self->critic.all, self->critic_gradient.all,
                     CRITIC_WEIGHTS, 0.002F);
    }
}

static bool write_weights(const xh_policy *policy, const char *path, xh_error *error) {
    size_t size = 16 * (size_t)XH_POLICY_WEIGHTS;
    char *text = xh_allocate(size, 1);
    int used = snprintf(text, size,
                        "/* Written by train_buzz. */\n#include \"games/buzz/ai/policy.h\"\n\n"
                        "/* clang-format off */\n"
                        "const int16_t xh_policy_trained[XH_POLICY_WEIGHTS] = {");
    for (int i = 0; i < XH_POLICY_WEIGHTS; i++) {
        int weight = xh_clamp((int)lroundf(policy->all[i] * XH_POLICY_SCALE), INT16_MIN, INT16_MAX);
        used += snprintf(text + used, size - (size_t)used, "%s%6d,",
                         i % WEIGHTS_A_LINE == 0 ? "\n  " : "", weight);
    }
    used += snprintf(text + used, size - (size_t)used, "\n};\n/* clang-format on */\n");
    bool written = xh_file_replace(path, text, (size_t)used, error);
    free(text);
    return written;
}

static void report(practice *batches, int done) {
    static const char *const names[RIVAL_KINDS] = {"styles", "racers", "classic",
                                                   "mirror", "series", "variants"};
    printf("%6d", done);
    for (int kind = 0; kind < RIVAL_KINDS; kind++) {
        score *total = &batches->scores[kind];
        if (batches->percents[kind] > 0) {
            printf("  %s %.1f ± %.1f", names[kind], score_percent(*total), score_error(*total));
        }
        *total = (score){0};
    }
    printf("\n");
    fflush(stdout);
}

static void set_up(trainer *self, const regimen *chosen) {
    self->regimen = chosen;
    self->random = xh_random_stream(1, (uint64_t)(chosen - regimens));
    xh_policy_load(&self->shipped);
    self->policy = self->shipped;
    if (chosen->from_scratch) {
        scatter_weights(self->policy.all, XH_POLICY_WEIGHTS, &self->random);
    }
    scatter_weights(self->critic.all, CRITIC_WEIGHTS, &self->random);
    self->critic.layers.out = (xh_units){{0}};
    self->practice.policy = &self->policy;
    self->practice.mirror = chosen->against_shipped ? &self->shipped : &self->policy;
    self->practice.mirror_sharpness = XH_POLICY_SHARPNESS;
    self->practice.critic = &self->critic;
    self->practice.percents = chosen->percents;
}

/* The first batches let the critic settle, while a new policy imitates and an old one waits. A new
 * one then keeps the teacher's openings until it has learned how to go on from them. */
static bool train(trainer *self, int batches, const char *path, xh_error *error) {
    for (int batch = 0; batch < batches; batch++) {
        bool settling = batch < SETTLING_BATCHES;
        bool guided = self->regimen->from_scratch && batch < GUIDED_BATCHES;
        self->practice.copied_turns = !guided ? 0 : settling ? XH_BUZZ_CELLS : GUIDED_TURNS;
        float rate = self->regimen->rate * (1 - 0.95F * (float)batch / (float)batches);
        practice_play(&self->practice, &self->random);
        learn_batch(self, settling && !guided ? 0 : rate);
        if ((batch + 1) * REPORTS / batches > batch * REPORTS / batches) {
            report(&self->practice, batch + 1);
            if (!write_weights(&self->policy, path, error)) {
                return false;
            }
        }
    }
    return true;
}

static const regimen *regimen_named(const char *name) {
    for (int i = 0; i < XH_COUNT(regimens); i++) {
        if (xh_text_same(name, regimens[i].name)) {
            return &regimens[i];
        }
    }
    return NULL;
}

int main(int count, char **arguments) {
    const regimen *chosen = count == 4 ? regimen_named(arguments[1]) : NULL;
    int batches = 0;
    if (!chosen || !xh_parse_int(arguments[2], 1, 1000000, &batches)) {
        fprintf(stderr, "usage: train_buzz new|more|exploit BATCHES OUT.c\n"
                        "  new      trains a policy from nothing\n"
                        "  more     goes on from the weights built into this program\n"
                        "  exploit  trains against those weights alone, to find their flaws\n");
        return 2;
    }
    trainer *self = xh_allocate(1, sizeof *self);
    set_up(self, chosen);
    xh_error error;
    bool done = train(self, batches, arguments[3], &error);
    if (!done) {
        fprintf(stderr, "train_buzz: %s\n", error.text);
    }
    free(self);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
