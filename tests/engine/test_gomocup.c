#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/gomoku/engine/pace.h"
#include "games/gomoku/gomocup/gomocup_info.h"

typedef struct {
    xh_gomocup *session;
    xh_buffer reply;
    bool goes_on;
} client;

static int connect_client(void **state) {
    client *c = xh_allocate(1, sizeof *c);
    c->session = xh_gomocup_create(&(xh_gomocup_setup){.time_ms = 5});
    *state = c;
    return 0;
}

static int disconnect_client(void **state) {
    client *c = *state;
    xh_gomocup_destroy(c->session);
    xh_buffer_clear(&c->reply);
    free(c);
    return 0;
}

/* Sends the lines between semicolons, and returns all that is answered. */
static const char *say(void **state, const char *lines) {
    client *c = *state;
    xh_buffer_clear(&c->reply);
    while (*lines) {
        char line[2 * XH_GOMOCUP_MAX_LINE];
        size_t length = strcspn(lines, ";");
        xh_text_copy_span(line, sizeof line, lines, length);
        c->goes_on = xh_gomocup_obey(c->session, line, &c->reply);
        lines += length + (lines[length] == ';');
    }
    return xh_buffer_text(&c->reply);
}

static int moves_in(const char *reply) {
    int commas = 0;
    assert_int_equal(strspn(reply, "0123456789, "), strlen(reply) - 1);
    for (; *reply; reply++) {
        commas += *reply == ',';
    }
    return commas;
}

static void a_game_runs_from_start_to_end(void **state) {
    assert_string_equal(say(state, "\xef\xbb\xbfINFO timeout_turn 0\r;INFO colour blue;;\r"), "");
    assert_string_equal(say(state, "start 20\r;BEGIN"), "OK\n10,10\n");
    assert_int_equal(moves_in(say(state, " Turn 0 , 0 ")), 1);
    assert_string_equal(say(state, "TAKEBACK 10,10;RESTART;BEGIN"), "OK\nOK\n10,10\n");
    assert_string_equal(say(state, "RECTSTART 22,5;BEGIN"), "OK\n11,2\n");
    assert_contains(say(state, "ABOUT"), "name=\"Crosshatch\"");
    assert_true(((client *)*state)->goes_on);
    assert_string_equal(say(state, "END"), "");
    assert_false(((client *)*state)->goes_on);
}

static void board_lines_name_owners_in_any_order(void **state) {
    say(state, "START 15");
    const char *fours = "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;0,9,2;1,9,2;2,9,2;3,9,2";
    assert_string_equal(say(state, fours), "");
    assert_string_equal(say(state, "DONE"), "4,0\n");
    say(state, fours);
    assert_string_equal(say(state, "14,14,2;DONE"), "4,0\n");
    assert_string_equal(say(state, "TAKEBACK 4,0;TAKEBACK 0,0;TURN 7,7"), "OK\nOK\n4,9\n");
}

static void the_rule_decides_what_an_overline_is_worth(void **state) {
    const char *gap = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,9,2";
    static const char *const cases[][3] = {
        {"INFO rule 0", "DONE", "3,0\n"},
        {"INFO rule 1", "DONE", "4,9\n"},
        {"INFO rule 4", "DONE", "4,9\n"},
        {"INFO rule 4", "14,14,2;DONE", "3,0\n"}, /* now it is White */
    };
    say(state, "START 15");
    for (int i = 0; i < XH_COUNT(cases); i++) {
        say(state, cases[i][0]);
        say(state, gap);
        assert_string_equal(say(state, cases[i][1]), cases[i][2]);
    }
}

