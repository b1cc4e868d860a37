/* Battleship's options, fleets, rules and notation. */
#include "support/test.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "test_battleship_support.h"

static const char *const russian = "a1-a4 c1-e1 g1-i1 c3-d3 f3-g3 i3-j3 a6 c6 e6 j10";
static const char *const western = "a1-e1 a2-d2 a3-c3 j8-j10 e2-f2";

static void play(xh_match *match, const char *text) {
    xh_move move;
    xh_error error;
    if (!xh_move_parse(&xh_match_record(match)->heading.options, text, &move, &error) ||
        !xh_match_play(match, &move, &error)) {
        fail_msg("%s: %s", text, error.text);
    }
}

static void assert_refused(xh_match *match, const char *text, const char *reason) {
    int moves = xh_match_status(match).moves;
    xh_move move;
    xh_error error;
    assert_false(xh_move_parse(&xh_match_record(match)->heading.options, text, &move, &error) &&
                 xh_match_play(match, &move, &error));
    assert_contains(error.text, reason);
    assert_int_equal(xh_match_status(match).moves, moves);
}

static void assert_shot(xh_match *match, const char *cell, const char *logged, xh_seat next) {
    play(match, cell);
    char line[XH_LOG_LINE_SIZE];
    xh_match_log_move(match, xh_match_status(match).moves - 1, XH_AS_PUBLIC, line);
    assert_contains(line, logged);
    assert_int_equal(xh_match_status(match).turn, next);
}

static xh_match *start_with(const char *settings, const char *fleet) {
    xh_match *match = match_of(settings, 1);
    play(match, fleet);
    play(match, fleet);
    return match;
}

static void a_fleet_has_one_spelling(void **state) {
    (void)state;
    xh_options options = options_of("");
    assert_true(xh_options_set(&options, "fleet", " 3, 4 ,3", NULL));
    assert_string_equal(xh_options_get(&options, "fleet"), "4,3,3");
    assert_true(xh_options_set(&options, "fleet", "Western", NULL));
    assert_string_equal(xh_options_get(&options, "fleet"), "western");
    static const char *const wrong[][2] = {
        {"4,7", "not 7"},        {"0", "not 0"},
        {"4,,3", "not a fleet"}, {"-3", "not a fleet"},
        {"navy", "not a fleet"}, {"1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "at most 15"}};
    for (int i = 0; i < XH_COUNT(wrong); i++) {
        xh_error error;
        assert_false(xh_options_set(&options, "fleet", wrong[i][0], &error));
        assert_contains(error.text, wrong[i][1]);
    }
}

static void a_crowded_fleet_is_refused_and_a_tight_one_is_placed(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"size=6 fleet=1,1,1,1,1,1,1,1,1", "size=6 fleet=1,1,1,1,1,1,1,1,1,1"},
        {"size=7", "size=6"},
        {"size=6 touching=yes fleet=6,6,6,6,6,6", "size=6 touching=yes fleet=6,6,6,6,6,6,1"},
        {"size=6 touching=yes fleet=4,4,4,4,4,4,4,4",
         "size=6 touching=yes fleet=4,4,4,4,4,4,4,4,4"},
        {"size=12 fleet=6,6,6,6,6,6,6,6,6,6,6,6", "size=11 fleet=6,6,6,6,6,6,6,6,6,6"}};
    for (int i = 0; i < XH_COUNT(cases); i++) {
        xh_options options = options_of(cases[i][0]);
        assert_true(xh_options_check(&options, NULL));
        xh_battleship_rules rules = rules_of(cases[i][0]);
        xh_fleet fleet = xh_fleet_random(&rules, (uint64_t)i);
        assert_true(xh_fleet_check(&rules, &fleet, NULL));
        xh_error error;
        options = options_of(cases[i][1]);
        assert_false(xh_options_check(&options, &error));
        assert_contains(error.text, "too crowded");
    }
}

/* Placing one ship after another would put the first ship in each place equally often. In truth
 * 2,2 on 6x6 leaves the second ship 49 places beside a1-b1, and only 29 beside c3-d3. */
static void random_fleets_are_uniform(void **state) {
    (void)state;
    xh_battleship_rules rules = rules_of("size=6 fleet=2,2");
    int corner = 0;
    int middle = 0;
    for (uint64_t seed = 0; seed < 60000; seed++) {
        xh_fleet fleet = xh_fleet_random(&rules, seed);
        for (int i = 0; i < fleet.count; i++) {
            xh_ship ship = fleet.ships[i];
            corner += !ship.vertical && xh_same_cell(ship.origin, xh_cell_at(0, 0));
            middle += !ship.vertical && xh_same_cell(ship.origin, xh_cell_at(2, 2));
        }
    }
    assert_in_range(corner * 29 * 100 / (middle * 49), 90, 110);
}

