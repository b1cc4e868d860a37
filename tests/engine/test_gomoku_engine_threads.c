#include "test_gomoku_engine_support.h"

#include "base/thread.h"
#include "games/gomoku/engine/team.h"

static void threads_share_a_search_and_agree_on_a_proof(void **state) {
    (void)state;
    xh_engine *engine = small_engine(true);
    xh_position quiet = position_after("renju", "h8 i9 j7");
    xh_answer answer = xh_engine_search(engine, &quiet, &(xh_query){.nodes = 8000, .threads = 3});
    assert_true(answer.found && xh_position_is_free(&quiet, answer.move) && answer.nodes > 8000);
    xh_position won = position_after("freestyle", "h8 a1 i8 c2 j9 o15 j10 m14");
    answer = xh_engine_search(engine, &won, &(xh_query){.nodes = 8000, .threads = 3});
    assert_int_equal(answer.score, xh_score_of_result(5, 0));
    xh_engine_destroy(engine);
}

/* A move that was put off and then forgotten would make this a loss, as only k6 holds. */
static void threads_find_a_defence_and_stop_at_the_depth_asked(void **state) {
    (void)state;
    xh_engine *engine = small_engine(true);
    xh_position position = position_after("freestyle", "h6 g8 i6 h8 i8 g6 j7 i5 g5 i7 j6");
    for (int threads = 1; threads <= 6; threads++) {
        xh_engine_forget(engine);
        xh_query query = {.depth = 12, .threads = threads};
        xh_answer answer = xh_engine_search(engine, &position, &query);
        assert_true(answer.found && !xh_is_proven(answer.score));
        assert_int_equal(answer.depth, query.depth);
    }
    xh_engine_destroy(engine);
}

static void a_claim_belongs_to_the_first_and_odd_threads_scout_ahead(void **state) {
    (void)state;
    static xh_team team;
    assert_true(xh_team_claim(&team, 5));
    assert_false(xh_team_claim(&team, 5));
    assert_false(xh_team_has_claimed(&team, 5 + XH_CLAIMS));
    xh_team_release(&team, 5);
    assert_false(xh_team_has_claimed(&team, 5));
    assert_int_equal(xh_team_next_depth(&team, 0, 9), 10);
    assert_int_equal(xh_team_next_depth(&team, 1, 6), 11);
    assert_int_equal(xh_team_next_depth(&team, 2, 6), 7);
}

static void raise_flag(void *stop) {
    xh_stop_set(stop, true);
}

static void a_flag_raised_elsewhere_ends_a_search_without_limits(void **state) {
    (void)state;
    xh_engine *engine = small_engine(true);
    xh_position position = position_after("freestyle", "h8 i9 j7");
    xh_stop stop = {0};
    xh_thread *other = xh_thread_start(raise_flag, &stop);
    assert_non_null(other);
    xh_answer answer =
        xh_engine_search(engine, &position, &(xh_query){.threads = 2, .stop = &stop});
    assert_true(answer.found && xh_position_is_free(&position, answer.move));
    xh_thread_join(other);
    xh_engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_search_and_agree_on_a_proof),
        cmocka_unit_test(threads_find_a_defence_and_stop_at_the_depth_asked),
        cmocka_unit_test(a_claim_belongs_to_the_first_and_odd_threads_scout_ahead),
        cmocka_unit_test(a_flag_raised_elsewhere_ends_a_search_without_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
