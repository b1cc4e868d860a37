/* What the Gomoku engine's tests share. */
#ifndef TESTS_GOMOKU_ENGINE_SUPPORT_H
#define TESTS_GOMOKU_ENGINE_SUPPORT_H

#include "support/test.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "crosshatch/match.h"
#include "games/gomoku/engine/engine.h"

static inline xh_match *gomoku_match(const char *rule, const char *size, const char *opening,
                                     uint64_t seed) {
    xh_options options = xh_options_default(&xh_gomoku);
    assert_true(xh_options_set(&options, "rule", rule, NULL) &&
                xh_options_set(&options, "size", size, NULL) &&
                xh_options_set(&options, "opening", opening, NULL));
    xh_heading heading = xh_heading_default(&options, seed);
    return xh_match_create(&heading, NULL);
}

static inline void play_words(xh_match *match, const char *moves) {
    for (; *moves; moves = xh_skip_spaces(moves + xh_word_length(moves))) {
        char word[32];
        xh_text_copy_span(word, sizeof word, moves, (size_t)xh_word_length(moves));
        assert_true(xh_match_play_text(match, word, NULL));
    }
}

static inline const xh_view *mover_view(xh_match *match) {
    return xh_match_view(match, xh_as(xh_match_status(match).turn));
}

static inline xh_position position_in(xh_match *match) {
    const xh_gomoku_view *view = (const xh_gomoku_view *)xh_match_view(match, XH_AS_PUBLIC);
    xh_position position = {.width = view->size, .height = view->size, .rule = view->rule};
    for (int i = 0; i < view->stone_count; i++) {
        xh_position_add(&position, (xh_spot){view->stones[i].x, view->stones[i].y}, i % 2);
    }
    return position;
}

static inline xh_position position_after(const char *rule, const char *moves) {
    xh_match *match = gomoku_match(rule, "15", "free", 1);
    play_words(match, moves);
    xh_position position = position_in(match);
    xh_match_destroy(match);
    return position;
}

static inline xh_engine *small_engine(bool with_network) {
    xh_engine_setup setup = xh_engine_default_setup(with_network);
    return xh_engine_create(&setup, 1 << 18);
}

#endif
