/* The real gomoku-lab, as a process. */
#define PROGRAM "gomoku-lab"
#include "support/process.h"

static const outcome *expect(int status, const char *arguments) {
    const outcome *result = run(arguments, "");
    if (result->status != status) {
        fail_msg("%s: status %d, %s", arguments, result->status, result->err);
    }
    return result;
}

static bool same_files(const char *one, const char *other) {
    char *a = get_file(folder.text, one);
    char *b = get_file(folder.text, other);
    bool same = strcmp(a, b) == 0;
    free(a);
    free(b);
    return same;
}

static void resumed_self_play_gives_the_same_games(void **state) {
    (void)state;
    expect(0, "selfplay nodes=50 whole --games 4");
    expect(0, "selfplay nodes=50 resumed --games 2");
    assert_false(same_files("whole", "resumed"));
    expect(0, "selfplay nodes=50 resumed --games 4");
    assert_true(same_files("whole", "resumed"));
}

static double move_loss_in(const char *report, const char *epoch) {
    assert_contains(report, epoch);
    return strtod(strstr(strstr(report, epoch), "move ") + strlen("move "), NULL);
}

static void training_is_reproducible_and_learns(void **state) {
    (void)state;
    expect(0, "selfplay weights=fixed,nodes=50 games --games 40");
    const char *report = expect(0, "train fixed-a games --epochs 3 --rate 20000")->err;
    assert_true(move_loss_in(report, "epoch 3") < move_loss_in(report, "epoch 1"));
    expect(0, "train fixed-b games --epochs 3 --rate 20000");
    assert_true(same_files("fixed-a", "fixed-b"));
    expect(0, "match weights=fixed-a,nodes=20 level=1 --games 2");
}

static void games_of_one_rule_are_not_mixed_with_those_of_another(void **state) {
    (void)state;
    expect(0, "selfplay nodes=50 fouls --games 30 --rule renju");
    expect(0, "train fouls-weights fouls --epochs 1 --rule renju");
    assert_contains(expect(1, "train fouls-weights fouls")->err, "does not start with");
    assert_contains(expect(1, "selfplay nodes=50 fouls --rule standard")->err, "1 standard");
}

static void a_match_stops_once_its_verdict_is_sure(void **state) {
    (void)state;
    assert_contains(expect(0, "match level=3 level=1 --games 100000 --gain 100")->out, "accepted");
    assert_contains(expect(3, "match level=1 level=3 --games 100000 --gain 100")->out, "rejected");
    assert_contains(expect(3, "match level=3 level=1 --games 2 --gain 100")->out, "undecided");
}

static void an_outside_engine_plays_a_match_or_ends_it_with_the_cause(void **state) {
    (void)state;
    assert_int_equal(
        symlink(BINARY_DIR "/pbrain-crosshatch", xh_path_join(folder.text, "rival").text), 0);
    const char *report = expect(0, "match level=1 engine=rival,time=5 --games 2")->out;
    assert_contains(report, "engine=rival,time=5: ");
    assert_contains(report, " ms a move\n+");
    assert_contains(expect(1, "match level=1 engine=missing,time=5")->err, "cannot start missing");
    assert_contains(expect(2, "match level=1 engine=rival,nodes=5")->err, "only time and threads");
}

static void bad_input_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_contains(expect(2, "match level=11 level=1")->err, "from 1 to 10");
    assert_contains(expect(2, "match level=3,nodes=9 level=1")->err, "no other key");
    assert_contains(expect(2, "match speed=3 level=1")->err, "no key speed");
    assert_contains(expect(2, "match weights=fixed.inc,nodes=9 level=1")->err, "fixed.inc");
    put_file(folder.text, "newer", "crosshatch-gomoku-games 2\n");
    assert_contains(expect(1, "selfplay nodes=9 newer")->err, "does not start with");
    assert_file_holds(folder.text, "newer", "crosshatch-gomoku-games 2\n");
    put_file(folder.text, "saved",
             "\xef\xbb\xbf"
             "crosshatch-gomoku-games 1\r\n\r\nH8 i9=5 DRAW\r\nh8 h8 draw");
    assert_contains(expect(1, "train weights saved")->err, "game 2: h8 is taken");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resumed_self_play_gives_the_same_games),
        cmocka_unit_test(training_is_reproducible_and_learns),
        cmocka_unit_test(games_of_one_rule_are_not_mixed_with_those_of_another),
        cmocka_unit_test(a_match_stops_once_its_verdict_is_sure),
        cmocka_unit_test(an_outside_engine_plays_a_match_or_ends_it_with_the_cause),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
