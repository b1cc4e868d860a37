/* Games for training. Each depends only on the seed and its number, so a run can be resumed. */
#include "duel.h"

enum { MARGIN = 250, STRAYS = 16, GAMES_PER_REPORT = 100 };

static bool fill(contender *player, const lab_arguments *arguments, FILE *file, int held,
                 xh_error *error) {
    for (int number = held; number < arguments->games; number++) {
        xh_random random = xh_random_stream((uint64_t)arguments->seed, (uint64_t)number);
        xh_position opening = balanced_opening(player->engine, arguments, MARGIN, &random);
        lab_game game = play_game(player, player, opening, STRAYS, &random);
        if (!games_append(file, &game, error)) {
            return false;
        }
        if ((number + 1) % GAMES_PER_REPORT == 0) {
            fprintf(stderr, "%d of %d games, %.0f s\n", number + 1, arguments->games,
                    player->seconds);
        }
    }
    return true;
}

lab_status run_selfplay(const lab_arguments *arguments, xh_error *error) {
    contender player;
    lab_status status = LAB_MISUSED;
    if (contender_open(&player, arguments->operands[0], error) &&
        check_trainable(arguments, &player, error)) {
        int held = 0;
        FILE *file = games_open(arguments->operands[1], arguments->rule, &held, error);
        status = file && fill(&player, arguments, file, held, error) ? LAB_DONE : LAB_FAILED;
        if (file) {
            fclose(file);
        }
    }
    contender_close(&player);
    return status;
}
