/* What every game, variant and level owes the rest of the program. */
#include "support/play.h"

enum { LONGEST = 140, CHECK_EVERY = 7, POSITIONS = 3 };

static void check_listed_move(void *context, const xh_move *move) {
    const xh_view *view = context;
    xh_move parsed;
    move_word word = word_of(view, *move);
    move_word loud = word;
    for (char *at = loud.text; *at; at++) {
        assert_int_equal(*at, xh_lower(*at));
        *at = xh_upper(*at);
    }
    assert_true(xh_view_allows(view, move, NULL));
    assert_true(xh_move_parse(&view->options, loud.text, &parsed, NULL));
    assert_string_equal(word_of(view, parsed).text, word.text);
}

static xh_move wild_move(xh_random *random) {
    xh_move move =
        xh_move_at(xh_cell_at(xh_random_below(random, 26) - 2, xh_random_below(random, 26) - 2));
    move.kind =
        xh_random_below(random, 2) ? XH_MOVE_CELL : (xh_move_kind)xh_random_below(random, 5);
    if (xh_random_below(random, 8) == 0) {
        move.cell = xh_cell_at(INT16_MAX, INT16_MIN);
    }
    return move;
}

static bool check_refusal(xh_match *match, const xh_move *move) {
    if (xh_view_allows(mover_view(match), move, NULL)) {
        return false;
    }
    xh_error error = {.text = ""};
    xh_match *before = xh_match_replay(xh_match_record(match), NULL);
    assert_false(xh_match_play(match, move, &error));
    assert_true(strlen(error.text) > 0);
    assert_same_views(match, before);
    assert_same_record(match, before);
    xh_match_destroy(before);
    return true;
}

static void check_position(xh_match *match, xh_random *random, int *refusals) {
    const xh_move_list *moves = &xh_match_record(match)->moves;
    xh_view *view = xh_view_copy(mover_view(match));
    xh_move wild = wild_move(random);
    assert_int_equal(view->status.moves, moves->count);
    xh_view_each_move(view, check_listed_move, view);
    *refusals += check_refusal(match, &wild);
    if (moves->count > 1) {
        *refusals += check_refusal(match, &moves->moves[moves->count - 2]);
    }
    xh_view_destroy(view);
}

static void check_end(xh_match *match) {
    xh_move_list moves = xh_match_record(match)->moves;
    const xh_view *truth = xh_match_view(match, XH_AS_REFEREE);
    size_t own_part = truth->options.game->view_size - sizeof *truth;
    assert_int_equal(truth->status.turn, XH_NOBODY);
    assert_false(xh_match_play(match, &moves.moves[0], NULL));
    for (xh_observer observer = XH_AS_FIRST; observer < XH_AS_REFEREE; observer++) {
        assert_memory_equal(xh_match_view(match, observer) + 1, truth + 1, own_part);
    }
}

static void listed_moves_are_legal_and_refused_ones_change_nothing(void **state) {
    (void)state;
    for (int variant = 0; variant_name(variant); variant++) {
        xh_random random = xh_random_stream(1, (uint64_t)variant);
        xh_match *match = play_variant(variant_name(variant), "");
        int refusals = 0;
        while (!is_over(match) && xh_match_status(match).moves < LONGEST) {
            check_position(match, &random, &refusals);
            play_randomly(match, 1 + xh_match_status(match).moves / CHECK_EVERY, &random);
        }
        assert_true(refusals > 0);
        if (is_over(match)) {
            check_end(match);
        }
        xh_match_destroy(match);
    }
}

static void check_copy(xh_match *match, xh_match *copy) {
    assert_same_record(match, copy);
    assert_same_views(match, copy);
    for (int i = 0; i < xh_match_status(match).moves; i++) {
        char lines[2][XH_LOG_LINE_SIZE];
        xh_match_log_move(match, i, XH_AS_REFEREE, lines[0]);
        xh_match_log_move(copy, i, XH_AS_REFEREE, lines[1]);
        assert_string_equal(lines[0], lines[1]);
    }
    xh_match_destroy(copy);
}

