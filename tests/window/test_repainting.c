/* Painting only what has changed leaves the picture that painting everything gives. */
#include "window/rig/rig.h"

enum { FRAMES = 12 };

/* Shows two frames a moment apart, then compares the second with a fresh painting of it. */
static void expect_no_stale_pixel(rig *r) {
    window *w = r->app->window;
    assert_true(window_show(w, r->ui, NULL));
    rig_wait(r, 0.07);
    size_t sizes[2];
    void *patched = window_capture(w, r->ui, &sizes[0]);
    window_damage(w, true);
    void *fresh = window_capture(w, r->ui, &sizes[1]);
    assert_true(patched && fresh);
    assert_int_equal(sizes[0], sizes[1]);
    assert_true(memcmp(patched, fresh, sizes[0]) == 0);
    free(patched);
    free(fresh);
}

static void watch(rig *r, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        expect_no_stale_pixel(r);
    }
}

static void the_lobby_and_a_change_of_scene_leave_nothing_behind(void **state) {
    rig *r = *state;
    rig_start(r, "--size 801x603");
    watch(r, FRAMES / 2);
    rig_key(r, "Return");
    watch(r, FRAMES / 2);
}

static void confetti_leaves_nothing_behind(void **state) {
    rig *r = *state;
    rig_start(r, "--size 800x600 --game tictactoe --level easy --seed 1 --lang fa");
    rig_finish_as(r, "unbeatable");
    watch(r, FRAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_lobby_and_a_change_of_scene_leave_nothing_behind),
        rig_test(confetti_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
