/* Checks the coach's word on every legal move of every position, against a solver of its own. Each
 * sentence has a check of all that it claims; a sentence without one fails the test. */
#include "support/play.h"

#include "crosshatch/coach.h"

enum { CELLS = 9, BOARDS = 19683, UNSOLVED = 0, BIAS = 100 };

/* 0 for empty, 1 for the side to move and 2 for the other. */
typedef struct {
    int cells[CELLS];
} board;

static const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static board played(board b, int cell) {
    b.cells[cell] = 1;
    for (int i = 0; i < CELLS; i++) {
        b.cells[i] = (3 - b.cells[i]) % 3;
    }
    return b;
}

static int key_of(board b) {
    int key = 0;
    for (int i = 0; i < CELLS; i++) {
        key = 3 * key + b.cells[i];
    }
    return key;
}

static bool wins_at(board b, int side, int cell) {
    bool wins = false;
    for (int i = 0; i < 8 && !b.cells[cell]; i++) {
        int count = 0;
        for (int k = 0; k < 3; k++) {
            count += LINES[i][k] == cell || b.cells[LINES[i][k]] == side;
        }
        wins |= count == 3;
    }
    return wins;
}

static int threats(board b, int side) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count += wins_at(b, side, cell);
    }
    return count;
}

static bool forks_at(board b, int side, int cell) {
    bool empty = !b.cells[cell];
    b.cells[cell] = side;
    return empty && threats(b, side) > 1;
}

static bool can_fork(board b, int side) {
    bool can = false;
    for (int cell = 0; cell < CELLS; cell++) {
        can |= forks_at(b, side, cell);
    }
    return can;
}

static int best_value(board b);

static int value_at(board b, int cell) {
    int reply = wins_at(b, 1, cell) ? -10 : best_value(played(b, cell));
    return -reply + (reply > 0) - (reply < 0);
}

static int best_value(board b) {
    static int solved[BOARDS];
    int *kept = &solved[key_of(b)];
    if (*kept == UNSOLVED) {
        int best = -BIAS;
        for (int cell = 0; cell < CELLS; cell++) {
            int value = b.cells[cell] ? best : value_at(b, cell);
            best = value > best ? value : best;
        }
        *kept = BIAS + (best == -BIAS ? 0 : best);
    }
    return *kept - BIAS;
}

static int count_cells(board b, bool only_losing) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count += !b.cells[cell] && (!only_losing || value_at(b, cell) < 0);
    }
    return count;
}

static int cell_named(const char *name) {
    return 3 * (name[1] - '1') + name[0] - 'a';
}

/* The empty cell of a named line that otherwise belongs to `side`; -1 if it is no such line. */
static int gap_in(board b, int side, const char *name) {
    int from = cell_named(name);
    int to = cell_named(name + 3);
    for (int i = 0; i < 8; i++) {
        const int *line = LINES[i];
        bool same = (line[0] == from && line[2] == to) || (line[0] == to && line[2] == from);
        for (int k = 0; same && k < 3; k++) {
            if (!b.cells[line[k]] && b.cells[line[(k + 1) % 3]] == side &&
                b.cells[line[(k + 2) % 3]] == side) {
                return line[k];
            }
        }
    }
    return -1;
}

static int number_in(const char *text) {
    return (int)strtol(text, NULL, 10);
}

static bool is_true(board b, int cell, const xh_message *m) {
    board after = played(b, cell); /* where the mover is side 2 */
    int value = value_at(b, cell);
    const char *x = m->arguments[1];
    const char *y = m->arguments[2];
#define CLAIM(sentence, condition)                                                                 \
    if (strcmp(m->format, "%s " sentence) == 0) {                                                  \
        return condition;                                                                          \
    }
    CLAIM("completes the line %s", gap_in(b, 1, x) == cell)
    CLAIM("still wins, but %s wins at once", value > 0 && value < 9 && wins_at(b, 1, cell_named(x)))
    CLAIM("misses the win at %s", value <= 0 && wins_at(b, 1, cell_named(x)))
    CLAIM("blocks one line of the fork, but %s stays open",
          wins_at(b, 2, cell) && gap_in(after, 1, x) >= 0)
    CLAIM("fails to block the line %s", gap_in(after, 1, x) >= 0)
    CLAIM("blocks the line %s", gap_in(b, 2, x) == cell)
    CLAIM("lets the opponent force a win, starting at %s",
          best_value(b) >= 0 && value_at(after, cell_named(x)) > 0)
    CLAIM("forces the reply %s, which makes a fork",
          wins_at(after, 2, cell_named(x)) && forks_at(after, 1, cell_named(x)) && value < 0)
    CLAIM("allows a fork at %s",
          forks_at(after, 1, cell_named(x)) && value_at(after, cell_named(x)) > 0)
    CLAIM("misses the fork at %s",
          value <= 0 && forks_at(b, 1, cell_named(x)) && value_at(b, cell_named(x)) > 0)
    CLAIM("only draws, and %s would force a win", value == 0 && value_at(b, cell_named(x)) > 0)
    CLAIM("makes a fork: it threatens both %s and %s", value > 0 && strcmp(x, y) != 0 &&
                                                           wins_at(after, 2, cell_named(x)) &&
                                                           wins_at(after, 2, cell_named(y)))
    CLAIM("cannot save the game: every move loses", best_value(b) < 0)
    CLAIM("forces a win in %d", value > 0 && value == 11 - 2 * number_in(x))
    CLAIM("threatens %s, which leaves no time for a fork",
          value >= 0 && wins_at(after, 2, cell_named(x)) && can_fork(b, 2))
    CLAIM("threatens to win at %s", wins_at(after, 2, cell_named(x)))
    CLAIM("stops the fork at %s", forks_at(b, 2, cell_named(x)) && !can_fork(after, 1))
    CLAIM("fills the board", count_cells(after, false) == 0 && value == 0)
    CLAIM("is the only move that does not lose",
          value >= 0 && count_cells(b, true) == count_cells(b, false) - 1)
    CLAIM("keeps the draw", value == 0 && best_value(b) == 0)
    CLAIM("keeps the draw and sets a trap: it wins against %d of the %d replies",
          value == 0 && best_value(b) == 0 && count_cells(after, true) == number_in(x) &&
              count_cells(after, false) == number_in(y))
#undef CLAIM
    return false;
}