static void a_wrong_fleet_is_refused_with_the_ship_at_fault(void **state) {
    (void)state;
    xh_match *match = match_of("fleet=3,2,1", 1);
    assert_refused(match, "a1-a3 b4-c4 j10", "b4-c4 touches a1-a3");
    assert_refused(match, "a1-a3 a3-b3 j10", "a3-b3 overlaps a1-a3");
    assert_refused(match, "a1-a3 c1-c3 j10", "c1-c3 is one ship of length 3 too many");
    assert_refused(match, "a1-a3 c1-d2 j10", "not straight");
    assert_refused(match, "a1-a3 c1-c2 k10", "off the board");
    assert_refused(match, "a1-a3 c1-c2", "must be 3, not 2");
    assert_refused(match, "e5", "must be placed");
    play(match, "J10, c2-c1,A1-A3");
    xh_match_destroy(match);
}

static void every_fleet_reads_back_as_written(void **state) {
    (void)state;
    static const char *const variants[] = {"", "fleet=1", "fleet=1,1,1", "fleet=2",
                                           "size=15 fleet=2,2,2,2,2,2,2,2,2,2,2,2,2,2,2"};
    for (int i = 0; i < XH_COUNT(variants); i++) {
        xh_options options = options_of(variants[i]);
        xh_battleship_rules rules = rules_of(variants[i]);
        xh_move move = {.kind = XH_MOVE_FLEET, .fleet = xh_fleet_random(&rules, 3)};
        char text[XH_MOVE_TEXT_SIZE];
        xh_move_format(&options, &move, text);
        xh_move again;
        assert_true(xh_move_parse(&options, text, &again, NULL));
        assert_int_equal(again.kind, XH_MOVE_FLEET);
        assert_memory_equal(again.fleet.ships, move.fleet.ships, sizeof move.fleet.ships);
        assert_true(xh_move_parse(&options, "b2", &again, NULL));
        assert_int_equal(again.kind, XH_MOVE_CELL);
    }
}

static void shots_on_end_are_not_taken_for_a_fleet_of_single_ships(void **state) {
    (void)state;
    xh_match *match = match_of("fleet=1,1,1", 1);
    assert_true(xh_match_play_text(match, "a1-a1 c1 e1 a1,c1,e1 a1 c1 e1", NULL));
    assert_int_equal(xh_match_status(match).result, XH_FIRST_WON);
    xh_match_destroy(match);
}

static void a_hit_fires_again_and_a_sinking_clears_its_surroundings(void **state) {
    (void)state;
    xh_match *match = start_with("", russian);
    assert_shot(match, "c3", "first c3*", XH_FIRST);
    assert_shot(match, "d3", "first d3#", XH_FIRST);
    assert_refused(match, "e4", "beside a sunk ship");
    assert_refused(match, "d3", "already been fired at");
    assert_refused(match, russian, "name a cell");
    assert_shot(match, "h8", "first h8~", XH_SECOND);
    const xh_battleship_view *view = view_of(match, XH_AS_FIRST);
    assert_int_equal(xh_sea_afloat(&view->rules, &view->seas[XH_SECOND], 2), 2);
    assert_int_equal(view->seas[XH_SECOND].shot_count, 3);
    xh_match_destroy(match);
}

static void western_rules_give_one_shot_a_turn_and_clear_nothing(void **state) {
    (void)state;
    xh_match *match = start_with(WESTERN, western);
    assert_shot(match, "e2", "first e2*", XH_SECOND);
    assert_shot(match, "h8", "second h8~", XH_FIRST);
    assert_shot(match, "f2", "first f2#", XH_SECOND);
    assert_shot(match, "h9", "second h9~", XH_FIRST);
    assert_shot(match, "e1", "first e1*", XH_SECOND);
    xh_match_destroy(match);
}

static void a_fleet_is_hidden_until_the_end(void **state) {
    (void)state;
    xh_match *match = start_with("fleet=2", "a1-a2");
    assert_true(xh_match_event(match, 1, XH_AS_FIRST).hidden);
    assert_false(xh_match_event(match, 0, XH_AS_FIRST).hidden);
    assert_int_equal(view_of(match, XH_AS_FIRST)->seas[XH_FIRST].fleet.count, 1);
    assert_int_equal(view_of(match, XH_AS_SECOND)->seas[XH_FIRST].fleet.count, 0);
    assert_int_equal(view_of(match, XH_AS_PUBLIC)->seas[XH_SECOND].fleet.count, 0);
    play(match, "a1");
    play(match, "a2");
    assert_int_equal(xh_match_status(match).result, XH_FIRST_WON);
    assert_int_equal(view_of(match, XH_AS_SECOND)->seas[XH_FIRST].fleet.count, 1);
    xh_match_destroy(match);
}

