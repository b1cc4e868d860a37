/* Fits the network to saved games. Every fortieth game is kept out, to measure the fit. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "games/gomoku/engine/score.h"
#include "games_file.h"
#include "lab.h"
#include "model.h"
#include "weights_file.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 512, KEPT_OUT = 40, TOO_PLAIN = 5 };

/* How much of a position's target comes from the rest of the game instead of its own search. */
static const float foresight = 0.7F;

typedef struct {
    int game, ply;
    lesson target;
} sample;

typedef struct {
    sample *samples;
    int count;
} sample_list;

typedef struct {
    game_list games;
    sample_list taught, kept_out;
    xh_patterns patterns;
    xh_board empty, board;
    model *model;
} trainer;

static float chance_of(int score) {
    return xh_is_proven(score) ? (float)(score > 0)
                               : 1 / (1 + expf((float)-score / XH_GOMOKU_VALUE_SCALE));
}

/* Walks back from the result. What follows a stray move says nothing of the position before it. */
static void add_samples(const lab_game *game, int number, sample_list *list) {
    float later = game->winner == NO_WINNER ? 0.5F : (float)(game->winner == game->count % 2);
    for (int ply = game->count - 1; ply >= 0; ply--) {
        game_move move = game->moves[ply];
        later = 1 - later;
        if (move.best == XH_NO_POINT) {
            continue;
        }
        float trust = move.best == move.played && !xh_is_proven(move.score) ? foresight : 0;
        later = trust * later + (1 - trust) * chance_of(move.score);
        if (!xh_is_proven(move.score) || xh_plies_to_five(move.score) > TOO_PLAIN) {
            lesson target = {later, xh_is_loss(move.score) ? XH_NO_POINT : move.best};
            list->samples[list->count++] = (sample){number, ply, target};
        }
    }
}

static void list_samples(trainer *t) {
    size_t moves = 1;
    for (int i = 0; i < t->games.count; i++) {
        moves += (size_t)t->games.games[i].count;
    }
    t->taught.samples = xh_allocate(moves, sizeof(sample));
    t->kept_out.samples = xh_allocate(moves, sizeof(sample));
    for (int i = 0; i < t->games.count; i++) {
        add_samples(&t->games.games[i], i, i % KEPT_OUT ? &t->taught : &t->kept_out);
    }
}

static void study(trainer *t, const sample *s, bool learns, losses *sums) {
    const lab_game *game = &t->games.games[s->game];
    xh_board_copy(&t->board, &t->empty);
    for (int ply = 0; ply < s->ply; ply++) {
        xh_board_play(&t->board, game->moves[ply].played);
        xh_board_commit(&t->board);
    }
    model_study(t->model, &t->board, s->target, learns, sums);
}

static void shuffle(sample_list *list, xh_random *random) {
    for (int i = list->count - 1; i > 0; i--) {
        int other = xh_random_below(random, i + 1);
        sample moved = list->samples[i];
        list->samples[i] = list->samples[other];
        list->samples[other] = moved;
    }
}

/* The rate falls steadily to nothing over the whole run. */
static losses run_epoch(trainer *t, const lab_arguments *arguments, int epoch) {
    xh_random random = xh_random_stream((uint64_t)arguments->seed, (uint64_t)epoch + 1);
    losses sums = {0};
    shuffle(&t->taught, &random);
    for (int i = 0; i < t->taught.count; i++) {
        study(t, &t->taught.samples[i], true, &sums);
        if ((i + 1) % BATCH == 0) {
            double done = (epoch + (double)i / t->taught.count) / arguments->epochs;
            model_step(t->model, (float)(arguments->rate * 1e-6 * fmin(1 - done, 50 * done)));
        }
    }
    return sums;
}

static void print_losses(const char *name, const losses *sums) {
    fprintf(stderr, "; %s: value %.4f, move %.3f, %.1f%% guessed", name,
            sums->value_loss / fmax(sums->positions, 1), sums->move_loss / fmax(sums->moves, 1),
            100 * sums->moves_guessed / fmax(sums->moves, 1));
}

/* Saves after every epoch, so that a stopped run can go on with --from. */
static bool fit(trainer *t, const lab_arguments *arguments, xh_error *error) {
    double start = xh_clock_seconds();
    int16_t weights[XH_WEIGHT_COUNT];
    fprintf(stderr, "%d games, %d positions\n", t->games.count, t->taught.count);
    for (int epoch = 0; epoch < arguments->epochs; epoch++) {
        losses taught = run_epoch(t, arguments, epoch);
        losses kept_out = {0};
        for (int i = 0; i < t->kept_out.count; i++) {
            study(t, &t->kept_out.samples[i], false, &kept_out);
        }
        fprintf(stderr, "epoch %d, %.0f s", epoch + 1, xh_clock_seconds() - start);
        print_losses("taught", &taught);
        print_losses("kept out", &kept_out);
        fputc('\n', stderr);
        model_export(t->model, weights);
        if (!weights_write(arguments->operands[0], weights, error)) {
            return false;
        }
    }
    return true;
}

static bool prepare(trainer *t, const lab_arguments *arguments, xh_error *error) {
    for (int i = 1; i < arguments->operand_count; i++) {
        if (!games_read(arguments->operands[i], &t->games, error)) {
            return false;
        }
    }
    list_samples(t);
    int16_t *weights = arguments->from ? weights_read(arguments->from, error) : NULL;
    if (arguments->from && !weights) {
        return false;
    }
    xh_patterns_init(&t->patterns, XH_FREESTYLE);
    xh_board_init(&t->empty, &t->patterns, TRAINING_SIZE, TRAINING_SIZE);
    t->model = model_create(weights, (uint64_t)arguments->seed, &t->empty);
    free(weights);
    return t->taught.count >= BATCH ||
           xh_fail(error, "%d positions are too few to train on", t->taught.count);
}

lab_status run_train(const lab_arguments *arguments, xh_error *error) {
    trainer *t = xh_allocate(1, sizeof *t);
    bool done = prepare(t, arguments, error) && fit(t, arguments, error);
    free(t->model);
    free(t->taught.samples);
    free(t->kept_out.samples);
    free(t->games.games);
    free(t);
    return done ? LAB_DONE : LAB_FAILED;
}
