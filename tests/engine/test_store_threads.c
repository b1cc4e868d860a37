/* The data folder, with its writer running. */
#include "support/store.h"

#include "base/clock.h"
#include "base/ini.h"
#include "base/memory.h"

#define SAMPLES SOURCE_DIR "/tests/samples/settings"

static xh_store *reopen(xh_store *store, const char *folder) {
    xh_store_close(store);
    return xh_store_open(folder);
}

static void copy_sample(const char *sample, const char *folder, const char *name) {
    char *text = get_file(SAMPLES, sample);
    put_file(folder, name, text);
    free(text);
}

static void a_game_is_on_the_disk_once_its_ticket_is_written(void **state) {
    (void)state;
    xh_path folder = xh_path_join(fresh_folder("store").text, "not/made/yet");
    xh_store *store = xh_store_open(folder.text);
    assert_int_equal(moves_to_continue(store), -1);
    save_game(store, 1, "a1");
    xh_ticket ticket = save_game(store, 1, "a1 b2 c3");
    assert_int_equal(moves_to_continue(store), 3);
    while (xh_store_state(store, ticket) == XH_WRITING) {
        xh_sleep_ms(1);
    }
    assert_int_equal(xh_store_state(store, ticket), XH_WRITTEN);
    xh_store *other = xh_store_open(folder.text);
    assert_int_equal(moves_to_continue(other), 3);
    xh_store_discard_current(other, &xh_tictactoe);
    xh_store_close(other);
    store = reopen(store, folder.text);
    assert_int_equal(moves_to_continue(store), -1);
    assert_no_notice(store);
    xh_store_close(store);
}

static void finished_games_are_counted_once_and_in_order(void **state) {
    (void)state;
    static const char *const games[] = {WON_SLOWLY, WON, LOST, DRAWN, WON_SLOWLY};
    static const xh_past_game recent[] = {
        {XH_WON, 4}, {XH_WON, 3}, {XH_LOST, 3}, {XH_DREW, 5}, {XH_WON, 4}};
    xh_path folder = fresh_folder("store");
    xh_store *store = xh_store_open(folder.text);
    for (int i = 0; i < XH_COUNT(games); i++) {
        save_game(store, i, "a1");
        save_game(store, i, games[i]);
    }
    save_game(store, 0, games[0]);
    store = reopen(store, folder.text);
    xh_statistics totals = statistics_in(store);
    assert_true(totals.wins == 3 && totals.draws == 1 && totals.losses == 1);
    assert_true(totals.streak == 1 && totals.best_streak == 2 && totals.fewest_moves == 3);
    assert_int_equal(totals.recent_count, XH_COUNT(recent));
    assert_memory_equal(totals.recent, recent, sizeof recent);
    assert_int_equal(xh_store_statistics(store, &xh_tictactoe, "medium").wins, 0);
    assert_int_equal(moves_to_continue(store), -1);
    assert_int_equal(count_files(folder.text, "games"), XH_COUNT(games));
    copy_sample("v1-statistics.ini", folder.text, "statistics.ini");
    store = reopen(store, folder.text);
    xh_statistics sample = statistics_in(store);
    assert_memory_equal(&sample, &totals, sizeof totals);
    xh_store_close(store);
}

static void practice_and_games_of_two_people_are_kept_but_not_counted(void **state) {
    (void)state;
    xh_path folder = fresh_folder("store");
    xh_store *store = xh_store_open(folder.text);
    xh_heading practice = heading_number(1);
    xh_heading people = heading_number(2);
    practice.practice = true;
    people.players[XH_SECOND].level[0] = '\0';
    save_from(store, &practice, WON);
    save_from(store, &people, WON);
    assert_int_equal(statistics_in(store).recent_count, 0);
    assert_int_equal(count_files(folder.text, "games"), 2);
    xh_store_close(store);
}

static void the_shelf_lists_newest_first_and_survives_a_damaged_game(void **state) {
    (void)state;
    xh_path folder = fresh_folder("store");
    xh_store *store = xh_store_open(folder.text);
    save_game(store, 2, LOST);
    save_game(store, 90000, DRAWN);
    save_game(store, 1, WON);
    put_file(folder.text, "games/19990101-000000-gomoku-0.xh", "h8 h8");
    put_file(folder.text, "games/notes.txt", "");
    xh_shelf *shelf = xh_shelf_open(store, NULL);
    assert_int_equal(xh_shelf_count(shelf), 4);
    assert_int_equal(xh_shelf_summary(shelf, 0)->status.result, XH_DRAWN);
    assert_int_equal(xh_shelf_summary(shelf, 1)->heading.seed, 2);
    assert_false(xh_shelf_summary(shelf, 3)->readable);
    xh_shelf_delete(shelf, 1);
    assert_int_equal(xh_shelf_summary(shelf, 1)->heading.seed, 1);
    xh_shelf_destroy(shelf);
    shelf = xh_shelf_open(store, &xh_tictactoe);
    assert_int_equal(xh_shelf_count(shelf), 2);
    assert_int_equal(statistics_in(store).losses, 1);
    xh_shelf_destroy(shelf);
    xh_store_close(store);
}

