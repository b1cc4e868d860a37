/* Measures the Battleship opponents; docs/battleship.md holds the results. */
#include "reports.h"

#include "base/memory.h"
#include "base/text.h"

#include <limits.h>
#include <string.h>

static const struct {
    const char *name, *purpose;
    void (*print)(trial *t);
} reports[] = {
    {"uniform", "shots to sink uniformly random fleets, and the time a shot", report_uniform},
    {"shooting", "the same for every way of placing", report_shooting},
    {"hiding", "shots that each way of searching needs for the level's fleets", report_hiding},
    {"calibration", "the analysis' chances against the truth", report_calibration},
    {"learning", "round 1 against rounds 6-10; a game here is a series", report_learning},
    {"crowding", "the time to check and to place every kind of fleet", report_crowding},
};

static void print_usage(FILE *out) {
    fputs("usage: measure-battleship REPORT [level=L] [games=N] [seed=N] [OPTION=VALUE...]\n", out);
    for (int i = 0; i < XH_COUNT(reports); i++) {
        fprintf(out, "  %-12s %s\n", reports[i].name, reports[i].purpose);
    }
}

static const char *value_of(const char *word, const char *prefix) {
    return strncmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

static bool read_setting(trial *t, const char *word, xh_error *error) {
    const char *level = value_of(word, "level=");
    const char *games = value_of(word, "games=");
    const char *seed = value_of(word, "seed=");
    if (level) {
        t->level = xh_level_find(&xh_battleship, level, error);
        return t->level != NULL;
    }
    if (games) {
        return xh_parse_int(games, 1, INT_MAX / 2, &t->games) ||
               xh_fail(error, "'%s' is not a number of games", games);
    }
    if (seed) {
        return xh_parse_u64(seed, &t->seeds.state) || xh_fail(error, "'%s' is not a seed", seed);
    }
    return xh_options_assign(&t->options, word, error);
}

static bool read_trial(trial *t, int count, char **words, xh_error *error) {
    *t = (trial){.options = xh_options_default(&xh_battleship),
                 .level = xh_level_find(&xh_battleship, "expert", NULL),
                 .games = 1000,
                 .seeds = {1}};
    for (int i = 0; i < count; i++) {
        if (!read_setting(t, words[i], error)) {
            return false;
        }
    }
    xh_battleship_rules_read(&t->options, &t->rules);
    return xh_options_check(&t->options, error);
}

int main(int argc, char **argv) {
    for (int i = 0; argc > 1 && i < XH_COUNT(reports); i++) {
        if (strcmp(argv[1], reports[i].name) == 0) {
            trial t;
            xh_error error;
            if (!read_trial(&t, argc - 2, argv + 2, &error)) {
                fprintf(stderr, "measure-battleship: %s\n", error.text);
                return 2;
            }
            reports[i].print(&t);
            return 0;
        }
    }
    bool asked = argc == 2 && strcmp(argv[1], "--help") == 0;
    print_usage(asked ? stdout : stderr);
    return asked ? 0 : 2;
}