static void check_reason(board b, int cell, const xh_reason *reason) {
    if (cell_named(reason->text.arguments[0]) != cell || !is_true(b, cell, &reason->text)) {
        fail_msg("board %d, cell %d: '%s' is untrue", key_of(b), cell, reason->text.format);
    }
}

static int outcome_of(int value) {
    return (value > 0) - (value < 0);
}

static void check_line(board b, const xh_comment *comment) {
    assert_int_equal(comment->line_length, 10 - best_value(b));
    for (int i = 0; i < comment->line_length; i++) {
        int cell = 3 * comment->line[i].y + comment->line[i].x;
        assert_true(!b.cells[cell] && value_at(b, cell) == best_value(b));
        b = played(b, cell);
    }
}

static void check_move(const xh_view *view, board b, int cell) {
    xh_event event = {.move = xh_move_at(xh_cell_at(cell % 3, cell / 3))};
    xh_comment comment = {0};
    xh_reason hint;
    view->options.game->coach->judge(NULL, view, &event, &(xh_request){0}, &comment);
    xh_explain(view, &event.move, &(xh_request){0}, NULL, &hint);
    check_reason(b, cell, &comment.reason);
    check_reason(b, cell, &hint);
    /* Marks on a trap's losing replies would look like more moves to play. */
    assert_true(!strstr(hint.text.format, "trap") || hint.sign_count == 0);
    bool lowers = outcome_of(value_at(b, cell)) < outcome_of(best_value(b));
    assert_string_equal(xh_grade_mark(comment.grade), lowers ? "??" : "");
    if (lowers) {
        int better = 3 * comment.better.cell.y + comment.better.cell.x;
        assert_int_equal(value_at(b, better), best_value(b));
        check_reason(b, better, &comment.advice);
        check_line(comment.line_was_missed ? b : played(b, cell), &comment);
    }
}

typedef struct {
    bool seen[BOARDS];
    int positions, moves;
} walk;

static void visit(walk *w, xh_match *match, board b) {
    if (is_over(match) || w->seen[key_of(b)]) {
        return;
    }
    w->seen[key_of(b)] = true;
    w->positions++;
    int moves = xh_match_status(match).moves;
    for (int cell = 0; cell < CELLS; cell++) {
        xh_move move = xh_move_at(xh_cell_at(cell % 3, cell / 3));
        if (!b.cells[cell]) {
            check_move(mover_view(match), b, cell);
            w->moves++;
            assert_true(xh_match_play(match, &move, NULL));
            visit(w, match, played(b, cell));
            xh_match_rewind(match, moves);
        }
    }
}

static void every_reason_is_true_and_only_a_lower_outcome_is_marked(void **state) {
    (void)state;
    static walk w;
    xh_match *match = play_variant("tictactoe", "");
    visit(&w, match, (board){{0}});
    assert_int_equal(w.positions, 4520);
    assert_int_equal(w.moves, 16167);
    xh_match_destroy(match);
}

static void the_check_refuses_false_and_unknown_sentences(void **state) {
    (void)state;
    board b = {{2, 2, 0, 1, 0, 0, 1, 0, 0}};
    xh_message m;
    xh_message_set(&m, "%s blocks the line %s", "c1", "a1-c1");
    assert_true(is_true(b, 2, &m));
    assert_false(is_true(b, 4, &m));
    xh_message_set(&m, "%s is a fine move", "c1");
    assert_false(is_true(b, 2, &m));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_is_true_and_only_a_lower_outcome_is_marked),
        cmocka_unit_test(the_check_refuses_false_and_unknown_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