static void rewinding_replaying_and_saving_give_the_same_views(void **state) {
    (void)state;
    for (int variant = 0; variant_name(variant); variant++) {
        xh_random random = xh_random_stream(2, (uint64_t)variant);
        xh_match *match = play_variant(variant_name(variant), "");
        while (!is_over(match) && xh_match_status(match).moves < LONGEST) {
            int moves = xh_match_status(match).moves;
            xh_match *earlier = xh_match_replay(xh_match_record(match), NULL);
            play_randomly(match, 1 + moves, &random);
            char *text = xh_record_write(match, XH_FORMAT_XH, NULL, NULL);
            check_copy(match, xh_record_read(text, strlen(text), NULL, NULL));
            xh_match *rewound = xh_match_replay(xh_match_record(match), NULL);
            xh_match_rewind(rewound, moves);
            check_copy(earlier, rewound);
            xh_match_destroy(earlier);
            free(text);
        }
        xh_match_destroy(match);
    }
}

/* `veteran` has been asked about other positions, variants and seeds before. */
static void check_level(const xh_level *level, xh_player *veteran, xh_match *match) {
    const xh_view *view = mover_view(match);
    xh_request request = xh_match_request(match, view->status.turn);
    request.time_ms = 2;
    xh_move move = xh_player_choose(veteran, view, &request);
    assert_true(xh_view_allows(view, &move, NULL));
    if (!level->timed) {
        assert_string_equal(word_of(view, level_move(level, view, &request)).text,
                            word_of(view, move).text);
    }
    request.stop = &(xh_stop){1};
    move = xh_player_choose(veteran, view, &request);
    assert_true(xh_view_allows(view, &move, NULL));
}

static void check_level_everywhere(const xh_game *game, int index) {
    const xh_level *level = &game->opponents->levels[index];
    xh_player *veteran = xh_player_create(level);
    for (int variant = 0; variant_name(variant); variant++) {
        xh_options options = variant_options(variant_name(variant));
        xh_random random = xh_random_stream((uint64_t)index, (uint64_t)variant);
        xh_heading heading = xh_heading_default(&options, xh_random_next(&random));
        xh_match *match = play_from(&heading, "");
        for (int i = 0; options.game == game && i < POSITIONS && !is_over(match); i++) {
            check_level(level, veteran, match);
            play_randomly(match, 3 + i * xh_random_below(&random, 8), &random);
        }
        xh_match_destroy(match);
    }
    xh_player_destroy(veteran);
}

static void every_level_moves_legally_and_by_its_seed_alone(void **state) {
    (void)state;
    for (int i = 0; i < xh_game_count(); i++) {
        for (int level = 0; level < xh_game_at(i)->opponents->level_count; level++) {
            check_level_everywhere(xh_game_at(i), level);
        }
    }
}

static bool varies(const xh_game *game, const xh_level *level) {
    xh_match *match = play_variant(game->id, "");
    play_randomly(match, 1, &(xh_random){1});
    const xh_view *view = mover_view(match);
    move_word first = word_of(view, level_move(level, view, &(xh_request){.time_ms = 2}));
    bool differs = false;
    for (uint64_t seed = 1; seed < 40 && !differs; seed++) {
        xh_move move = level_move(level, view, &(xh_request){.seed = seed, .time_ms = 2});
        differs = strcmp(word_of(view, move).text, first.text) != 0;
    }
    xh_match_destroy(match);
    return differs;
}

static void the_weakest_level_of_every_game_varies_with_the_seed(void **state) {
    (void)state;
    for (int i = 0; i < xh_game_count(); i++) {
        assert_true(varies(xh_game_at(i), &xh_game_at(i)->opponents->levels[0]));
    }
}

static void every_option_takes_each_of_its_choices_in_any_case(void **state) {
    (void)state;
    for (int i = 0; i < xh_game_count(); i++) {
        const xh_game *game = xh_game_at(i);
        xh_options options = xh_options_default(game);
        assert_true(xh_options_check(&options, NULL));
        for (int option = 0; option < game->option_count; option++) {
            const xh_option_spec *spec = &game->options[option];
            for (const char *const *choice = spec->choices; *choice; choice++) {
                char text[64];
                xh_text_format(text, sizeof text, " %s = %c%s ", spec->key, xh_upper(**choice),
                               *choice + 1);
                assert_true(xh_options_assign(&options, text, NULL));
                assert_string_equal(xh_options_get(&options, spec->key), *choice);
            }
            xh_options before = options;
            assert_false(xh_options_set(&options, spec->key, "nonsense", NULL));
            assert_memory_equal(&options, &before, sizeof options);
        }
    }
}