static void set_setting(xh_store *store, xh_ini *settings, const char *key, const char *value) {
    xh_ini_set(settings, key, value);
    xh_store_save_settings(store, settings);
    xh_store_flush(store);
}

static void settings_keep_unknown_lines_and_another_copys_changes(void **state) {
    (void)state;
    xh_path folder = fresh_folder("store");
    copy_sample("v1-settings.ini", folder.text, "settings.ini");
    xh_store *stores[] = {xh_store_open(folder.text), xh_store_open(folder.text)};
    xh_ini *settings[] = {xh_store_load_settings(stores[0]), xh_store_load_settings(stores[1])};
    assert_string_equal(xh_ini_get(settings[0], "player.name"), " two\nlines ");
    set_setting(stores[0], settings[0], "sound.volume", "5");
    set_setting(stores[1], settings[1], "sound.music", "off");
    assert_file_holds(folder.text, "settings.ini",
                      "version = 1\n\n; A comment stays where it is.\n[sound]\nvolume = 5\n"
                      "music = off\n\n[player]\nname = \" two\\nlines \"\n\n"
                      "[from a later release]\ncolour = #ff8800\n");
    for (int i = 0; i < 2; i++) {
        xh_ini_destroy(settings[i]);
        xh_store_close(stores[i]);
    }
}

static void write_everything(xh_store *store) {
    xh_ini *settings = xh_ini_create();
    save_game(store, 1, "a1");
    save_game(store, 1, WON);
    set_setting(store, settings, "sound.volume", "5");
    xh_ini_destroy(settings);
}

static void damaged_and_newer_files_are_set_aside_whether_read_or_written_first(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {CURRENT, "crosshatch record 99\n", "needs a newer Crosshatch"},
        {CURRENT, "crosshatch record 1\ngame: tictactoe\nmoves: a1", "line 3: the record is cut"},
        {CURRENT, "h8", "it holds a game of gomoku"},
        {CURRENT, "(;RU[Caro];B[hh])", "Caro can be shown, but not played"},
        {"step.txt", "crosshatch step 2\n", "needs a newer Crosshatch"},
        {"step.txt", "crosshatch step 1\nwrite 9 run.ini\nab\nend\n", "is damaged"},
        {"step.txt", "crosshatch step 1\nremove ../other\nend\n", "is damaged"},
        {"settings.ini", "version = 2\n", "needs a newer Crosshatch"},
        {"settings.ini", "[sound]\nvolume\n", "line 2"},
        {"statistics.ini", "[tictactoe easy]\nwins = many\n", "wins cannot be 'many'"},
    };
    for (int i = 0; i < 2 * XH_COUNT(cases); i++) {
        const char *const *file = cases[i / 2];
        char aside[64];
        xh_text_format(aside, sizeof aside, "%s.unreadable", file[0]);
        xh_path folder = fresh_folder("store");
        put_file(folder.text, file[0], file[1]);
        xh_store *store = xh_store_open(folder.text);
        if (i % 2) {
            assert_int_equal(moves_to_continue(store), -1);
            xh_ini_destroy(xh_store_load_settings(store));
            assert_file_holds(folder.text, aside, file[1]);
        }
        write_everything(store);
        assert_notice(store, file[2]);
        assert_no_notice(store);
        assert_file_holds(folder.text, aside, file[1]);
        assert_int_equal(statistics_in(store).wins, 1);
        xh_store_close(store);
    }
}

static void a_disk_that_takes_nothing_is_reported_once_and_later_catches_up(void **state) {
    (void)state;
    xh_path parent = fresh_folder("store");
    xh_path folder = xh_path_join(parent.text, "data");
    put_file(parent.text, "data", "a file where the folder should be");
    xh_store *store = xh_store_open(folder.text);
    write_everything(store);
    xh_ticket ticket = save_game(store, 2, "a1 b2");
    assert_notice(store, "you can play on: cannot make the folder");
    assert_no_notice(store);
    assert_int_equal(xh_store_state(store, ticket), XH_NOT_WRITTEN);
    assert_int_equal(moves_to_continue(store), 2);
    assert_true(xh_file_remove(folder.text, NULL));
    ticket = xh_store_write(store, "screenshots/1.png", "picture", 7);
    assert_int_equal(statistics_in(store).wins, 1);
    assert_int_equal(xh_store_state(store, ticket), XH_WRITTEN);
    assert_file_holds(folder.text, "screenshots/1.png", "picture");
    xh_store_close(store);
}

