#include "games/buzz/reader.h"

#include "base/text.h"
#include "games/buzz/unfinished.h"
#include "games/notation.h"

enum { LONGEST_QUOTE = 24 };

static const xh_notation notation = {XH_BUZZ_SIZE, false};

/* One attempt to read a line as the knowledge of `seat`. */
typedef struct {
    xh_buzz_view view;
    const xh_lines *lines;
    xh_seat seat;
    int buzzes[2]; /* caused by each seat */
    int accepted;  /* moves */
    bool over;
    xh_error error;
} reading;

static bool read_turn(const char **text, xh_buzz_turn *turn, xh_error *error) {
    const char *word = *text;
    xh_cell cell = {0};
    if (*word == '?') {
        ++*text;
    } else if (!xh_notation_parse(notation, text, &cell, error)) {
        return false;
    }
    turn->cell = (int8_t)(*word == '?' ? XH_BUZZ_UNSEEN : xh_buzz_index(cell));
    turn->buzzed = **text == '!';
    *text += turn->buzzed;
    if (**text != '\0' && !xh_is_space(**text)) {
        return xh_fail(error, "'%.*s' is not a move: write e5, e5!, ? or ?!",
                       xh_min(xh_word_length(word), LONGEST_QUOTE), word);
    }
    return true;
}

static bool check_sight(reading *self, xh_buzz_turn turn) {
    bool own = self->view.base.status.turn == self->seat;
    bool seen = turn.cell != XH_BUZZ_UNSEEN;
    if (!seen && own) {
        return xh_fail(&self->error, "this is the player's own turn, so it needs a cell");
    }
    if (!own && seen != self->view.sighted[self->seat]) {
        return seen ? xh_fail(&self->error, "the opponent's cell is hidden: write ? or ?!")
                    : xh_fail(&self->error, "the opponent's move is in sight, so it needs a cell");
    }
    return true;
}

static bool check_buzz(reading *self, xh_buzz_turn turn) {
    const xh_buzz_view *view = &self->view;
    xh_seat mover = view->base.status.turn;
    xh_seat other = xh_other(mover);
    if (view->sighted[mover]) {
        return xh_fail(&self->error, "a player who sees every mark cannot cause a buzz");
    }
    if (self->buzzes[mover] == view->marks[other]) {
        return xh_fail(&self->error, "there is no hidden mark left to cause this buzz");
    }
    if (mover != self->seat && turn.cell != XH_BUZZ_UNSEEN && view->owners[turn.cell] != other) {
        return xh_fail(&self->error, "%s is empty, so it cannot buzz",
                       xh_notation_name(notation, xh_buzz_cell(turn.cell)).text);
    }
    return true;
}

static bool check_mark(reading *self, xh_buzz_turn turn) {
    if (turn.cell != XH_BUZZ_UNSEEN && self->view.owners[turn.cell] != XH_NOBODY) {
        return xh_fail(&self->error, "%s is taken, so it must buzz",
                       xh_notation_name(notation, xh_buzz_cell(turn.cell)).text);
    }
    return true;
}

static bool check_turn(reading *self, xh_buzz_turn turn) {
    if (!check_sight(self, turn) ||
        (turn.cell != XH_BUZZ_UNSEEN && !xh_buzz_may_play(&self->view, turn.cell, &self->error))) {
        return false;
    }
    return turn.buzzed ? check_buzz(self, turn) : check_mark(self, turn);
}

/* A mark may end the game, and then the next move is the impossible one. But when the player's
 * own move only shows that the game ended earlier, that move could not have been made. */
static bool add_turn(reading *self, xh_buzz_turn turn) {
    xh_buzz_view *view = &self->view;
    bool own = view->base.status.turn == self->seat;
    if (own && !view->sighted[self->seat] &&
        !xh_buzz_may_be_unfinished_given(view, self->lines, self->seat, turn)) {
        return xh_fail(&self->error, "for this to happen, the game must already have ended");
    }
    self->buzzes[view->base.status.turn] += turn.buzzed;
    xh_buzz_view_add(view, turn);
    xh_buzz_view_judge(view, self->lines);
    self->over = view->base.status.result != XH_PLAYING ||
                 !xh_buzz_may_be_unfinished(view, self->lines, self->seat);
    return true;
}

static bool read_move(reading *self, const char **text) {
    xh_buzz_turn turn = {0};
    if (!read_turn(text, &turn, &self->error)) {
        return false;
    }
    if (self->over) {
        return xh_fail(&self->error, "the game had already ended");
    }
    return check_turn(self, turn) && add_turn(self, turn);
}

static bool check_end(reading *self) {
    const xh_buzz_view *view = &self->view;
    if (self->over && !view->sighted[self->seat]) {
        xh_fail(&self->error, "this move must have ended the game");
        return xh_fail_within(&self->error, "move %d", self->accepted);
    }
    if (xh_buzz_mover(self->accepted) != self->seat) {
        xh_fail(&self->error, "the opponent's move is missing from the end of the line");
        return xh_fail_within(&self->error, "move %d", self->accepted + 1);
    }
    return true;
}

static bool read_moves(reading *self, const char *text) {
    for (text = xh_skip_spaces(text); *text != '\0'; text = xh_skip_spaces(text)) {
        if (!read_move(self, &text)) {
            return xh_fail_within(&self->error, "move %d", self->accepted + 1);
        }
        self->accepted++;
    }
    return check_end(self);
}

static int count_words(const char *text) {
    int count = 0;
    for (text = xh_skip_spaces(text); *text != '\0' && count <= XH_BUZZ_MAX_TURNS; count++) {
        text = xh_skip_spaces(text + xh_word_length(text));
    }
    return count;
}

/* The number of words tells the seat. A bad line may have a word too many or too few, so it is
 * also read as the other seat's, and the reading that gets further names the fault. */
bool xh_buzz_read_view(const char *line, xh_view *view, xh_error *error) {
    xh_buzz_view *result = (xh_buzz_view *)view;
    xh_buzz_view_start(result);
    xh_lines lines;
    xh_lines_init(&lines, result->line_length);
    reading to_move = {.view = *result, .lines = &lines, .seat = xh_buzz_mover(count_words(line))};
    if (read_moves(&to_move, line)) {
        *result = to_move.view;
        view->observer = xh_as(to_move.seat);
        return true;
    }
    reading waiting = {.view = *result, .lines = &lines, .seat = xh_other(to_move.seat)};
    read_moves(&waiting, line);
    if (error) {
        *error = waiting.accepted > to_move.accepted ? waiting.error : to_move.error;
    }
    return false;
}
