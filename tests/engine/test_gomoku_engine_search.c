#include "test_gomoku_engine_support.h"

#include "games/gomoku/engine/kernels.h"
#include "games/gomoku/engine/table.h"

static xh_answer search_once(const char *rule, const char *moves, xh_query query) {
    xh_engine *engine = small_engine(true);
    xh_position position = position_after(rule, moves);
    xh_answer answer = xh_engine_search(engine, &position, &query);
    xh_engine_destroy(engine);
    return answer;
}

static void proven_scores_count_plies_to_the_five(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        int result;
    } cases[] = {
        {"h8 a1 i8 a3 j8 a5 k8 a7", 1},
        {"h8 a1 i8 a3 j8 a5 k8", -2},
        {"h8 a1 i8 c2 j8 o15", 3},
        {"h8 a1 i8 c2 j9 o15 j10 m14", 5},
        {"h8 a1 i8 c2 j9 o15 j10 m14 j8", -4},
    };
    for (int i = 0; i < XH_COUNT(cases); i++) {
        xh_query query = {.nodes = 20000, .needs_score = true};
        assert_int_equal(search_once("freestyle", cases[i].moves, query).score,
                         xh_score_of_result(cases[i].result, 0));
    }
}

static void an_overline_wins_only_where_the_rule_says(void **state) {
    (void)state;
    const char *moves = "c8 b8 d8 a1 e8 a3 g8 o1 h8 i8";
    xh_query query = {.nodes = 2000, .needs_score = true};
    assert_int_equal(search_once("freestyle", moves, query).score, xh_score_of_result(1, 0));
    assert_false(xh_is_proven(search_once("standard", moves, query).score));
    assert_false(xh_is_proven(search_once("renju", moves, query).score));
}

static void white_wins_with_a_four_that_black_may_not_block(void **state) {
    (void)state;
    const char *moves = "f8 i9 g8 j10 h6 k11 h7 a1 m13";
    xh_query query = {.nodes = 5000, .needs_score = true};
    assert_int_equal(search_once("renju", moves, query).score, xh_score_of_result(3, 0));
}

/* Returns how many proofs were checked. A weak defender lets wins arise; from then on the strong
 * engine defends, and the plain rules must declare the win in time. */
static int play_out_proof(xh_engine *strong, xh_engine *weak, const char *rule, uint64_t seed) {
    xh_match *match = gomoku_match(rule, "15", "free", seed);
    int deadline = 0;
    while (xh_match_status(match).result == XH_PLAYING) {
        xh_position position = position_in(match);
        bool attacks = position.count % 2 == (int)(seed % 2);
        xh_query query = {.nodes = attacks || deadline ? 1500 : 30, .seed = seed, .noise = 30};
        xh_answer answer = xh_engine_search(attacks || deadline ? strong : weak, &position, &query);
        if (attacks && (deadline || xh_is_win(answer.score))) {
            int promised = position.count + xh_plies_to_five(answer.score);
            assert_true(!deadline || !answer.depth || promised <= deadline);
            deadline = deadline ? deadline : promised;
        }
        xh_move move = xh_move_at(xh_cell_at(answer.move.x, answer.move.y));
        assert_true(xh_match_play(match, &move, NULL));
    }
    xh_status status = xh_match_status(match);
    assert_true(!deadline ||
                (status.moves <= deadline && status.result == xh_won_by((xh_seat)(seed % 2))));
    xh_match_destroy(match);
    return deadline > 0;
}

static void a_claimed_win_arrives_in_time(void **state) {
    (void)state;
    static const char *const rules[] = {"freestyle", "standard", "renju"};
    xh_engine *strong = small_engine(true);
    xh_engine *weak = small_engine(false);
    int proofs = 0;
    for (int game = 0; game < 30; game++) {
        proofs += play_out_proof(strong, weak, rules[game / 10], (uint64_t)game);
    }
    assert_true(proofs >= 20);
    xh_engine_destroy(strong);
    xh_engine_destroy(weak);
}

static void limits_are_kept_and_still_give_a_move(void **state) {
    (void)state;
    xh_stop stop = {0};
    xh_stop_set(&stop, true);
    xh_answer stopped = search_once("freestyle", "h8 i9 j7", (xh_query){.stop = &stop});
    assert_true(stopped.found && stopped.nodes <= 1);
    xh_answer counted = search_once("freestyle", "h8 i9 j7", (xh_query){.nodes = 3000});
    assert_in_range(counted.nodes, 3000, 3010);
    assert_int_equal(search_once("freestyle", "h8 i9 j7", (xh_query){.depth = 3}).depth, 3);
}

static void excluded_moves_are_not_played(void **state) {
    (void)state;
    const char *one_block = "h8 g8 i8 a1 j8 a3 k8";
    xh_spot block = search_once("freestyle", one_block, (xh_query){.depth = 1}).move;
    assert_true(block.x == 11 && block.y == 7);
    xh_query query = {.depth = 1, .excluded = &block, .excluded_count = 1};
    assert_false(search_once("freestyle", one_block, query).found);
}

static xh_answer search_with(const xh_kernels *kernels) {
    xh_engine_setup setup = xh_engine_default_setup(true);
    setup.kernels = kernels;
    xh_engine *engine = xh_engine_create(&setup, 1 << 16);
    xh_position position = position_after("freestyle", "h1 k5 j5 h7 k7 h6 h5 g6");
    xh_answer answer = xh_engine_search(engine, &position, &(xh_query){.depth = 13});
    xh_engine_destroy(engine);
    return answer;
}

static void a_search_is_the_same_with_every_set_of_kernels(void **state) {
    (void)state;
    xh_answer portable = search_with(xh_portable_kernels());
    xh_answer fastest = search_with(xh_fastest_kernels());
    assert_true(portable.nodes > 1000);
    assert_int_equal(portable.nodes, fastest.nodes);
    assert_int_equal(portable.score, fastest.score);
}

static void the_table_keeps_proofs_by_their_distance(void **state) {
    (void)state;
    xh_table table = {0};
    uint64_t key = UINT64_C(0x123456789abcdef0);
    xh_table_resize(&table, 1000);
    xh_table_store(&table, key, 4, (xh_entry){xh_score_of_result(-6, 4), 37, 300, XH_AT_MOST});
    xh_entry entry = xh_table_find(&table, key, 2);
    assert_int_equal(entry.score, xh_score_of_result(-6, 2));
    assert_true(entry.depth == 37 && entry.move == 300 && entry.bound == XH_AT_MOST);
    assert_int_equal(xh_table_find(&table, key ^ UINT64_C(1) << 63, 2).bound, XH_UNSEEN);
    xh_table_release(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proven_scores_count_plies_to_the_five),
        cmocka_unit_test(an_overline_wins_only_where_the_rule_says),
        cmocka_unit_test(white_wins_with_a_four_that_black_may_not_block),
        cmocka_unit_test(a_claimed_win_arrives_in_time),
        cmocka_unit_test(limits_are_kept_and_still_give_a_move),
        cmocka_unit_test(excluded_moves_are_not_played),
        cmocka_unit_test(a_search_is_the_same_with_every_set_of_kernels),
        cmocka_unit_test(the_table_keeps_proofs_by_their_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
