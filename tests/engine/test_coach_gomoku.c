#include "support/coach.h"

#include "base/memory.h"
#include "support/lapse.h"

static void each_shape_is_named_with_its_cells(void **state) {
    (void)state;
    static const coach_case CASES[] = {
        {"gomoku", "h8 a1 i8 a3 j8 k8", NULL, "k8 blocks the open three h8-j8"},
        {"gomoku", "h8 h9 i8 i9 j8 a1", "??", "a1 leaves the open three h8-j8 unanswered"},
        {"gomoku", "h8 g8 i8 h9 j8 i9 k8 j9", "??", "j9 leaves the four h8-k8 unanswered"},
        {"gomoku", "h8 g8 i8 h9 j8 i9 k8 l8", "", "l8 blocks the four h8-k8"},
        {"gomoku", "h8 a1 i8 a3 j9 a5 j10 a7 j8", "??", "the threat of two fours in a1-a7"},
        {"gomoku", "h8 a1 i8 a3 j9 a5 j10 o1 j8", "", "j8 makes a fork: the open threes"},
        {"gomoku", "h8 a1 h9 c1 h10 e1 h11", "", "h11 makes the open four h8-h11"},
        {"gomoku", "h8 g8 i8 h9 j8 i9 k8 j9 a1", "??", "a1 misses the win at l8"},
        {"gomoku rule=renju", "f8 i7 g8 j6 h9 k5 h10 a1 m3 l4", "", "the block at h8 is forbidden"},
        {"gomoku size=unbounded", "0,0 0,1 -1,0 1,1 -2,0 40,40", "??",
         "leaves the open three -2,0..0,0 unanswered"},
        {"gomoku opening=swap2", "h8 a1 h9 stay", NULL, "the side that was chosen is behind"},
        {"gomoku opening=swap2", "h8 a1 h9 swap", NULL, "the side that was chosen is ahead"},
        {"gomoku", "d12 f12 g13 o1", "??", "o1 leaves the game all but lost"},
    };
    check_cases(CASES, XH_COUNT(CASES));
    xh_match *match = play_variant("gomoku", "h8 e11 i7");
    xh_move move;
    xh_reason reason;
    assert_true(xh_move_parse(&xh_match_record(match)->heading.options, "k5", &move, NULL));
    xh_explain(mover_view(match), &move, NULL, NULL, &reason);
    assert_string_equal(sentence_of(&reason.text).text, "k5 hems in the line h8-i7");
    xh_match_destroy(match);
}

static void a_missed_block_is_named_and_the_better_move_blocks(void **state) {
    (void)state;
    for (uint64_t seed = 1, games = 0; games < 4; seed++) {
        int index = 0;
        xh_match *match = play_lapse(xh_level_find(&xh_gomoku, "classic", NULL), seed, &index);
        if (!match) {
            continue;
        }
        games++;
        xh_match_rewind(match, index + 1);
        xh_comment comment = judge_last(match);
        assert_true(comment.grade >= XH_MISTAKE && says(&comment.reason, "unanswered"));
        assert_line_wins(match, index, &comment);
        xh_match_rewind(match, index);
        assert_true(xh_match_play(match, &comment.better, NULL));
        lapse_board after = board_after(xh_match_record(match), index + 1);
        assert_true(was_block(xh_match_record(match), index) ||
                    threat_of(&after, index % 2) == THREAT_FOUR);
        xh_match_destroy(match);
    }
}

/* A first look blames k6 and advises j7, which loses too. */
static void a_move_in_a_lost_game_is_not_blamed(void **state) {
    (void)state;
    xh_match *match = play_variant("gomoku", "h8 i9 h7 h9 g9 i7 g8 i8 i6 f9 h6 k6");
    xh_comment comment = judge_last_move(match, true);
    assert_int_equal(comment.grade, XH_TOO_LATE);
    assert_int_equal(comment.plight, XH_ALREADY_LOST);
    assert_non_null(comment.advice.text.format);
    xh_comment again = judge_last_move(match, true);
    assert_true(xh_same_cell(again.better.cell, comment.better.cell));
    xh_match_destroy(match);
}

