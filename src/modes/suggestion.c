#include "modes/suggestion.h"

enum { SHORT_RUN = 3, LONG_RUN = 8, SECOND_CHANCE_STREAK = 5 };

/* In half points; -1 if fewer games have been played. */
static int points_of_last(const xh_statistics *results, int games) {
    int halves = games <= results->recent_count ? 0 : -1;
    for (int i = 1; i <= games && halves >= 0; i++) {
        halves += (int)results->recent[results->recent_count - i].verdict;
    }
    return halves;
}

int xh_suggested_step(const xh_statistics *results) {
    int lately = points_of_last(results, SHORT_RUN);
    int longer = points_of_last(results, LONG_RUN);
    if (lately == 2 * SHORT_RUN || (4 * longer >= 3 * 2 * LONG_RUN && lately > SHORT_RUN)) {
        return 1;
    }
    bool slump = longer >= 0 && 4 * longer <= 2 * LONG_RUN && lately < SHORT_RUN;
    return slump || (lately == 0 && longer < LONG_RUN) ? -1 : 0;
}

const xh_level *xh_suggested_level(xh_store *store, const xh_game *game, const xh_level *level) {
    xh_statistics results = xh_store_statistics(store, game, level->id);
    int step = xh_suggested_step(&results);
    int place = (int)(level - game->opponents->levels) + step;
    if (place < 0 || place >= game->opponents->level_count) {
        return level;
    }
    xh_statistics there = xh_store_statistics(store, game, level[step].id);
    bool too_soon =
        step > 0 && xh_suggested_step(&there) < 0 && results.streak < SECOND_CHANCE_STREAK;
    return too_soon ? level : level + step;
}
