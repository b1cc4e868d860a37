#include "test_gomoku_engine_support.h"

#include "games/gomoku/ai/glance.h"

static xh_player *player_of(const char *level) {
    return xh_player_create(xh_level_find(&xh_gomoku, level, NULL));
}

static xh_move ask(xh_player *player, xh_match *match) {
    xh_request request = xh_match_request(match, xh_match_status(match).turn);
    request.time_ms = 3;
    return xh_player_choose(player, mover_view(match), &request);
}

static xh_cell cell_chosen(const char *level, xh_match *match) {
    xh_player *player = player_of(level);
    xh_cell cell = ask(player, match).cell;
    xh_player_destroy(player);
    return cell;
}

static void every_variant_is_played_legally(void **state) {
    (void)state;
    static const char *const variants[][5] = {
        {"freestyle", "5", "swap2", "10", "1"},
        {"renju", "6", "free", "2", "5"},
        {"renju", "9", "swap2", "6", "3"},
        {"standard", "22", "free", "4", "1"},
        {"standard", "unbounded", "swap2", "5", "10"},
        {"freestyle", "unbounded", "free", "1", "6"},
    };
    for (int i = 0; i < XH_COUNT(variants); i++) {
        xh_match *match = gomoku_match(variants[i][0], variants[i][1], variants[i][2], 7);
        xh_player *players[] = {player_of(variants[i][3]), player_of(variants[i][4])};
        for (xh_status now = xh_match_status(match); now.result == XH_PLAYING && now.moves < 50;
             now = xh_match_status(match)) {
            xh_move move = ask(players[now.turn], match);
            assert_true(xh_match_play(match, &move, NULL));
        }
        xh_player_destroy(players[0]);
        xh_player_destroy(players[1]);
        xh_match_destroy(match);
    }
}

static void a_seed_fixes_the_move_whatever_was_asked_before(void **state) {
    (void)state;
    xh_player *veteran = player_of("7");
    xh_match *match = gomoku_match("freestyle", "15", "free", 3);
    for (int i = 0; i < 8; i++) {
        xh_move move = ask(veteran, match);
        assert_true(xh_same_cell(move.cell, cell_chosen("7", match)));
        assert_true(xh_match_play(match, &move, NULL));
    }
    xh_player_destroy(veteran);
    xh_match_destroy(match);
}

static void openings_vary_with_the_seed(void **state) {
    (void)state;
    xh_player *player = player_of("7");
    bool seen[15][15] = {{false}};
    int different = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        xh_match *match = gomoku_match("freestyle", "15", "free", seed);
        play_words(match, "h8");
        xh_cell cell = ask(player, match).cell;
        different += !seen[cell.y][cell.x];
        seen[cell.y][cell.x] = true;
        xh_match_destroy(match);
    }
    assert_true(different >= 3);
    xh_player_destroy(player);
}

static int threes_missed(const char *moves, int carelessness) {
    xh_engine *engine = small_engine(false);
    xh_position position = position_after("freestyle", moves);
    xh_board *board = xh_engine_board(engine, &position);
    int missed = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        xh_board_play(board, xh_point_at(xh_glance(board, carelessness, seed).move));
        missed += xh_board_count(board, XH_BLACK, XH_THREAT_WINNING_FOUR) > 0;
        xh_board_undo(board);
    }
    xh_engine_destroy(engine);
    return missed;
}

static void a_glance_misses_diagonals_and_gaps_most(void **state) {
    (void)state;
    int row = threes_missed("g8 a1 h8 o1 i8", 30);
    assert_true(row > 0);
    assert_true(threes_missed("g7 a1 h8 o1 i9", 30) > row * 3 / 2);
    assert_true(threes_missed("g8 a1 h8 o1 j8", 30) > row * 3 / 2);
    assert_int_equal(threes_missed("g7 a1 h8 o1 j10", 0), 0);
}

