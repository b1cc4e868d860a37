/* A round of a party match in the play shell, with its move clock. */
#include "scenes/modes/parts.h"

#include "base/clock.h"
#include "base/random.h"
#include "scenes/board/pieces.h"
#include "scenes/play/score.h"
#include "scenes/play/sidebar.h"
#include "ui/draw.h"
#include "ui/motion.h"
#include "ui/script.h"
#include "ui/text.h"
#include "ui/words.h"

enum { SCORE_HEIGHT = 42, HANDICAP_HEIGHT = 22, CLOCK_HEIGHT = 50, GAP = 9, LAST_CALL = 5 };
enum { CLOCK_STREAM = 2 }; /* streams 0 and 1 are the seats' */

static const double CLOCK_STEP = 0.05, HURRY_SECONDS = 2;
/* For this long after a time-out, a press is the late player's, and must not move for the other. */
static const double TOO_LATE = 0.6;

static xh_ticket keep(play_host *self, arcade *a, session *s) {
    party_host *host = (party_host *)self;
    host->seating = s->seating;
    host->thought = 0;
    if (xh_match_status(s->table.match).result == XH_PLAYING) {
        xh_round_write_moves(s->table.match, a->career.party.moves);
    } else {
        xh_party_settle(&a->career.party, s->table.match);
    }
    return xh_career_save_party(&a->career);
}

/* The seconds that this move may take; 0 if no clock runs, as while a fleet is placed. */
static int allowance(const party_host *host, const session *s, const xh_view *view) {
    const game_scene *game = s->table.game;
    xh_seat turn = view->status.turn;
    if (turn == XH_NOBODY || (game->is_setting_up && game->is_setting_up(view))) {
        return 0;
    }
    return xh_party_seconds(host->party, heading_player_at(table_heading(&s->table), turn));
}

static void spend(play_host *self, arcade *a, session *s, double seconds) {
    party_host *host = (party_host *)self;
    ui_context *ui = a->ui;
    const xh_view *view =
        xh_match_view(s->table.match, xh_as(xh_match_status(s->table.match).turn));
    int allowed = allowance(host, s, view);
    if (!allowed) {
        return;
    }
    int stretch = clock_stretch(ui);
    double left = (allowed - host->thought) * stretch;
    call_time(ui, left, left - seconds, LAST_CALL);
    host->thought += seconds / stretch;
    ui_wake_at(ui, ui->now + CLOCK_STEP);
    if (host->thought >= allowed) {
        xh_move move = xh_round_random_move(
            view, xh_seed_derive(table_heading(&s->table)->seed, CLOCK_STREAM));
        host->timed_out = ui->now;
        const char *notice = tr(ui, "Time is up: the move was made at random.");
        ui_announce(ui, notice);
        toasts_say(&a->toasts, notice);
        session_force(s, a, &move);
        ui_sound(ui, SOUND_REFUSE);
    }
    if (ui->now < host->timed_out + TOO_LATE && !ui_take(ui, ACTION_CONFIRM) &&
        !ui_take(ui, ACTION_DIGIT) &&
        (ui_input_is(ui, INPUT_POINTER_DOWN) || ui_input_is(ui, INPUT_POINTER_UP))) {
        ui_claim(ui);
    }
}

const char *party_clock_words(ui_context *ui, int seconds) {
    return tr_count(ui, "%d second for each move", "%d seconds for each move",
                    seconds * clock_stretch(ui));
}