static void bad_commands_are_refused_with_their_cause_and_change_nothing(void **state) {
    static const char *const cases[][2] = {
        {"START 4", "ERROR unsupported size"},
        {"RECTSTART 23,9", "ERROR unsupported size"},
        {"START x", "ERROR START needs a size"},
        {"TURN 7,7", "ERROR 7,7 is occupied"},
        {"TURN 15,-1", "ERROR 15,-1 is off the board"},
        {"TURN 3", "ERROR a cell is written x,y"},
        {"TURN 99999999999,1", "ERROR a cell is written x,y"},
        {"BEGIN", "ERROR BEGIN needs an empty board"},
        {"TAKEBACK 1,1", "ERROR there is no stone on 1,1"},
        {"BOARD;1,1,1;1,1,2;junk;DONE", "ERROR 1,1 is occupied"},
        {"BOARD;1,1,3;DONE", "ERROR stone 1 is not written"},
        {"BOARD;1,1,1;ABOUT", "ERROR the list of stones did not end with DONE\nname="},
        {"SWAP2BOARD;1,1;DONE", "ERROR SWAP2BOARD takes 0, 3 or 5 stones"},
        {"DONE", "ERROR DONE comes after"},
        {"INFO rule 8;TURN 0,0;INFO rule 0", "ERROR the Caro rule is not supported"},
        {"INFO rule 2;TURN 0,0;INFO rule 0", "ERROR a continuous game is not supported"},
        {"STARTLE", "UNKNOWN"},
    };
    assert_contains(say(state, "TURN 1,1"), "ERROR there is no board before START");
    assert_contains(say(state, "BOARD;1,1,1;DONE"), "ERROR there is no board before START");
    say(state, "START 15;BEGIN");
    for (int i = 0; i < XH_COUNT(cases); i++) {
        assert_contains(say(state, cases[i][0]), cases[i][1]);
    }
    char long_line[XH_GOMOCUP_MAX_LINE + 2] = {0};
    memset(long_line, '7', XH_GOMOCUP_MAX_LINE + 1);
    assert_contains(say(state, long_line), "ERROR a line may have");
    assert_string_equal(say(state, "INFO timeout_turn soon;TAKEBACK 7,7"), "OK\n");
    assert_string_equal(say(state, "BEGIN"),
                        "MESSAGE error: INFO timeout_turn needs a whole number, and was ignored\n"
                        "7,7\n");
}

static void a_full_board_has_no_move(void **state) {
    say(state, "START 5;BOARD");
    for (int i = 0; i < 25; i++) {
        char line[32];
        xh_text_format(line, sizeof line, "%d,%d,%d", i % 5, i / 5, 1 + (i % 5 / 2 + i / 5) % 2);
        say(state, line);
    }
    assert_contains(say(state, "DONE"), "ERROR no cell is left");
}

static void swap2_is_answered_in_each_of_its_forms(void **state) {
    say(state, "START 15");
    assert_int_equal(moves_in(say(state, "SWAP2BOARD;DONE")), 3);
    assert_string_equal(say(state, "SWAP2BOARD;7,7;0,0;8,7;DONE"), "SWAP\n");
    assert_int_equal(moves_in(say(state, "SWAP2BOARD;0,0;7,7;14,14;DONE")), 1);
    assert_string_equal(say(state, "SWAP2BOARD;7,7;0,0;8,7;0,14;9,7;DONE"), "SWAP\n");
    const char *open_four = say(state, "TURN 14,14");
    assert_true(strcmp(open_four, "6,7\n") == 0 || strcmp(open_four, "10,7\n") == 0);
}

static xh_query budget_after(const char *first, const char *second, size_t *table_bytes) {
    xh_gomocup_info info = xh_gomocup_info_default();
    assert_true(xh_gomocup_info_read(&info, first, NULL));
    assert_true(xh_gomocup_info_read(&info, second, NULL));
    return xh_gomocup_info_budget(&info, &(xh_gomocup_setup){0}, 0, table_bytes);
}

