/* A spread of every game's variants, each as its id followed by KEY=VALUE words. */
#ifndef TESTS_SUPPORT_VARIANTS_H
#define TESTS_SUPPORT_VARIANTS_H

#include "base/text.h"
#include "crosshatch/game.h"

#include <stdio.h>
#include <stdlib.h>

/* Ends with NULL. The line fuzzer's samples pick one by its place, so add to the end. */
static inline const char *variant_name(int index) {
    static const char *const names[] = {
        "tictactoe",
        "gomoku",
        "gomoku rule=renju",
        "gomoku rule=standard size=5",
        "gomoku rule=renju size=7 opening=swap2",
        "gomoku size=22 opening=swap2",
        "gomoku size=unbounded",
        "gomoku size=unbounded rule=standard opening=swap2",
        "buzz",
        "buzz line=5",
        "buzz sight=open line=6",
        "buzz sight=first line=7",
        "buzz sight=second line=8",
        "battleship",
        "battleship fleet=western touching=yes again=no",
        "battleship size=6 fleet=3,2,1 again=no",
        "battleship size=7 fleet=4,3,3,2,2,1 touching=yes",
        "battleship size=15 fleet=6,6,5,1",
        NULL,
    };
    return names[index];
}

static inline int variant_count(void) {
    int count = 0;
    while (variant_name(count)) {
        count++;
    }
    return count;
}

static inline xh_options variant_options(const char *name) {
    xh_options options = {0};
    for (const char *at = name; *at; at = xh_skip_spaces(at + xh_word_length(at))) {
        char word[64];
        xh_text_copy_span(word, sizeof word, at, (size_t)xh_word_length(at));
        const xh_game *game = options.game ? NULL : xh_game_find(word, NULL);
        if (game) {
            options = xh_options_default(game);
        } else if (!options.game || !xh_options_assign(&options, word, NULL)) {
            options.game = NULL;
            break;
        }
    }
    if (!options.game) {
        fprintf(stderr, "'%s' is not a variant\n", name);
        abort();
    }
    return options;
}

#endif
