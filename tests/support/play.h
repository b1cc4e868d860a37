/* Starting and playing matches of any game. */
#ifndef TESTS_SUPPORT_PLAY_H
#define TESTS_SUPPORT_PLAY_H

#include "support/test.h"

#include "base/random.h"
#include "crosshatch/battleship.h"
#include "crosshatch/formats.h"
#include "support/variants.h"

static inline xh_match *play_from(const xh_heading *heading, const char *moves) {
    xh_error error;
    xh_match *match = xh_match_create(heading, &error);
    if (!match || !xh_match_play_text(match, moves, &error)) {
        fail_msg("%s", error.text);
    }
    return match;
}

static inline xh_match *play_variant(const char *variant, const char *moves) {
    xh_options options = variant_options(variant);
    xh_heading heading = xh_heading_default(&options, 1);
    return play_from(&heading, moves);
}

static inline bool is_over(const xh_match *match) {
    return xh_match_status(match).result != XH_PLAYING;
}

static inline const xh_view *mover_view(xh_match *match) {
    return xh_match_view(match, xh_as(xh_match_status(match).turn));
}

typedef struct {
    xh_random *random;
    int count;
    xh_move move;
} move_draw;

static inline void draw_move(void *context, const xh_move *move) {
    move_draw *draw = context;
    if (xh_random_below(draw->random, ++draw->count) == 0) {
        draw->move = *move;
    }
}

static inline xh_move random_move(const xh_view *view, xh_random *random) {
    move_draw draw = {.random = random};
    xh_view_each_move(view, draw_move, &draw);
    if (draw.count == 0) {
        assert_ptr_equal(view->options.game, &xh_battleship);
        draw.move.kind = XH_MOVE_FLEET;
        draw.move.fleet =
            xh_fleet_random(&((const xh_battleship_view *)view)->rules, xh_random_next(random));
    }
    return draw.move;
}

static inline void play_randomly(xh_match *match, int moves, xh_random *random) {
    for (; moves > 0 && !is_over(match); moves--) {
        xh_move move = random_move(mover_view(match), random);
        assert_true(xh_match_play(match, &move, NULL));
    }
}

typedef struct {
    char text[XH_MOVE_TEXT_SIZE];
} move_word;

static inline move_word word_of(const xh_view *view, xh_move move) {
    move_word word;
    xh_move_format(&view->options, &move, word.text);
    return word;
}

/* What a fresh player of the level answers. */
static inline xh_move level_move(const xh_level *level, const xh_view *view,
                                 const xh_request *request) {
    xh_player *player = xh_player_create(level);
    xh_move move = xh_player_choose(player, view, request);
    xh_player_destroy(player);
    return move;
}

static inline void assert_same_views(xh_match *a, xh_match *b) {
    for (xh_observer observer = XH_AS_FIRST; observer <= XH_AS_REFEREE; observer++) {
        const xh_view *view = xh_match_view(a, observer);
        assert_memory_equal(view, xh_match_view(b, observer), view->options.game->view_size);
    }
}

static inline void assert_same_record(const xh_match *a, const xh_match *b) {
    assert_non_null(a);
    assert_non_null(b);
    char *first = xh_record_write(a, XH_FORMAT_XH, NULL, NULL);
    char *second = xh_record_write(b, XH_FORMAT_XH, NULL, NULL);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

#endif
