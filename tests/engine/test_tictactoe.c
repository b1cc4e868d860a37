/* Proofs by exhaustion, and the game's known counts. */
#include "support/play.h"

#include "base/memory.h"
#include "games/tictactoe/ai/minimax.h"

enum { KEYS = 1 << 18 };

typedef struct {
    long positions, up_to_symmetry, final[4]; /* by xh_result */
    long nodes, games[4];
} census;

static unsigned key_of(xh_ttt_board board) {
    return board.mover << 9 | board.waiter;
}

static unsigned transformed(unsigned marks, int symmetry) {
    unsigned result = 0;
    for (int cell = 0; cell < XH_TTT_CELLS; cell++) {
        int x = symmetry & 1 ? 2 - cell % 3 : cell % 3;
        int y = symmetry & 2 ? 2 - cell / 3 : cell / 3;
        result |= (marks >> cell & 1) << (symmetry & 4 ? x * 3 + y : y * 3 + x);
    }
    return result;
}

static bool is_least_of_its_kind(xh_ttt_board board) {
    for (int symmetry = 1; symmetry < 8; symmetry++) {
        xh_ttt_board image = {transformed(board.mover, symmetry),
                              transformed(board.waiter, symmetry)};
        if (key_of(image) < key_of(board)) {
            return false;
        }
    }
    return true;
}

typedef void position_check(xh_match *match, xh_ttt_board board, void *context);

static void walk(xh_match *match, bool *seen, position_check *check, void *context) {
    xh_ttt_board board =
        xh_ttt_board_of((const xh_tictactoe_view *)xh_match_view(match, XH_AS_PUBLIC));
    if (seen[key_of(board)]) {
        return;
    }
    seen[key_of(board)] = true;
    check(match, board, context);
    int moves = xh_match_status(match).moves;
    for (int cell = 0; cell < XH_TTT_CELLS; cell++) {
        xh_move move = xh_move_at(xh_ttt_cell(cell));
        if (xh_match_play(match, &move, NULL)) {
            walk(match, seen, check, context);
            xh_match_rewind(match, moves);
        }
    }
}

/* Reaches each position once, through the referee. */
static void each_position(position_check *check, void *context) {
    bool *seen = xh_allocate(KEYS, sizeof *seen);
    xh_match *match = play_variant("tictactoe", "");
    walk(match, seen, check, context);
    xh_match_destroy(match);
    free(seen);
}

static void count_position(xh_match *match, xh_ttt_board board, void *context) {
    census *counts = context;
    counts->positions++;
    counts->up_to_symmetry += is_least_of_its_kind(board);
    counts->final[xh_match_status(match).result]++;
}

static void count_games(xh_ttt_board board, int moves, census *counts) {
    counts->nodes++;
    if (xh_ttt_line(board.waiter) || xh_ttt_is_full(board)) {
        counts->games[!xh_ttt_line(board.waiter) ? XH_DRAWN
                      : moves % 2                ? XH_FIRST_WON
                                                 : XH_SECOND_WON]++;
        return;
    }
    for (int cell = 0; cell < XH_TTT_CELLS; cell++) {
        if (xh_ttt_is_empty(board, cell)) {
            count_games(xh_ttt_play(board, cell), moves + 1, counts);
        }
    }
}

static void positions_and_games_match_the_known_counts(void **state) {
    (void)state;
    census counts = {0};
    each_position(count_position, &counts);
    count_games((xh_ttt_board){0}, 0, &counts);
    assert_int_equal(counts.positions, 5478);
    assert_int_equal(counts.up_to_symmetry, 765);
    assert_int_equal(counts.final[XH_FIRST_WON], 626);
    assert_int_equal(counts.final[XH_SECOND_WON], 316);
    assert_int_equal(counts.final[XH_DRAWN], 16);
    assert_int_equal(counts.nodes, 549946);
    assert_int_equal(counts.games[XH_FIRST_WON], 131184);
    assert_int_equal(counts.games[XH_SECOND_WON], 77904);
    assert_int_equal(counts.games[XH_DRAWN], 46080);
}

static long nodes_from_the_start(bool prune, bool sign_only) {
    xh_ttt_search search = {prune, sign_only, XH_TTT_CELLS, 0};
    assert_int_equal(xh_ttt_value(&search, (xh_ttt_board){0}), 0);
    return search.nodes;
}

static void searches_visit_the_known_numbers_of_nodes(void **state) {
    (void)state;
    assert_int_equal(nodes_from_the_start(false, false), 549946);
    assert_int_equal(nodes_from_the_start(true, true), 18297);
    assert_int_equal(nodes_from_the_start(true, false), 20866);
}

