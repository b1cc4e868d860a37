/* What every game's review owes its callers. */
#include "support/coach.h"

static void check_comment(xh_match *match, int index, const xh_comment *comment) {
    assert_int_equal(comment->seat, xh_match_event(match, index, XH_AS_REFEREE).seat);
    assert_non_null(comment->reason.text.format);
    assert_true(comment->standing >= 0 && comment->standing <= 1);
    assert_true(comment->accuracy >= 0 && comment->accuracy <= 1);
    assert_true(comment->luck == 0 || xh_match_has_secrets(match));
    if (comment->line_length) {
        assert_line_wins(match, index, comment);
    }
    if (comment->advice.text.format) {
        xh_match *copy = xh_match_replay(xh_match_record(match), NULL);
        xh_match_rewind(copy, index);
        assert_true(xh_match_play(copy, &comment->better, NULL));
        xh_match_destroy(copy);
    }
}

static void every_move_of_every_variant_gets_a_sound_comment(void **state) {
    (void)state;
    const char *moves = getenv("CROSSHATCH_REVIEW_MOVES"); /* for a longer run by hand */
    xh_random random = {7};
    for (int variant = 0; variant < variant_count(); variant++) {
        xh_match *match = play_variant(variant_name(variant), "");
        play_randomly(match, moves ? (int)strtol(moves, NULL, 10) : 5, &random);
        xh_review *review = xh_review_start(xh_match_record(match));
        int count = xh_match_status(match).moves;
        for (int i = 0; i < count; i++) {
            check_comment(match, i, xh_review_await(review, i));
        }
        assert_int_equal(xh_review_progress(review), count);
        assert_null(xh_review_comment(review, count));
        xh_review_destroy(review);
        xh_match_destroy(match);
    }
}

static void a_report_card_adds_up_one_seat(void **state) {
    (void)state;
    xh_match *match = play_variant("tictactoe", "a1 b2 c3 c1 a3 a2 b3");
    xh_review *review = xh_review_start(xh_match_record(match));
    assert_true(xh_review_await(review, 6)->standing == 1);
    xh_report_card card = xh_review_card(review, XH_SECOND);
    assert_true(card.graded == 2 && card.blunders == 1 && card.accuracy == 0.5);
    assert_int_equal(xh_review_card(review, XH_FIRST).blunders, 0);
    xh_review_destroy(review);
    xh_match_destroy(match);
}

static void a_review_can_be_dropped_at_once_and_may_be_empty(void **state) {
    (void)state;
    xh_random random = {3};
    for (int game = 0; game < xh_game_count(); game++) {
        xh_match *match = play_variant(xh_game_at(game)->id, "");
        xh_review *review = xh_review_start(xh_match_record(match));
        assert_null(xh_review_await(review, 0));
        xh_review_destroy(review);
        play_randomly(match, 100, &random);
        xh_review_destroy(xh_review_start(xh_match_record(match)));
        xh_match_destroy(match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_of_every_variant_gets_a_sound_comment),
        cmocka_unit_test(a_report_card_adds_up_one_seat),
        cmocka_unit_test(a_review_can_be_dropped_at_once_and_may_be_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
