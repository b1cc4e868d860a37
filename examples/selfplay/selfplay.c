/* Plays one game between two of the engine's levels, through its public headers alone.
 * Usage: selfplay GAME LEVEL LEVEL, such as: selfplay buzz classic easy */
#include <crosshatch/match.h>

#include <stdio.h>

enum { SEED = 7 };

static bool play_turn(xh_match *match, xh_player *const players[2], xh_error *error) {
    xh_status before = xh_match_status(match);
    /* A player is given its own seat's view, never the match, so it cannot peek. */
    const xh_view *view = xh_match_view(match, xh_as(before.turn));
    xh_request request = xh_match_request(match, before.turn);
    xh_move move = xh_player_choose(players[before.turn], view, &request);
    if (!xh_match_play(match, &move, error)) {
        return false;
    }
    char line[XH_LOG_LINE_SIZE];
    xh_match_log_move(match, before.moves, XH_AS_REFEREE, line);
    puts(line);
    return true;
}

static bool play(const xh_game *game, const xh_level *first, const xh_level *second,
                 xh_error *error) {
    xh_options options = xh_options_default(game);
    xh_heading heading = xh_heading_default(&options, SEED);
    xh_match *match = xh_match_create(&heading, error);
    xh_player *players[2] = {xh_player_create(first), xh_player_create(second)};
    bool sound = match != NULL;
    while (sound && xh_match_status(match).result == XH_PLAYING) {
        sound = play_turn(match, players, error);
    }
    if (sound) {
        printf("result: %s\n", xh_result_name(xh_match_status(match).result));
    }
    xh_player_destroy(players[0]);
    xh_player_destroy(players[1]);
    xh_match_destroy(match);
    return sound;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("Usage: selfplay GAME LEVEL LEVEL\n", stderr);
        return 2;
    }
    xh_error error;
    const xh_game *game = xh_game_find(argv[1], &error);
    const xh_level *first = game ? xh_level_find(game, argv[2], &error) : NULL;
    const xh_level *second = first ? xh_level_find(game, argv[3], &error) : NULL;
    if (!second || !play(game, first, second, &error)) {
        fprintf(stderr, "selfplay: %s\n", error.text);
        return 1;
    }
    return 0;
}