static void check_agreement(xh_match *match, xh_ttt_board board, void *context) {
    (void)context;
    xh_ttt_search plain = {.horizon = XH_TTT_CELLS};
    xh_ttt_search pruned = {.prune = true, .horizon = XH_TTT_CELLS};
    xh_ttt_search signs = {.prune = true, .sign_only = true, .horizon = XH_TTT_CELLS};
    int value = xh_ttt_value(&plain, board);
    assert_int_equal(xh_ttt_value(&pruned, board), value);
    assert_int_equal(xh_ttt_value(&signs, board), (value > 0) - (value < 0));
    for (int cell = 0; cell < XH_TTT_CELLS && !is_over(match); cell++) {
        if (xh_ttt_is_empty(board, cell)) {
            assert_int_equal(xh_ttt_cell_value(&pruned, board, cell),
                             xh_ttt_cell_value(&plain, board, cell));
        }
    }
}

static void pruned_and_plain_search_agree_in_every_position(void **state) {
    (void)state;
    each_position(check_agreement, NULL);
}

static void rate(xh_match *match, xh_analysis *analysis) {
    xh_tictactoe.opponents->analyze(mover_view(match), &(xh_request){0}, analysis);
}

static double score_of(const xh_analysis *analysis, xh_move move) {
    for (int i = 0; i < analysis->count; i++) {
        if (xh_same_cell(analysis->ratings[i].move.cell, move.cell)) {
            return analysis->ratings[i].value;
        }
    }
    fail();
    return 0;
}

static double score_by(const char *level, xh_match *match, const xh_analysis *analysis,
                       uint64_t seed) {
    return score_of(analysis, level_move(xh_level_find(&xh_tictactoe, level, NULL),
                                         mover_view(match), &(xh_request){.seed = seed}));
}

static void check_levels(xh_match *match, xh_ttt_board board, void *forks_walked_into) {
    if (is_over(match)) {
        return;
    }
    xh_analysis analysis;
    rate(match, &analysis);
    double best = analysis.ratings[0].value;
    double medium = score_by("medium", match, &analysis, key_of(board));
    assert_true(score_by("unbeatable", match, &analysis, key_of(board)) == best);
    assert_true(best != 9 || medium == 9);
    assert_true(best == -8 || medium != -8);
    *(int *)forks_walked_into += medium < 0 && best >= 0;
}

static void unbeatable_picks_a_best_cell_and_medium_sees_two_moves(void **state) {
    (void)state;
    int forks_walked_into = 0;
    each_position(check_levels, &forks_walked_into);
    assert_true(forks_walked_into > 0);
}

/* Follows every cell that the computer might pick, and every reply. Returns how many games. */
static int count_unlost_games(xh_match *match, xh_seat computer) {
    xh_status status = xh_match_status(match);
    if (status.result != XH_PLAYING) {
        assert_int_not_equal(status.result, xh_won_by(xh_other(computer)));
        return 1;
    }
    xh_analysis analysis;
    rate(match, &analysis);
    int games = 0;
    for (int i = 0; i < analysis.count; i++) {
        if (status.turn != computer || analysis.ratings[i].value == analysis.ratings[0].value) {
            assert_true(xh_match_play(match, &analysis.ratings[i].move, NULL));
            games += count_unlost_games(match, computer);
            xh_match_rewind(match, status.moves);
        }
    }
    return games;
}

static void unbeatable_loses_no_game_from_either_seat(void **state) {
    (void)state;
    xh_match *match = play_variant("tictactoe", "");
    assert_true(count_unlost_games(match, XH_FIRST) > 1000);
    assert_true(count_unlost_games(match, XH_SECOND) > 1000);
    xh_match_destroy(match);
}

static void only_the_centre_holds_against_a_corner(void **state) {
    (void)state;
    xh_match *match = play_variant("tictactoe", "a1");
    xh_analysis analysis;
    rate(match, &analysis);
    assert_string_equal(word_of(mover_view(match), analysis.hint).text, "b2");
    for (int i = 0; i < 8; i++) {
        assert_true(analysis.ratings[i].value == (i ? -4 : 0));
    }
    xh_match_destroy(match);
}

static void a_win_on_the_last_cell_is_a_win_with_its_line(void **state) {
    (void)state;
    xh_match *match = play_variant("tictactoe", "a1 b1 c1 a2 b2 c2 b3 c3 a3");
    const xh_tictactoe_view *view = (const xh_tictactoe_view *)xh_match_view(match, XH_AS_PUBLIC);
    assert_int_equal(view->base.status.result, XH_FIRST_WON);
    assert_true(xh_same_cell(view->line[0], xh_cell_at(2, 0)));
    assert_true(xh_same_cell(view->line[1], xh_cell_at(0, 2)));
    xh_match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_and_games_match_the_known_counts),
        cmocka_unit_test(searches_visit_the_known_numbers_of_nodes),
        cmocka_unit_test(pruned_and_plain_search_agree_in_every_position),
        cmocka_unit_test(unbeatable_picks_a_best_cell_and_medium_sees_two_moves),
        cmocka_unit_test(unbeatable_loses_no_game_from_either_seat),
        cmocka_unit_test(only_the_centre_holds_against_a_corner),
        cmocka_unit_test(a_win_on_the_last_cell_is_a_win_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