/* A file in place of games/ stops the work after the counting, as a crash there would. */
static void a_game_counted_but_not_shelved_is_not_counted_again(void **state) {
    (void)state;
    xh_path folder = fresh_folder("store");
    put_file(folder.text, "games", "");
    xh_store *store = xh_store_open(folder.text);
    save_game(store, 5, WON);
    save_game(store, 1, LOST);
    assert_int_equal(statistics_in(store).wins, 1);
    xh_store_close(store);
    assert_true(xh_file_remove(xh_path_join(folder.text, "games").text, NULL));
    store = xh_store_open(folder.text);
    xh_statistics totals = statistics_in(store);
    assert_true(totals.wins == 1 && totals.losses == 1);
    assert_int_equal(count_files(folder.text, "games"), 2);
    xh_store_close(store);
}

static void a_game_that_version_1_left_half_shelved_is_counted_once(void **state) {
    (void)state;
    for (int counted = 0; counted < 2; counted++) {
        xh_path folder = fresh_folder("store");
        put_file(folder.text, "finishing/1-tictactoe-2.xh",
                 "crosshatch record 1\ngame: tictactoe\nsecond level: easy\nseed: 1\nmoves: " WON
                 "\nend\n");
        put_file(folder.text, CURRENT,
                 "crosshatch record 1\ngame: tictactoe\nsecond level: easy\nseed: 1\nmoves: a1"
                 "\nend\n");
        put_file(folder.text, "statistics.ini",
                 counted ? "last_counted = 1-tictactoe-2.xh\n[tictactoe easy]\nwins = 1\n" : "");
        xh_store *store = reopen(xh_store_open(folder.text), folder.text);
        assert_int_equal(statistics_in(store).wins, 1);
        assert_int_equal(moves_to_continue(store), -1);
        assert_int_equal(count_files(folder.text, "games"), 1);
        assert_int_equal(count_files(folder.text, "finishing"), 0);
        xh_store_close(store);
    }
}

static void a_step_of_version_1_is_completed(void **state) {
    (void)state;
    xh_path folder = fresh_folder("store");
    put_file(folder.text, "run.ini", "");
    put_file(folder.text, "step.txt",
             "crosshatch step 1\nremove run.ini\nwrite 4 games/a.xh\nend\n\nend\n");
    xh_store_close(xh_store_open(folder.text));
    assert_file_holds(folder.text, "games/a.xh", "end\n");
    assert_int_equal(count_files(folder.text, ""), 2); /* with the lock */
}

/* Whenever both copies have a game in progress, one displaces the other, and says so. The first two
 * games are made to overlap; the rest do as the two writers happen to run. */
static void two_copies_at_once_lose_no_result(void **state) {
    (void)state;
    enum { GAMES = 20 };
    xh_path folder = fresh_folder("store");
    xh_store *stores[] = {xh_store_open(folder.text), xh_store_open(folder.text)};
    save_game(stores[0], 0, "a1");
    assert_no_notice(stores[0]);
    save_game(stores[1], 1, "a1");
    assert_notice(stores[1], "kept under Replays");
    for (int i = 0; i < 2 * GAMES; i++) {
        save_game(stores[i % 2], i, "a1");
        save_game(stores[i % 2], i, i % 2 ? WON : LOST);
    }
    for (int i = 0; i < 2; i++) {
        assert_true(xh_store_flush(stores[i]));
        for (xh_error notice; xh_store_take_notice(stores[i], &notice);) {
            assert_contains(notice.text, "kept under Replays");
        }
    }
    xh_store_close(stores[1]);
    xh_store *store = reopen(stores[0], folder.text);
    xh_statistics totals = statistics_in(store);
    assert_true(totals.wins == GAMES && totals.losses == GAMES);
    assert_int_equal(count_files(folder.text, "games"), 2 * GAMES);
    assert_int_equal(count_files(folder.text, "unfinished"), 0);
    assert_int_equal(moves_to_continue(store), -1);
    xh_store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_on_the_disk_once_its_ticket_is_written),
        cmocka_unit_test(finished_games_are_counted_once_and_in_order),
        cmocka_unit_test(practice_and_games_of_two_people_are_kept_but_not_counted),
        cmocka_unit_test(the_shelf_lists_newest_first_and_survives_a_damaged_game),
        cmocka_unit_test(settings_keep_unknown_lines_and_another_copys_changes),
        cmocka_unit_test(damaged_and_newer_files_are_set_aside_whether_read_or_written_first),
        cmocka_unit_test(a_disk_that_takes_nothing_is_reported_once_and_later_catches_up),
        cmocka_unit_test(a_game_counted_but_not_shelved_is_not_counted_again),
        cmocka_unit_test(a_game_that_version_1_left_half_shelved_is_counted_once),
        cmocka_unit_test(a_step_of_version_1_is_completed),
        cmocka_unit_test(two_copies_at_once_lose_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