static void draw_score(ui_context *ui, ui_rect *column, const xh_party *party) {
    ui_rect card = ui_cut_top(column, SCORE_HEIGHT + (party->handicap ? HANDICAP_HEIGHT : 0), GAP);
    ui_panel(ui, card);
    ui_passage passage = ui_begin_passage(ui);
    ui_rect row = ui_inset(ui_cut_top(&card, SCORE_HEIGHT, 0), 14, 4);
    draw_mark(ui, XH_MARK_X, ui_cut_left(&row, row.h, 0), UI_LONG_AGO, 1);
    draw_mark(ui, XH_MARK_O, ui_cut_right(&row, row.h, 0), UI_LONG_AGO, 1);
    ui_text(ui, ui_column(row, 1, 3, 0), ui_aligned(ui_quiet(ui), UI_MIDDLE), "–");
    for (int player = 0; player < 2; player++) {
        ui_text(ui, ui_column(row, 2 * player, 3, 0),
                (ui_style){29, UI_HEAVY, party_color(player), UI_MIDDLE},
                ui_format(ui, "%d", xh_party_points(party, player)));
    }
    ui_end_passage(ui, passage, party_score_words(ui, party));
    if (party->handicap) {
        ui_text_cut(ui, ui_moved(ui_inset(card, 6, 0), 0, -4), ui_aligned(ui_quiet(ui), UI_MIDDLE),
                    tr(ui, "Handicap helps %s", party_name(ui, party, party->weaker)));
    }
}

static void draw_clock(ui_context *ui, ui_rect card, int allowed, double thought) {
    double left = fmax(0, allowed - thought);
    ui_color color = left <= HURRY_SECONDS ? UI_PINK : MODES_GOLD;
    ui_lit_panel(ui, card, color);
    card = ui_inset(card, 12, 6);
    draw_time_bar(ui, ui_cut_bottom(&card, 7, 3), left / allowed, color);
    ui_text(ui, card, (ui_style){UI_HEADING, UI_BOLD, color, UI_MIDDLE},
            time_left_words(ui, left * clock_stretch(ui)));
    ui_note(ui, party_clock_words(ui, allowed));
}

static void sidebar(play_host *self, ui_context *ui, const session *s, const stage *st,
                    ui_rect *column) {
    const party_host *host = (party_host *)self;
    sidebar_seats(ui, column, st, table_heading(&s->table), false);
    draw_score(ui, column, host->party);
    int allowed = allowance(host, s, st->view);
    if (allowed) {
        draw_clock(ui, ui_cut_top(column, CLOCK_HEIGHT, GAP), allowed, host->thought);
    }
}

static void verdict(play_host *self, ui_context *ui, const stage *st, ui_rect area) {
    party_host *host = (party_host *)self;
    int first_note = ui->note_count;
    xh_seat winner = xh_winner(st->view->status.result);
    int gains[2] = {xh_party_gain(host->party, host->round, 0),
                    xh_party_gain(host->party, host->round, 1)};
    draw_headline(ui, &area, 28, winner == XH_NOBODY ? ui->theme.text : stage_color(st, winner),
                  score_headline(ui, st));
    draw_note(ui, &area, ui_quiet(ui), st->game->status(ui, st));
    if (winner == XH_NOBODY && gains[0] != gains[1]) {
        draw_note(ui, &area, ui_quiet(ui), tr(ui, "The handicap decides it."));
    }
    ui_passage passage = ui_begin_passage(ui);
    ui_rect row = ui_around(ui_centre(area), area.w, 56);
    for (int player = 0; player < 2; player++) {
        ui_text(ui, ui_column(row, player, 2, 0),
                (ui_style){gains[player] ? 44 : 30, UI_HEAVY, party_color(player), UI_MIDDLE},
                ui_format(ui, "+%d", gains[player]));
    }
    ui_note(ui, ui_end_passage(ui, passage, party_gain_words(ui, host->party, host->round)));
    ui_note(ui, party_score_words(ui, host->party));
    announce_result(ui, first_note, &host->told);
}

void party_play(arcade *a, party_host *host) {
    const xh_party *party = &a->career.party;
    *host = (party_host){.base = {1, keep, spend, sidebar, verdict},
                         .party = party,
                         .round = xh_party_played(party),
                         .seating = host->seating,
                         .timed_out = UI_LONG_AGO};
    xh_heading heading = xh_party_heading(party);
    heading.started = xh_clock_unix();
    play_open_for(a, xh_round_resume(&heading, party->moves, NULL), &host->base)->seating =
        host->seating;
}
