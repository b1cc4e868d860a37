#include "learn/exercise.h"

#include "base/memory.h"
#include "base/text.h"
#include "crosshatch/buzz.h"
#include "crosshatch/gomoku.h"
#include "learn/practice.h"
#include "learn/prover.h"
#include "learn/windows.h"

#include <stdlib.h>

enum { GLANCE_MOVES = 3 };

int xh_board_side(const xh_options *options) {
    const char *size = xh_options_get(options, "size");
    int side = 0;
    if (!size) {
        return options->game == &xh_buzz ? XH_BUZZ_SIZE : 3;
    }
    return xh_parse_int(size, 1, XH_GOMOKU_MAX_SIZE, &side) ? side : 0;
}

bool xh_cell_listed(const xh_cell_list *list, xh_cell cell) {
    for (int i = 0; i < list->count; i++) {
        if (xh_same_cell(list->cells[i], cell)) {
            return true;
        }
    }
    return false;
}

xh_match *xh_exercise_match(const xh_lesson_step *step, xh_error *error) {
    xh_mark mark = step->seat == XH_FIRST ? XH_MARK_X : XH_MARK_O;
    xh_heading heading = xh_practice_heading(&step->options, step->seat, mark);
    xh_match *match = xh_match_create(&heading, error);
    if (match && !xh_match_play_text(match, step->position, error)) {
        xh_match_destroy(match);
        return NULL;
    }
    return match;
}

bool xh_exercise_asks(const xh_lesson_step *step) {
    return step->answers.count || step->room;
}

bool xh_exercise_accepts(const xh_lesson_step *step, const xh_move *move) {
    if (move->kind == XH_MOVE_FLEET) {
        return step->room && xh_fleet_room(&step->options, &move->fleet) >= step->room;
    }
    return move->kind == XH_MOVE_CELL && xh_cell_listed(&step->answers, move->cell);
}

/* A quick win; or else the answer to a threat. */
static bool refute_gomoku(const xh_gomoku_view *view, xh_move *move) {
    if (view->rule != XH_FREESTYLE || view->size != XH_PROBLEM_SIZE) {
        return false;
    }
    xh_prover *prover = xh_prover_create();
    xh_prover_set(prover, view->stones, view->stone_count);
    xh_proof proof = xh_prover_attack(prover, GLANCE_MOVES);
    bool found = proof.moves != XH_NO_WIN;
    if (!found && xh_prover_threatens(prover)) {
        proof = xh_prover_defend(prover, GLANCE_MOVES);
        found = true;
    }
    xh_prover_destroy(prover);
    *move = xh_move_at(proof.cell);
    return found;
}

static bool refute_tictactoe(const xh_view *view, xh_move *move) {
    xh_analysis *analysis = xh_allocate(1, sizeof *analysis);
    xh_tictactoe.opponents->analyze(view, &(xh_request){0}, analysis);
    *move = analysis->hint;
    free(analysis);
    return true;
}

bool xh_exercise_refutation(const xh_view *view, xh_move *move) {
    if (view->status.result != XH_PLAYING) {
        return false;
    }
    if (view->options.game == &xh_gomoku) {
        return refute_gomoku((const xh_gomoku_view *)view, move);
    }
    return view->options.game == &xh_tictactoe && refute_tictactoe(view, move);
}

int xh_fleet_room(const xh_options *options, const xh_fleet *fleet) {
    xh_battleship_rules rules;
    xh_battleship_rules_read(options, &rules);
    xh_fleet longer = {0};
    for (int i = 0; i < fleet->count; i++) {
        if (fleet->ships[i].length > 1) {
            longer.ships[longer.count++] = fleet->ships[i];
        }
    }
    int room = 0;
    for (int i = 0; i < rules.size * rules.size; i++) {
        xh_ship single = {xh_cell_at(i % rules.size, i / rules.size), 1, false};
        room += xh_fleet_has_room(&rules, &longer, single, -1);
    }
    return room;
}