static void the_budget_keeps_within_the_clock_and_the_memory(void **state) {
    (void)state;
    static const struct {
        const char *first, *second;
        int least_ms, most_ms;
    } cases[] = {
        {"timeout_turn 100", "time_left 2147483647", 85, 97},
        {"timeout_turn 0", "timeout_match 0", 1, 1},
        {"timeout_turn 30000", "timeout_match 1000", 100, 250},
        {"time_left 200", "timeout_match 90000", 1, 50},
        {"timeout_turn 5000", "time_left -40", 1, 1},
        {"timeout_match 0", "time_left 0", 900, 999},
    };
    size_t table = 0;
    for (int i = 0; i < XH_COUNT(cases); i++) {
        assert_in_range(budget_after(cases[i].first, cases[i].second, &table).time_ms,
                        cases[i].least_ms, cases[i].most_ms);
    }
    size_t threads = (size_t)budget_after("max_memory 20000000", "thread_num 999", &table).threads;
    assert_true(threads > 1 && table + XH_ENGINE_BYTES + threads * XH_THREAD_BYTES < 20000000);
}

static void time_is_saved_only_where_the_matchs_clock_is_short(void **state) {
    (void)state;
    size_t table = 0;
    assert_int_equal(budget_after("timeout_turn 1000", "timeout_match 0", &table).usual_ms, 0);
    assert_int_equal(budget_after("timeout_turn 1000", "timeout_match 60000", &table).usual_ms, 0);
    xh_query query = budget_after("timeout_turn 30000", "timeout_match 180000", &table);
    assert_in_range(query.usual_ms, 14000, 15000);
    assert_in_range(query.time_ms, 29000, 29999);
}

static void a_matchs_clock_lasts_until_the_board_is_full(void **state) {
    (void)state;
    enum { LOST_IN_THE_PIPES_MS = 5 };
    xh_gomocup_info info = xh_gomocup_info_default();
    assert_true(xh_gomocup_info_read(&info, "timeout_turn 30000", NULL));
    assert_true(xh_gomocup_info_read(&info, "timeout_match 180000", NULL));
    for (int stones = 0; stones < 20 * 20; stones += 2) {
        size_t table = 0;
        xh_query query = xh_gomocup_info_budget(&info, &(xh_gomocup_setup){0}, stones, &table);
        info.time_left -= query.usual_ms + LOST_IN_THE_PIPES_MS;
        assert_true(query.usual_ms > 0 && info.time_left > 0);
    }
}

static int allowance_after(int depths, int move_step, int score_step, int effort) {
    xh_pace pace = {0};
    int allowance = 0;
    for (int i = 0; i < depths; i++) {
        allowance =
            xh_pace_allowance(&pace, (xh_depth_result){i * move_step, i * score_step, effort});
    }
    return allowance;
}

static void a_hard_choice_is_allowed_more_of_the_clock(void **state) {
    (void)state;
    int calm = allowance_after(8, 0, 0, 70);
    assert_true(allowance_after(8, 1, 0, 70) > calm);
    assert_true(allowance_after(8, 0, -20, 70) > calm);
    assert_true(allowance_after(8, 0, 0, 30) > calm);
    assert_true(allowance_after(8, 0, 100, 70) < calm);
}

#define CLIENT_TEST(test) cmocka_unit_test_setup_teardown(test, connect_client, disconnect_client)

int main(void) {
    const struct CMUnitTest tests[] = {
        CLIENT_TEST(a_game_runs_from_start_to_end),
        CLIENT_TEST(board_lines_name_owners_in_any_order),
        CLIENT_TEST(the_rule_decides_what_an_overline_is_worth),
        CLIENT_TEST(bad_commands_are_refused_with_their_cause_and_change_nothing),
        CLIENT_TEST(a_full_board_has_no_move),
        CLIENT_TEST(swap2_is_answered_in_each_of_its_forms),
        cmocka_unit_test(the_budget_keeps_within_the_clock_and_the_memory),
        cmocka_unit_test(time_is_saved_only_where_the_matchs_clock_is_short),
        cmocka_unit_test(a_matchs_clock_lasts_until_the_board_is_full),
        cmocka_unit_test(a_hard_choice_is_allowed_more_of_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