static void an_ignored_three_is_named_in_a_lost_game_too(void **state) {
    (void)state;
    xh_match *match = play_variant("gomoku", "h8 a1 i8 a15 j9 o1 j10 o15 g8 a8");
    xh_comment comment = judge_last_move(match, true);
    assert_true(comment.grade == XH_MISTAKE && comment.plight == XH_ALREADY_LOST);
    assert_contains(sentence_of(&comment.reason.text).text, "leaves the open three g8-i8");
    assert_true(says(&comment.advice, "blocks the open three"));
    xh_match_destroy(match);
}

static void a_hint_says_all_that_it_does_and_holds_the_win(void **state) {
    (void)state;
    xh_match *match = play_variant("gomoku", "h8 h9 i8 g8 i10 g9 g10 f9");
    xh_move move;
    assert_true(xh_move_parse(&xh_match_record(match)->heading.options, "i9", &move, NULL));
    xh_analysis *analysis = xh_allocate(1, sizeof *analysis);
    *analysis = (xh_analysis){.hint = move, .count = 1, .ratings = {{move, XH_VALUE_WIN, 9}}};
    xh_reason reason;
    xh_gomoku.coach->foresee(mover_view(match), analysis, NULL, &reason);
    assert_string_equal(sentence_of(&reason.text).text,
                        "i9 makes the open three i8-i10 and forces a win in 5");
    assert_string_equal(sentence_of(&reason.also).text, "it also blocks the open three f9-h9");
    for (int i = 0; i < reason.win_length; i++) {
        move = xh_move_at(reason.win[i]);
        assert_true(xh_match_play(match, &move, NULL));
    }
    assert_int_equal(xh_match_status(match).result, XH_FIRST_WON);
    free(analysis);
    xh_match_destroy(match);
}

/* Returns whether the reason makes a claim that is checked here. */
static bool check_claim(const xh_reason *reason, const lapse_board *before,
                        const lapse_board *after, int seat) {
    lapse_threat faced = threat_of(before, !seat);
    lapse_threat left = threat_of(after, !seat);
    const struct {
        const char *words;
        bool holds;
    } claims[] = {
        {"leaves the four", left == THREAT_FOUR},
        {"leaves the open three", left == THREAT_OPEN_THREE},
        {"a second way to five", left == THREAT_FOUR},
        {"blocks the four", faced == THREAT_FOUR && left != THREAT_FOUR},
        {"blocks the open three", faced == THREAT_OPEN_THREE && left == THREAT_NONE},
        {"makes the open four", has_window(after, seat, 6, 1, 4)},
        {"makes the four", threat_of(after, seat) == THREAT_FOUR},
        {"makes the open three", has_window(after, seat, 6, 1, 3)},
        {"makes a fork", threat_of(after, seat) != THREAT_NONE},
        {"completes", has_window(after, seat, 5, 0, 5)},
        {"misses the win", threat_of(before, seat) == THREAT_FOUR},
    };
    for (int i = 0; i < XH_COUNT(claims); i++) {
        if (says(reason, claims[i].words)) {
            if (!claims[i].holds) {
                fail_msg("'%s' is untrue", sentence_of(&reason->text).text);
            }
            return true;
        }
    }
    return false;
}

static void threats_in_reasons_are_on_the_board(void **state) {
    (void)state;
    int checked = 0;
    int second = 0;
    for (uint64_t seed = 1; seed <= 25; seed++) {
        int lapse = 0;
        xh_match *match = play_lapse(xh_level_find(&xh_gomoku, "classic", NULL), seed, &lapse);
        for (int index = match ? xh_match_status(match).moves - 1 : -1; index >= 0; index--) {
            const xh_record *record = xh_match_record(match);
            lapse_board before = board_after(record, index);
            lapse_board after = board_after(record, index + 1);
            xh_move move = record->moves.moves[index];
            xh_reason reason;
            xh_match_rewind(match, index);
            xh_explain(mover_view(match), &move, NULL, NULL, &reason);
            checked += check_claim(&reason, &before, &after, index % 2);
            reason.text = reason.also;
            second += reason.text.format && check_claim(&reason, &before, &after, index % 2);
        }
        xh_match_destroy(match);
    }
    assert_true(checked > 200 && second > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_is_named_with_its_cells),
        cmocka_unit_test(a_missed_block_is_named_and_the_better_move_blocks),
        cmocka_unit_test(a_move_in_a_lost_game_is_not_blamed),
        cmocka_unit_test(an_ignored_three_is_named_in_a_lost_game_too),
        cmocka_unit_test(a_hint_says_all_that_it_does_and_holds_the_win),
        cmocka_unit_test(threats_in_reasons_are_on_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