static void an_impossible_line_names_its_first_impossible_move(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"", "a1~ a1~", "move 2, a1~: a1 has already"},
        {"", "a1# b2~", "move 2, b2~: b2 is known"},
        {"", "a1~ e5", "move 2, e5: a shot ends in"},
        {"", "e5~x", "move 1, e5~x: a shot ends in"},
        {"", "k1~", "move 1, k1~: k1 is off"},
        {"", "place a1~", "move 1, place"},
        {"", "a1* b2* j1~ j2~", "move 2, b2*: no legal fleet"},
        {"", "a1* b2* zz", "move 2, b2*: no legal fleet"},
        {"", "a1* a2* a3* a4* j1~", "move 4, a4*: no legal fleet"},
        {"", "a1* a2~ b1~ e5~", "move 3, b1~: no legal fleet"},
        {"", "a1# c1# e1# g1# i1#", "move 5, i1#: no ship still afloat"},
        {"", "a1* a2* a3* c1* c2* c3* j9~", "move 6, c3*: no legal fleet"},
        {"", "a1* a2#a2-a3", "move 2, a2#a2-a3: this shot cannot"},
        {"fleet=1", "a1# c1~", "move 2, c1~: the whole fleet"},
        {"size=6 fleet=6,6,6", "a1~ c3~ d4~ f6~", "move 3, d4~: no legal fleet"},
        {"size=6 fleet=1,1,1,1,1,1,1,1,1", "b1# d1~ d2~ f6~", "move 3, d2~: no legal fleet"},
        {WESTERN, "a1* a2* a3#", "move 3, a3#: where ships may touch"},
    };
    for (int i = 0; i < XH_COUNT(cases); i++) {
        xh_options options = options_of(cases[i][0]);
        xh_error error;
        assert_null(xh_view_read(&options, cases[i][1], &error));
        assert_contains(error.text, cases[i][2]);
    }
}

static void the_word_place_asks_for_a_fleet(void **state) {
    (void)state;
    xh_options options = options_of("");
    xh_view *view = xh_view_read(&options, " Place \r", NULL);
    assert_non_null(view);
    xh_move move;
    assert_true(xh_move_parse(&options, russian, &move, NULL));
    assert_true(xh_view_allows(view, &move, NULL));
    xh_view_destroy(view);
}

static void append_shot(const xh_options *options, const xh_event *event, char *line, size_t size) {
    char word[XH_MOVE_TEXT_SIZE];
    xh_event_format(options, event, word);
    xh_text_append(line, size, word);
    xh_text_append(line, size, " ");
}

static void check_lines_of_a_game(const char *settings, uint64_t seed) {
    xh_match *match = match_of(settings, seed);
    xh_options options = options_of(settings);
    char line[4096] = "";
    while (xh_match_status(match).result == XH_PLAYING) {
        xh_event event = play_level(match, "easy");
        if (event.seat != XH_FIRST || event.move.kind != XH_MOVE_CELL) {
            continue;
        }
        append_shot(&options, &event, line, sizeof line);
        xh_error error;
        xh_view *read = xh_view_read(&options, line, &error);
        assert_string_equal(read ? "" : error.text, "");
        assert_non_null(read);
        assert_memory_equal(battleship_view(read)->seas[XH_SECOND].water,
                            view_of(match, XH_AS_FIRST)->seas[XH_SECOND].water, XH_SEA_MAX_CELLS);
        xh_view_destroy(read);
    }
    xh_match_destroy(match);
}

static void every_line_of_a_real_game_is_accepted(void **state) {
    (void)state;
    for (int i = 0; i < XH_COUNT(sample_variants); i++) {
        check_lines_of_a_game(sample_variants[i], 1);
        check_lines_of_a_game(sample_variants[i], 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fleet_has_one_spelling),
        cmocka_unit_test(a_crowded_fleet_is_refused_and_a_tight_one_is_placed),
        cmocka_unit_test(random_fleets_are_uniform),
        cmocka_unit_test(a_wrong_fleet_is_refused_with_the_ship_at_fault),
        cmocka_unit_test(every_fleet_reads_back_as_written),
        cmocka_unit_test(shots_on_end_are_not_taken_for_a_fleet_of_single_ships),
        cmocka_unit_test(a_hit_fires_again_and_a_sinking_clears_its_surroundings),
        cmocka_unit_test(western_rules_give_one_shot_a_turn_and_clear_nothing),
        cmocka_unit_test(a_fleet_is_hidden_until_the_end),
        cmocka_unit_test(an_impossible_line_names_its_first_impossible_move),
        cmocka_unit_test(the_word_place_asks_for_a_fleet),
        cmocka_unit_test(every_line_of_a_real_game_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
