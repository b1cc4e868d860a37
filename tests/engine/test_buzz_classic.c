#include "test_buzz_support.h"

#include "games/buzz/ai/classic.h"

enum { WIN = 1 << 28 };

static int plain_score(const xh_lines *lines, const xh_classic_terms *terms) {
    int score = 0;
    for (int line = 0; line < lines->count; line++) {
        int own = xh_cells_count(xh_cells_and(lines->sets[line], terms->own));
        int enemy = xh_cells_count(xh_cells_and(lines->sets[line], terms->enemy));
        if (enemy == 0) {
            score += XH_CLASSIC_UNIT * (2 + terms->revealed) * own * own;
            score += own > 0 ? terms->jitter[line] : 0;
        }
        score -= own == 0 ? XH_CLASSIC_UNIT * (6 * enemy * enemy + 30) : 0;
    }
    return score;
}

/* The worth of playing `cell` on ply number `ply`, by minimax without any short cut. */
static int plain_minimax(const xh_lines *lines, xh_classic_terms *terms, int cell, int ply) {
    xh_cells *marks = ply == 1 ? &terms->enemy : &terms->own;
    xh_cells_add(marks, cell);
    xh_cells free_cells = xh_cells_outside(xh_cells_or(terms->own, terms->enemy));
    int best = ply == 0 ? WIN : -WIN;
    if (xh_lines_completed(lines, *marks, cell) != XH_NO_LINE) {
        best = ply == 1 ? -WIN : WIN - ply;
    } else if (ply == 2) {
        best = plain_score(lines, terms);
    } else {
        while (xh_cells_any(free_cells)) {
            int score = plain_minimax(lines, terms, xh_cells_pop(&free_cells), ply + 1);
            best = ply == 0 ? xh_min(best, score) : xh_max(best, score);
        }
    }
    xh_cells_remove(marks, cell);
    return best;
}

/* Few free cells keep the plain search quick. */
static xh_classic_terms crowded_position(const xh_lines *lines, xh_random *random) {
    xh_classic_terms terms = {.revealed = xh_random_below(random, 6)};
    xh_cells free_cells = xh_cells_outside((xh_cells){0});
    for (int tries = 0; tries < 200 && xh_cells_count(free_cells) > 16; tries++) {
        int cell = xh_cells_pick(free_cells, random);
        bool own = (cell < 40) == (xh_random_below(random, 12) > 0);
        xh_cells *marks = own ? &terms.own : &terms.enemy;
        xh_cells more = xh_cells_or(*marks, xh_cells_only(cell));
        if (xh_lines_completed(lines, more, cell) == XH_NO_LINE) {
            *marks = more;
            xh_cells_remove(&free_cells, cell);
        }
    }
    for (int line = 0; line < lines->count; line++) {
        terms.jitter[line] = xh_random_below(random, 4 * XH_CLASSIC_UNIT);
    }
    return terms;
}

static void the_pruned_search_finds_a_best_move_of_plain_minimax(void **state) {
    (void)state;
    xh_random random = {3};
    for (int trial = 0; trial < 40; trial++) {
        xh_lines lines;
        xh_lines_init(&lines, trial % 4 == 0 ? 8 : 9);
        xh_classic_terms terms = crowded_position(&lines, &random);
        xh_cells moves = xh_cells_outside(xh_cells_or(terms.own, terms.enemy));
        int best = -WIN;
        while (xh_cells_any(moves)) {
            best = xh_max(best, plain_minimax(&lines, &terms, xh_cells_pop(&moves), 0));
        }
        int chosen = xh_classic_search(&lines, &terms, &random);
        assert_int_equal(plain_minimax(&lines, &terms, chosen, 0), best);
    }
}

static void assert_classic_plays(const char *sight, const char *line, const char *cell) {
    xh_view *view = read_line(variant(sight, "9"), line);
    for (uint64_t seed = 0; seed < 5; seed++) {
        xh_request request = {.seed = seed};
        xh_move move = xh_level_find(&xh_buzz, "classic", NULL)->choose(NULL, view, &request);
        assert_int_equal(xh_buzz_index(move.cell), cell_named(cell));
    }
    xh_view_destroy(view);
}

static void it_opens_in_the_centre_and_wins_before_it_blocks(void **state) {
    (void)state;
    assert_classic_plays("blind", "", "e5");
    assert_classic_plays("open", "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1 f2 g1 g2 h1 h2", "i1");
    assert_classic_plays("open", "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1 f2 g1 g2 a9 h2", "i2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pruned_search_finds_a_best_move_of_plain_minimax),
        cmocka_unit_test(it_opens_in_the_centre_and_wins_before_it_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
