#include "support/play.h"

#include "base/clock.h"
#include "crosshatch/thinker.h"
#include "crosshatch/tictactoe.h"

static xh_stop began;

/* Thinks until it is told to stop, and then gives a move that no test expects. */
static xh_move think_for_ever(void *memory, const xh_view *view, const xh_request *request) {
    (void)memory;
    (void)view;
    xh_stop_set(&began, true);
    while (!xh_stop_raised(request->stop)) {
        xh_sleep_ms(1);
    }
    return xh_move_at(xh_cell_at(-1, -1));
}

static xh_move count_past_moves(void *memory, const xh_view *view, const xh_request *request) {
    (void)memory;
    return xh_move_at(xh_cell_at(view->status.moves, request->past[0]->status.moves));
}

static const xh_level endless = {.id = "endless", .choose = think_for_ever};
static const xh_level counter = {.id = "counter", .choose = count_past_moves};

static xh_move await_move(xh_thinker *thinker) {
    xh_move move;
    while (!xh_thinker_take_move(thinker, &move)) {
        assert_true(xh_thinker_busy(thinker));
        xh_sleep_ms(1);
    }
    assert_false(xh_thinker_busy(thinker));
    return move;
}

static void begin_endless_thought(xh_thinker *thinker, xh_match *match) {
    xh_stop_set(&began, false);
    xh_thinker_choose(thinker, &endless, mover_view(match), &(xh_request){0});
    while (!xh_stop_raised(&began)) {
        xh_sleep_ms(1);
    }
}

static void a_new_question_stops_the_old_one_and_gets_its_own_answer(void **state) {
    (void)state;
    xh_thinker *thinker = xh_thinker_create();
    xh_match *match = play_variant("tictactoe", "a1 a2 b1 b2");
    begin_endless_thought(thinker, match);
    xh_thinker_choose(thinker, xh_level_find(&xh_tictactoe, "medium", NULL), mover_view(match),
                      &(xh_request){0});
    xh_move move = await_move(thinker);
    assert_string_equal(word_of(mover_view(match), move).text, "c1");
    assert_false(xh_thinker_take_move(thinker, &move));
    begin_endless_thought(thinker, match);
    xh_thinker_destroy(thinker);
    xh_match_destroy(match);
}

static void a_cancelled_answer_never_arrives(void **state) {
    (void)state;
    xh_thinker *thinker = xh_thinker_create();
    xh_match *match = play_variant("tictactoe", "");
    xh_move move;
    begin_endless_thought(thinker, match);
    xh_thinker_cancel(thinker);
    for (int i = 0; i < 20; i++) {
        assert_false(xh_thinker_busy(thinker) || xh_thinker_take_move(thinker, &move));
        xh_sleep_ms(1);
    }
    xh_thinker_destroy(thinker);
    xh_match_destroy(match);
}

static void only_the_last_of_many_questions_is_answered_from_its_own_copy(void **state) {
    (void)state;
    xh_thinker *thinker = xh_thinker_create();
    xh_random random = {1};
    for (int i = 0; i < 300; i++) {
        xh_match *match = play_variant("tictactoe", "");
        play_randomly(match, i % 5, &random);
        xh_request request = {.past = {mover_view(match)}, .past_count = 1};
        xh_thinker_choose(thinker, &counter, mover_view(match), &request);
        xh_match_destroy(match);
        if (xh_random_below(&random, 4) == 0) {
            assert_true(xh_same_cell(await_move(thinker).cell, xh_cell_at(i % 5, i % 5)));
        }
    }
    xh_thinker_destroy(thinker);
}

static void analysis_is_not_taken_for_a_move(void **state) {
    (void)state;
    xh_thinker *thinker = xh_thinker_create();
    xh_match *match = play_variant("tictactoe", "a1");
    xh_analysis analysis;
    xh_move move;
    xh_thinker_analyze(thinker, mover_view(match), &(xh_request){0});
    do {
        xh_sleep_ms(1);
        assert_false(xh_thinker_take_move(thinker, &move));
    } while (!xh_thinker_take_analysis(thinker, &analysis));
    assert_int_equal(analysis.count, 8);
    xh_thinker_destroy(thinker);
    xh_match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_question_stops_the_old_one_and_gets_its_own_answer),
        cmocka_unit_test(a_cancelled_answer_never_arrives),
        cmocka_unit_test(only_the_last_of_many_questions_is_answered_from_its_own_copy),
        cmocka_unit_test(analysis_is_not_taken_for_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
