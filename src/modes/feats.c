#include "modes/feats.h"

#include "base/bits.h"
#include "crosshatch/battleship.h"
#include "crosshatch/buzz.h"
#include "crosshatch/gomoku.h"
#include "crosshatch/tictactoe.h"
#include "modes/round.h"

enum { SIDE = 3, FIRST_MARKS = 5 };

/* What one seat did in a finished game. */
typedef struct xh_deeds {
    const xh_options *options;
    xh_seat seat;
    bool won, drew;
    int moves, buzzes, hits_in_a_row;
    int ships_sunk, ships_lost;
    xh_cell marks[2][FIRST_MARKS]; /* its own first ones, and the opponent's */
} deeds;

static deeds deeds_of(const xh_match *match, xh_seat seat) {
    xh_verdict verdict = xh_round_verdict(match, seat);
    deeds d = {.options = &xh_match_record(match)->heading.options,
               .seat = seat,
               .won = verdict == XH_WON,
               .drew = verdict == XH_DREW};
    int made[2] = {0, 0};
    int hits = 0;
    for (int i = 0; i < xh_match_status(match).moves; i++) {
        xh_event event = xh_match_event(match, i, XH_AS_REFEREE);
        int theirs = event.seat != seat;
        if (event.move.kind == XH_MOVE_CELL && made[theirs]++ < FIRST_MARKS) {
            d.marks[theirs][made[theirs] - 1] = event.move.cell;
        }
        *(theirs ? &d.ships_lost : &d.ships_sunk) += event.outcome == XH_SUNK;
        if (!theirs) {
            hits = event.outcome == XH_HIT || event.outcome == XH_SUNK ? hits + 1 : 0;
            d.hits_in_a_row = xh_max(d.hits_in_a_row, hits);
            d.buzzes += event.outcome == XH_BUZZ;
        }
    }
    d.moves = made[0];
    return d;
}

static bool won_second(const deeds *d) {
    return d->won && d->seat == XH_SECOND;
}

static bool held_second(const deeds *d) {
    return d->drew && d->seat == XH_SECOND;
}

static bool won_from_an_edge(const deeds *d) {
    return d->won && d->seat == XH_FIRST && (d->marks[0][0].x + d->marks[0][0].y) % 2 == 1;
}

/* The winner's last mark but one left two cells that would each have made three. */
static bool won_by_a_fork(const deeds *d) {
    int own = d->moves - 1;
    int theirs = d->seat == XH_FIRST ? own - 1 : own;
    int threats = 0;
    for (int i = 0; d->won && i < SIDE * SIDE; i++) {
        xh_cell cell = xh_cell_at(i % SIDE, i / SIDE);
        bool blocked = false;
        for (int mark = 0; mark < theirs; mark++) {
            blocked |= xh_same_cell(d->marks[1][mark], cell);
        }
        threats += !blocked && xh_longest_row(d->marks[0], own, cell) >= SIDE;
    }
    return threats >= 2;
}

/* After Swap2 a seat says nothing of the colour. */
static bool won_from_the_empty_board(const deeds *d) {
    return d->won && xh_options_is(d->options, "opening", "free");
}

static bool won_quickly(const deeds *d) {
    return d->won && d->moves <= 12;
}

static bool won_as_white(const deeds *d) {
    return won_from_the_empty_board(d) && d->seat == XH_SECOND;
}

static bool won_renju_as_black(const deeds *d) {
    return won_from_the_empty_board(d) && d->seat == XH_FIRST &&
           xh_options_is(d->options, "rule", "renju");
}

static bool won(const deeds *d) {
    return d->won;
}

static bool won_blind(const deeds *d) {
    return d->won && xh_options_is(d->options, "sight", "blind");
}

static bool won_in_silence(const deeds *d) {
    return won_blind(d) && d->buzzes == 0;
}

static bool won_through_buzzes(const deeds *d) {
    return won_blind(d) && d->buzzes >= 3;
}

static bool won_nine_blind(const deeds *d) {
    return won_blind(d) && xh_options_is(d->options, "line", "9");
}

static bool held_the_sighted(const deeds *d) {
    return (d->won || d->drew) &&
           xh_options_is(d->options, "sight", xh_seat_name(xh_other(d->seat)));
}

static bool fired_a_broadside(const deeds *d) {
    return d->won && d->hits_in_a_row >= 6;
}

static bool won_with_the_last_ship(const deeds *d) {
    return d->won && d->ships_sunk >= 3 && d->ships_lost + 1 == d->ships_sunk;
}

static bool won_on_the_full_sea(const deeds *d) {
    return d->won && xh_options_is(d->options, "size", "10") &&
           (xh_options_is(d->options, "fleet", "russian") ||
            xh_options_is(d->options, "fleet", "western"));
}

static bool won_in_few_shots(const deeds *d) {
    return won_on_the_full_sea(d) &&
           d->moves <= (xh_options_is(d->options, "fleet", "russian") ? 50 : 40);
}

