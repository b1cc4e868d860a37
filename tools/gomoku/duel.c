#include "duel.h"

#include "base/bits.h"

#include <stdlib.h>

enum { JUDGE_NODES = 1500, MATCH_MARGIN = 120, STRAY_NOISE = 250 };

static xh_position random_opening(const lab_arguments *arguments, xh_random *random) {
    int size = arguments->size;
    xh_position position = {.width = size, .height = size, .rule = arguments->rule};
    int stones = 2 + xh_random_below(random, 6);
    int reach = 2 + xh_random_below(random, 3);
    xh_spot centre = {xh_random_below(random, size), xh_random_below(random, size)};
    while (position.count < stones) {
        xh_spot spot = {centre.x - reach + xh_random_below(random, 2 * reach + 1),
                        centre.y - reach + xh_random_below(random, 2 * reach + 1)};
        if (xh_position_is_free(&position, spot)) {
            xh_position_add(&position, spot, position.turn);
        }
    }
    return position;
}

xh_position balanced_opening(xh_engine *judge, const lab_arguments *arguments, int margin,
                             xh_random *random) {
    xh_engine_forget(judge);
    for (;; margin++) {
        xh_position position = random_opening(arguments, random);
        xh_query query = {.nodes = JUDGE_NODES, .needs_score = true};
        int score = xh_engine_search(judge, &position, &query).score;
        if (score >= -margin && score <= margin) {
            return position;
        }
    }
}

static game_move choose(contender *mover, const xh_position *position, int strays,
                        xh_random *random) {
    xh_answer answer = contender_move(mover, position, xh_random_next(random));
    if (!answer.found) {
        return (game_move){.played = XH_NO_POINT};
    }
    uint16_t point = (uint16_t)xh_point_at(answer.move);
    game_move move = {point, answer.depth ? point : (uint16_t)XH_NO_POINT, (int16_t)answer.score};
    if (xh_random_below(random, 100) < strays && !xh_is_proven(answer.score)) {
        xh_query hasty = {.depth = 1, .seed = xh_random_next(random), .noise = STRAY_NOISE};
        hasty.excluded = &answer.move;
        hasty.excluded_count = 1;
        xh_answer stray = xh_engine_search(mover->engine, position, &hasty);
        bool plausible = stray.found && !xh_is_loss(stray.score);
        move.played = plausible ? (uint16_t)xh_point_at(stray.move) : point;
    }
    return move;
}

/* Whether a long game has been level for so long that the rest would teach nothing. */
static bool has_petered_out(const lab_game *game) {
    enum { LONG_GAME = 70, LEVEL_MOVES = 10, LEVEL_SCORE = 45 };
    bool level = game->count >= LONG_GAME;
    for (int i = game->count - LEVEL_MOVES; level && i < game->count; i++) {
        level = !game->moves[i].best || abs(game->moves[i].score) < LEVEL_SCORE;
    }
    return level;
}

lab_game play_game(contender *black, contender *white, xh_position position, int strays,
                   xh_random *random) {
    lab_game game = {.winner = NO_WINNER};
    for (; game.count < position.count; game.count++) {
        xh_stone stone = position.stones[game.count];
        game.moves[game.count].played = (uint16_t)xh_point_at((xh_spot){stone.x, stone.y});
    }
    xh_engine_forget(black->engine);
    xh_engine_forget(white->engine);
    int most = xh_min(DRAWN_AT, position.width * position.height);
    while (game.count < most && game.winner == NO_WINNER && !(strays && has_petered_out(&game))) {
        contender *mover = position.turn == XH_BLACK ? black : white;
        game_move move = choose(mover, &position, strays, random);
        if (move.played == XH_NO_POINT) {
            break;
        }
        const xh_board *board = xh_engine_board(mover->engine, &position);
        if (xh_board_threat(board, move.played, position.turn) == XH_THREAT_FIVE) {
            game.winner = position.turn;
        }
        game.moves[game.count++] = move;
        xh_position_add(&position, xh_spot_of(move.played), position.turn);
    }
    return game;
}

bool check_trainable(const lab_arguments *arguments, const contender *player, xh_error *error) {
    if (player->talk) {
        return xh_fail(error, "an outside engine's games are not saved for training");
    }
    return arguments->size == TRAINING_SIZE ||
           xh_fail(error, "only games of size %d are saved", TRAINING_SIZE);
}

lab_status duel_open(duel *d, const lab_arguments *arguments, const char *a, const char *b,
                     xh_error *error) {
    xh_engine_setup setup = xh_engine_default_setup(true);
    *d = (duel){arguments, .judge = xh_engine_create(&setup, 1 << 16)};
    if (!contender_open(&d->sides[0], a, error) || !contender_open(&d->sides[1], b, error) ||
        (arguments->save && !(check_trainable(arguments, &d->sides[0], error) &&
                              check_trainable(arguments, &d->sides[1], error)))) {
        return LAB_MISUSED;
    }
    int held = 0;
    d->saved = arguments->save ? games_open(arguments->save, arguments->rule, &held, error) : NULL;
    return arguments->save && !d->saved ? LAB_FAILED : LAB_DONE;
}

void duel_close(duel *d) {
    contender_close(&d->sides[0]);
    contender_close(&d->sides[1]);
    xh_engine_destroy(d->judge);
    if (d->saved) {
        fclose(d->saved);
    }
}

bool duel_play_pair(duel *d, int pair, int half_points[2], xh_error *error) {
    xh_random random = xh_random_stream((uint64_t)d->arguments->seed, (uint64_t)pair);
    xh_position opening = balanced_opening(d->judge, d->arguments, MATCH_MARGIN, &random);
    for (int colour = XH_BLACK; colour <= XH_WHITE; colour++) {
        lab_game game = play_game(&d->sides[colour], &d->sides[!colour], opening, 0, &random);
        for (int side = 0; side < 2; side++) {
            if (d->sides[side].trouble.part_count) {
                *error = d->sides[side].trouble;
                return false;
            }
        }
        half_points[colour] = game.winner == NO_WINNER ? 1 : game.winner == colour ? 2 : 0;
        if (d->saved && !games_append(d->saved, &game, error)) {
            return false;
        }
    }
    return true;
}
