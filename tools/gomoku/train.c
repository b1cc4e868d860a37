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

/* A *visit* replays a game and studies every so many of its positions: far enough apart to differ,
 * and an odd number, so that both sides move. */
enum { STRIDE = 7 };

/* How much of a position's target comes from the rest of the game instead of its own search. */
static const float foresight = 0.75F;

typedef struct {
    const lab_arguments *arguments;
    game_list games;
    int *visits; /* game * STRIDE + first ply, of the games that are taught */
    int visit_count;
    int64_t positions, studied; /* in those games; and so far, over all epochs */
    xh_patterns patterns;
    xh_board empty, board;
    model *model;
} trainer;

static float chance_of(int score) {
    return xh_is_proven(score) ? (float)(score > 0)
                               : 1 / (1 + expf((float)-score / XH_GOMOKU_VALUE_SCALE));
}

/* Walks back from the result, and returns how many positions have a lesson; the chance of the
 * others is negative. What follows a stray move says nothing of the position before it. Results
 * that the threats or continuous fours decide are not taught, as the search finds them by itself.
 */
static int plan_lessons(const lab_game *game, lesson *lessons) {
    float later = game->winner == NO_WINNER ? 0.5F : (float)(game->winner == game->count % 2);
    bool by_fours[2] = {false, false};
    int count = 0;
    for (int ply = game->count - 1; ply >= 0; ply--) {
        game_move move = game->moves[ply];
        later = 1 - later;
        lessons[ply].chance = -1;
        if (move.best == XH_NO_POINT) {
            continue;
        }
        float trust = move.best == move.played && !xh_is_proven(move.score) ? foresight : 0;
        later = trust * later + (1 - trust) * chance_of(move.score);
        bool plain = xh_is_proven(move.score) && xh_plies_to_five(move.score) <= TOO_PLAIN;
        by_fours[ply % 2] = xh_is_win(move.score) && (plain || by_fours[ply % 2]);
        by_fours[!(ply % 2)] &= plain;
        if (!plain && !by_fours[ply % 2]) {
            lessons[ply] = (lesson){later, xh_is_loss(move.score) ? XH_NO_POINT : move.best};
            count++;
        }
    }
    return count;
}

static void list_visits(trainer *t) {
    t->visits = xh_allocate((size_t)t->games.count * STRIDE + 1, sizeof *t->visits);
    for (int game = 0; game < t->games.count; game++) {
        lesson lessons[DRAWN_AT];
        if (game % KEPT_OUT) {
            t->positions += plan_lessons(&t->games.games[game], lessons);
            for (int first = 0; first < STRIDE; first++) {
                t->visits[t->visit_count++] = game * STRIDE + first;
            }
        }
    }
}

/* The rate falls steadily to nothing over the whole run. */
static void count_lesson(trainer *t) {
    if (++t->studied % BATCH == 0) {
        double done = (double)t->studied / (double)(t->positions * t->arguments->epochs);
        model_step(t->model, (float)(t->arguments->rate * 1e-6 * fmin(1 - done, 50 * done)));
    }
}

static void visit(trainer *t, const lab_game *game, int first, int stride, bool learns,
                  losses *sums) {
    lesson lessons[DRAWN_AT];
    plan_lessons(game, lessons);
    xh_board_copy(&t->board, &t->empty);
    for (int ply = first; ply < game->count; ply += stride) {
        if (lessons[ply].chance < 0) {
            continue;
        }
        while (t->board.stone_count < ply) {
            xh_board_play(&t->board, game->moves[t->board.stone_count].played);
            xh_board_commit(&t->board);
        }
        model_study(t->model, &t->board, lessons[ply], learns, sums);
        if (learns) {
            count_lesson(t);
        }
    }
}

static losses run_epoch(trainer *t, int epoch) {
    xh_random random = xh_random_stream((uint64_t)t->arguments->seed, (uint64_t)epoch + 1);
    losses sums = {0};
    for (int left = t->visit_count; left > 0; left--) {
        int index = xh_random_below(&random, left);
        int chosen = t->visits[index];
        t->visits[index] = t->visits[left - 1];
        t->visits[left - 1] = chosen;
        visit(t, &t->games.games[chosen / STRIDE], chosen % STRIDE, STRIDE, true, &sums);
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
    fprintf(stderr, "%d games, %.0f positions\n", t->games.count, (double)t->positions);
    for (int epoch = 0; epoch < arguments->epochs; epoch++) {
        losses taught = run_epoch(t, epoch);
        losses kept_out = {0};
        for (int game = 0; game < t->games.count; game += KEPT_OUT) {
            visit(t, &t->games.games[game], 0, 1, false, &kept_out);
        }
        fprintf(stderr, "epoch %d, %.0f s", epoch + 1, xh_clock_seconds() - start);
        print_losses("taught", &taught);
        print_losses("kept out", &kept_out);
        fprintf(stderr, "; largest input %.1f of %d\n", taught.largest_input,
                (INT16_MAX + 1) / XH_INPUT_ONE);
        model_export(t->model, weights);
        if (!weights_write(arguments->operands[0], weights, error)) {
            return false;
        }
    }
    return true;
}

static bool prepare(trainer *t, const lab_arguments *arguments, xh_error *error) {
    for (int i = 1; i < arguments->operand_count; i++) {
        if (!games_read(arguments->operands[i], arguments->rule, &t->games, error)) {
            return false;
        }
    }
    list_visits(t);
    int16_t *weights = arguments->from ? weights_read(arguments->from, error) : NULL;
    if (arguments->from && !weights) {
        return false;
    }
    xh_patterns_init(&t->patterns, arguments->rule);
    xh_board_init(&t->empty, &t->patterns, TRAINING_SIZE, TRAINING_SIZE);
    t->model = model_create(weights, (uint64_t)arguments->seed, &t->empty);
    free(weights);
    return t->positions >= BATCH ||
           xh_fail(error, "%d positions are too few to train on", (int)t->positions);
}

lab_status run_train(const lab_arguments *arguments, xh_error *error) {
    trainer *t = xh_allocate(1, sizeof *t);
    t->arguments = arguments;
    bool done = prepare(t, arguments, error) && fit(t, arguments, error);
    model_destroy(t->model);
    free(t->visits);
    free(t->games.games);
    free(t);
    return done ? LAB_DONE : LAB_FAILED;
}
