/* The real crosshatch, as a process: its flags, its messages and its exit status. */
#define PROGRAM "crosshatch"
#include "support/process.h"

#include "base/memory.h"

static void expect(const char *arguments, int status, const char *message) {
    const outcome *result = run(arguments, "");
    assert_int_equal(result->status, status);
    assert_contains(status ? result->err : result->out, message);
    assert_string_equal(status ? result->out : result->err, "");
}

static void help_and_version_need_no_display(void **state) {
    (void)state;
    expect("--help", 0, "--data-dir");
    expect("--version", 0, "crosshatch " XH_VERSION);
}

static void wrong_usage_names_the_cause(void **state) {
    static const char *const CASES[][2] = {
        {"--colour", "--colour"},
        {"--game", "--game"},
        {"--game chess", "chess"},
        {"--game buzz --level 11", "11"},
        {"--game gomoku --set size=4", "size"},
        {"--game gomoku --set speed=4", "speed"},
        {"--game battleship --set size=6", "crowded"},
        {"--level easy", "--game"},
        {"--seed -1", "--seed"},
        {"--size 12", "--size"},
        {"--fullscreen --windowed", "--windowed"},
        {"one.xh two.xh", "two.xh"},
    };
    (void)state;
    for (int i = 0; i < XH_COUNT(CASES); i++) {
        expect(CASES[i][0], 2, CASES[i][1]);
    }
}

static void without_a_display_it_says_so(void **state) {
    (void)state;
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    setenv("WAYLAND_DISPLAY", "none-such", 1);
#ifdef __linux__
    expect("--data-dir data", 1, "no display");
#else
    skip();
#endif
}

static void a_missing_record_or_asset_is_named(void **state) {
    (void)state;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    expect("--data-dir data lost.xh", 1, "lost.xh");
    setenv("CROSSHATCH_ASSETS", "nowhere", 1);
    expect("--data-dir data", 1, "nowhere/sprites/");
    unsetenv("CROSSHATCH_ASSETS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_need_no_display),
        cmocka_unit_test(wrong_usage_names_the_cause),
        cmocka_unit_test(without_a_display_it_says_so),
        cmocka_unit_test(a_missing_record_or_asset_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