static xh_match *next_round(xh_match *match) {
    xh_match *next = xh_match_rematch(match, xh_match_record(match)->heading.seed + 1, 0);
    xh_match_destroy(match);
    return next;
}

static void a_rematch_swaps_the_seats_and_keeps_the_score_until_the_series_ends(void **state) {
    (void)state;
    xh_options options = variant_options("tictactoe");
    xh_heading heading = xh_heading_default(&options, 1);
    heading.rounds = 3;
    heading.players[XH_FIRST].name[0] = 'A';
    xh_match *match = next_round(play_from(&heading, "a1 a2 b1 b2 c1"));
    heading = xh_match_record(match)->heading;
    assert_true(heading.seats_swapped && heading.players[XH_SECOND].mark == XH_MARK_X);
    assert_string_equal(heading.players[XH_SECOND].name, "A");
    assert_int_equal(heading.players[XH_SECOND].wins, 1);
    assert_true(xh_match_play_text(match, "a1 b2 c3 b1 b3 a3 c1 c2 a2", NULL));
    match = next_round(match);
    heading = xh_match_record(match)->heading;
    assert_true(heading.draws == 1 && heading.players[XH_FIRST].wins == 1);
    assert_true(xh_match_play_text(match, "a1 a2 b1 b2 c1", NULL));
    match = next_round(match);
    heading = xh_match_record(match)->heading;
    assert_int_equal(heading.draws + heading.players[0].wins + heading.players[1].wins, 0);
    xh_match_destroy(match);
}

static void check_past(const xh_match *match, xh_view *const *finals, int rounds, xh_seat seat) {
    xh_request request = xh_match_request(match, seat);
    assert_int_equal(request.past_count, XH_MAX_PAST_ROUNDS);
    for (int i = 0; i < request.past_count; i++) {
        assert_memory_equal(request.past[i], finals[rounds - XH_MAX_PAST_ROUNDS + i],
                            finals[0]->options.game->view_size);
    }
}

static void a_learner_gets_the_last_rounds_from_its_own_seat_even_after_a_save(void **state) {
    (void)state;
    enum { ROUNDS = XH_MAX_PAST_ROUNDS + 3 };
    xh_view *finals[ROUNDS];
    xh_random random = {3};
    xh_match *match = play_variant("buzz line=5", "");
    xh_seat seat = XH_FIRST;
    for (int round = 0; round < ROUNDS; round++, seat = xh_other(seat)) {
        play_randomly(match, 1000, &random);
        finals[round] = xh_view_copy(xh_match_view(match, xh_as(seat)));
        match = next_round(match);
    }
    char *text = xh_record_write(match, XH_FORMAT_XH, NULL, NULL);
    xh_match *loaded = xh_record_read(text, strlen(text), NULL, NULL);
    assert_non_null(loaded);
    check_past(match, finals, ROUNDS, seat);
    check_past(loaded, finals, ROUNDS, seat);
    for (int round = 0; round < ROUNDS; round++) {
        xh_view_destroy(finals[round]);
    }
    free(text);
    xh_match_destroy(loaded);
    xh_match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_moves_are_legal_and_refused_ones_change_nothing),
        cmocka_unit_test(rewinding_replaying_and_saving_give_the_same_views),
        cmocka_unit_test(every_level_moves_legally_and_by_its_seed_alone),
        cmocka_unit_test(the_weakest_level_of_every_game_varies_with_the_seed),
        cmocka_unit_test(every_option_takes_each_of_its_choices_in_any_case),
        cmocka_unit_test(a_rematch_swaps_the_seats_and_keeps_the_score_until_the_series_ends),
        cmocka_unit_test(a_learner_gets_the_last_rounds_from_its_own_seat_even_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
