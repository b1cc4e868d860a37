#include "table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int player_choose(void *self, const xh_buzz_view *view, const xh_request *request) {
    return xh_buzz_index(xh_player_choose(self, &view->base, request).cell);
}

contender contender_of(xh_player *player) {
    return (contender){player_choose, player};
}

xh_player *player_named(const char *level) {
    return xh_player_create(xh_level_find(&xh_buzz, level, NULL));
}

xh_options variant_of(const char *sight, int line_length) {
    xh_options options = xh_options_default(&xh_buzz);
    char line[] = {(char)('0' + line_length), '\0'};
    xh_options_set(&options, "sight", sight, NULL);
    xh_options_set(&options, "line", line, NULL);
    return options;
}

xh_match *table_start(const xh_options *options, xh_random *random) {
    xh_heading heading = xh_heading_default(options, xh_random_next(random));
    heading.rounds = 0;
    return xh_match_create(&heading, NULL);
}

void table_rematch(xh_match **match, xh_random *random) {
    xh_match *next = xh_match_rematch(*match, xh_random_next(random), 0);
    xh_match_destroy(*match);
    *match = next;
}

double table_play(xh_match *match, contender hero, xh_seat seat, contender rival) {
    xh_status status = xh_match_status(match);
    for (; status.result == XH_PLAYING; status = xh_match_status(match)) {
        contender mover = status.turn == seat ? hero : rival;
        xh_request request = xh_match_request(match, status.turn);
        const xh_buzz_view *view = (const xh_buzz_view *)xh_match_view(match, xh_as(status.turn));
        xh_move move = xh_move_at(xh_buzz_cell(mover.choose(mover.self, view, &request)));
        xh_error error;
        if (!xh_match_play(match, &move, &error)) {
            fprintf(stderr, "foul: %s\n", error.text);
            exit(EXIT_FAILURE);
        }
    }
    return status.result == XH_DRAWN ? 0.5 : xh_winner(status.result) == seat;
}

double table_play_one(const xh_options *options, contender hero, xh_seat seat, contender rival,
                      xh_random *random) {
    xh_match *match = table_start(options, random);
    double points = table_play(match, hero, seat, rival);
    xh_match_destroy(match);
    return points;
}

void score_add(score *total, double points) {
    total->won += points == 1;
    total->drawn += points == 0.5;
    total->lost += points == 0;
}

static int rounds_of(score total) {
    return xh_max(1, total.won + total.drawn + total.lost);
}

double score_percent(score total) {
    return 100 * (total.won + 0.5 * total.drawn) / rounds_of(total);
}

double score_error(score total) {
    double mean = score_percent(total) / 100;
    double square = (total.won + 0.25 * total.drawn) / rounds_of(total);
    return 100 * sqrt(fmax(0, square - mean * mean) / rounds_of(total));
}