const xh_feat xh_feat_list[XH_FEAT_COUNT] = {
    {"fork", XH_PHRASE("Fork"), XH_PHRASE("Beat Medium with two threats at once."), &xh_tictactoe,
     "medium", won_by_a_fork, XH_PHRASE("Win with two threats at once.")},
    {"side_door", XH_PHRASE("Side door"), XH_PHRASE("Open on an edge, and beat Medium."),
     &xh_tictactoe, "medium", won_from_an_edge, XH_PHRASE("Open on an edge, and win.")},
    {"turnabout", XH_PHRASE("Turnabout"), XH_PHRASE("Move second, and beat Medium."), &xh_tictactoe,
     "medium", won_second, NULL},
    {"stone_wall", XH_PHRASE("Stone wall"),
     XH_PHRASE("Move second, and hold Unbeatable to a draw."), &xh_tictactoe, "unbeatable",
     held_second, NULL},

    {"lightning", XH_PHRASE("Lightning"),
     XH_PHRASE("Beat level 3 or higher in twelve moves or fewer."), &xh_gomoku, "3", won_quickly,
     XH_PHRASE("Win in twelve moves or fewer.")},
    {"counterpunch", XH_PHRASE("Counterpunch"),
     XH_PHRASE("Move second, and beat level 4 or higher."), &xh_gomoku, "4", won_as_white, NULL},
    {"tightrope", XH_PHRASE("Tightrope"),
     XH_PHRASE("Move first in Renju, and beat level 5 or higher."), &xh_gomoku, "5",
     won_renju_as_black, NULL},
    {"giant_killer", XH_PHRASE("Giant killer"), XH_PHRASE("Beat level 8 or higher."), &xh_gomoku,
     "8", won, NULL},

    {"tiptoe", XH_PHRASE("Tiptoe"), XH_PHRASE("Beat Classic or higher blind, without one buzz."),
     &xh_buzz, "classic", won_in_silence, XH_PHRASE("Win without one buzz.")},
    {"thick_skin", XH_PHRASE("Thick skin"),
     XH_PHRASE("Lose three turns to buzzes, and still beat Classic or higher."), &xh_buzz,
     "classic", won_through_buzzes, XH_PHRASE("Lose three turns to buzzes, and still win.")},
    {"blindfold", XH_PHRASE("Blindfold"),
     XH_PHRASE("Draw or win against Classic or higher while only it can see."), &xh_buzz, "classic",
     held_the_sighted, NULL},
    {"mind_reader", XH_PHRASE("Mind reader"), XH_PHRASE("Beat Expert blind, with nine in a row."),
     &xh_buzz, "expert", won_nine_blind, NULL},

    {"broadside", XH_PHRASE("Broadside"),
     XH_PHRASE("Hit six times in a row, and beat Classic or higher."), &xh_battleship, "classic",
     fired_a_broadside, XH_PHRASE("Hit six times in a row, and win.")},
    {"last_ship", XH_PHRASE("Last ship"),
     XH_PHRASE("Beat Classic or higher with one ship left of three or more."), &xh_battleship,
     "classic", won_with_the_last_ship, XH_PHRASE("Win with one ship left.")},
    {"sharpshooter", XH_PHRASE("Sharpshooter"),
     XH_PHRASE("On 10×10, sink a Russian fleet in 50 shots or a Western one in 40."),
     &xh_battleship, "easy", won_in_few_shots, NULL},
    {"admiral", XH_PHRASE("Admiral"),
     XH_PHRASE("Beat Expert on 10×10, with a Russian or a Western fleet."), &xh_battleship,
     "expert", won_on_the_full_sea, NULL},

    [XH_FEAT_HALF_WAY] = {.id = "half_way",
                          .title = XH_PHRASE("Half way"),
                          .text = XH_PHRASE("Clear six stages of a run.")},
    [XH_FEAT_PUZZLER] = {.id = "puzzler",
                         .title = XH_PHRASE("Puzzler"),
                         .text = XH_PHRASE("Solve five puzzles in one bonus round.")},
    [XH_FEAT_CHAMPION] = {.id = "champion",
                          .title = XH_PHRASE("Champion"),
                          .text = XH_PHRASE("Clear all twelve stages.")},
    [XH_FEAT_FLAWLESS] = {.id = "flawless",
                          .title = XH_PHRASE("Flawless"),
                          .text = XH_PHRASE("Clear all twelve without losing a life.")},
};

xh_feats xh_feats_of_style(const xh_match *match, xh_seat seat) {
    deeds d = deeds_of(match, seat);
    xh_feats done = 0;
    for (int i = 0; i < XH_FEAT_COUNT; i++) {
        const xh_feat *feat = &xh_feat_list[i];
        if (feat->game == d.options->game && feat->style && feat->is_done(&d)) {
            done |= xh_only_feat(i);
        }
    }
    return done;
}

xh_feats xh_feats_for_medals(const xh_match *match) {
    const xh_heading *heading = &xh_match_record(match)->heading;
    const xh_game *game = heading->options.game;
    xh_seat person = *heading->players[XH_FIRST].level ? XH_SECOND : XH_FIRST;
    const xh_level *level = xh_level_find(game, heading->players[xh_other(person)].level, NULL);
    if (!level || *heading->players[person].level || heading->practice ||
        xh_match_status(match).result == XH_PLAYING) {
        return 0;
    }
    deeds d = deeds_of(match, person);
    xh_feats done = 0;
    for (int i = 0; i < XH_FEAT_COUNT; i++) {
        const xh_feat *feat = &xh_feat_list[i];
        if (feat->game == game && level >= xh_level_find(game, feat->level, NULL) &&
            feat->is_done(&d)) {
            done |= xh_only_feat(i);
        }
    }
    return done;
}