/* The threat is the oldest thing on the board, and the latest moves are far from it. */
static xh_cell answer_to_distant(const char *rule, const char *threat) {
    xh_match *match = gomoku_match(rule, "unbounded", "free", 1);
    play_words(match, threat);
    play_words(match, "-900,40 -901,42 29999,29999 -903,41 5000,-7 5001,-5");
    xh_cell cell = cell_chosen("7", match);
    xh_match_destroy(match);
    return cell;
}

static void a_threat_is_seen_anywhere_on_the_unbounded_board(void **state) {
    (void)state;
    xh_cell four = answer_to_distant("standard", "0,0 -1,0 1,0 90,9 2,0 99,70 3,0");
    assert_true(xh_same_cell(four, xh_cell_at(4, 0)));
    xh_cell three = answer_to_distant("freestyle", "0,0 60,0 1,0 90,9 2,0");
    assert_true(three.y == 0 && three.x >= -2 && three.x <= 4);
    xh_cell fork = answer_to_distant("freestyle", "0,0 -1,0 1,0 90,9 2,0 99,70 3,1 70,70 3,2");
    assert_true(abs(fork.x) <= 5 && abs(fork.y) <= 5);
    xh_cell edge = answer_to_distant("freestyle", "0,0 -30000,0 9,9 -30000,1 50,50 -30000,2 70,9");
    assert_true(edge.x == -30000);
}

static xh_analysis analysis_of(xh_match *match, xh_request request) {
    xh_analysis analysis = {.count = 0};
    xh_gomoku.opponents->analyze(mover_view(match), &request, &analysis);
    for (int i = 0; i < analysis.count; i++) {
        assert_true(xh_view_allows(mover_view(match), &analysis.ratings[i].move, NULL));
    }
    assert_true(analysis.count > 0 && xh_view_allows(mover_view(match), &analysis.hint, NULL));
    return analysis;
}

static void analysis_lists_distinct_moves_best_first(void **state) {
    (void)state;
    xh_match *match = gomoku_match("freestyle", "15", "free", 1);
    play_words(match, "h8 i9 j7");
    xh_analysis quiet = analysis_of(match, (xh_request){.time_ms = 20});
    assert_int_equal(quiet.count, 5);
    for (int i = 1; i < quiet.count; i++) {
        assert_true(quiet.ratings[i].value <= quiet.ratings[i - 1].value);
        assert_false(xh_same_cell(quiet.ratings[i].move.cell, quiet.ratings[i - 1].move.cell));
    }
    xh_stop stop = {0};
    xh_stop_set(&stop, true);
    assert_int_equal(analysis_of(match, (xh_request){.time_ms = 999999, .stop = &stop}).count, 1);
    play_words(match, "a1 i7 a3 k7 o1 l7 o3");
    xh_rating five = analysis_of(match, (xh_request){.time_ms = 20}).ratings[0];
    assert_true(five.kind == XH_VALUE_WIN && five.value == 1);
    xh_match_destroy(match);
}

static void swap2_takes_the_better_colour(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        xh_move_kind choice;
    } cases[] = {
        {"h8 a1 i8", XH_MOVE_SWAP},
        {"a1 h8 o15", XH_MOVE_STAY},
        {"h8 a1 i8 add o15 h9", XH_MOVE_STAY},
        {"a1 h8 o15 add i8 a15", XH_MOVE_SWAP},
    };
    for (int i = 0; i < XH_COUNT(cases); i++) {
        xh_match *match = gomoku_match("freestyle", "15", "swap2", 1);
        play_words(match, cases[i].moves);
        assert_int_equal(analysis_of(match, (xh_request){.time_ms = 20}).hint.kind,
                         cases[i].choice);
        xh_match_destroy(match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_is_played_legally),
        cmocka_unit_test(a_seed_fixes_the_move_whatever_was_asked_before),
        cmocka_unit_test(openings_vary_with_the_seed),
        cmocka_unit_test(a_glance_misses_diagonals_and_gaps_most),
        cmocka_unit_test(a_threat_is_seen_anywhere_on_the_unbounded_board),
        cmocka_unit_test(analysis_lists_distinct_moves_best_first),
        cmocka_unit_test(swap2_takes_the_better_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
