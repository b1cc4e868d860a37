#include "support/test.h"

#include "base/random.h"
#include "base/text.h"
#include "games/notation.h"

static void text_is_cut_between_characters(void **state) {
    (void)state;
    char out[6];
    xh_text_copy(out, sizeof out, "Гомоку");
    assert_string_equal(out, "Го");
    xh_text_format(out, sizeof out, "ab%s", "Гомоку");
    assert_string_equal(out, "abГ");
}

static void numbers_outside_their_range_are_refused(void **state) {
    (void)state;
    int value = 0;
    uint64_t wide = 0;
    assert_true(xh_parse_int(" -12\r", -20, 20, &value));
    assert_false(xh_parse_int("21", -20, 20, &value));
    assert_false(xh_parse_int("1x", -20, 20, &value));
    assert_false(xh_parse_int("99999999999999999999999", -20, 20, &value));
    assert_int_equal(value, -12);
    assert_true(xh_parse_u64("18446744073709551615", &wide));
    assert_false(xh_parse_u64("18446744073709551616", &wide));
}

static void a_translation_may_reorder_arguments(void **state) {
    (void)state;
    xh_message message;
    char out[64];
    xh_message_set(&message, "%s has %d%% of %.*s", "100%s", 7, 3, "cellar");
    xh_message_render(&message, message.format, out, sizeof out);
    assert_string_equal(out, "100%s has 7% of cel");
    xh_message_render(&message, "%3$s: %2$d, %1$s", out, sizeof out);
    assert_string_equal(out, "cel: 7, 100%s");
}

static void an_error_keeps_its_cause_under_any_number_of_places(void **state) {
    (void)state;
    xh_error error;
    xh_fail(&error, "%s is taken", "e5");
    for (int place = 1; place <= 3; place++) {
        xh_fail_within(&error, "place %d", place);
    }
    assert_string_equal(error.text, "place 3: place 2: e5 is taken");
}

static void cells_are_read_and_named_from_either_end(void **state) {
    (void)state;
    xh_notation notation = {15, true};
    const char *text = "H1i16";
    xh_cell cell;
    xh_error error;
    assert_true(xh_notation_parse(notation, &text, &cell, &error));
    assert_true(xh_same_cell(cell, xh_cell_at(7, 14)));
    assert_string_equal(xh_notation_name((xh_notation){15, false}, cell).text, "h15");
    assert_false(xh_notation_parse(notation, &text, &cell, &error));
    assert_contains(error.text, "i16 is off the board");
}

static void neighbouring_seeds_give_even_streams(void **state) {
    (void)state;
    int counts[9] = {0};
    for (uint64_t i = 0; i < 9000; i++) {
        xh_random random = xh_random_stream(i / 90, i % 90);
        counts[xh_random_below(&random, 9)]++;
    }
    for (int i = 0; i < 9; i++) {
        assert_in_range(counts[i], 880, 1120);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(numbers_outside_their_range_are_refused),
        cmocka_unit_test(a_translation_may_reorder_arguments),
        cmocka_unit_test(an_error_keeps_its_cause_under_any_number_of_places),
        cmocka_unit_test(cells_are_read_and_named_from_either_end),
        cmocka_unit_test(neighbouring_seeds_give_even_streams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
