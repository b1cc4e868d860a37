/* A round of a party match in the play shell, with its move clock. */
#include "scenes/modes/parts.h"

#include "base/clock.h"
#include "base/random.h"
#include "scenes/play/score.h"
#include "scenes/play/sidebar.h"
#include "ui/draw.h"
#include "ui/motion.h"
#include "ui/text.h"
#include "ui/words.h"

enum { SCORE_HEIGHT = 76, CLOCK_STREAM = 2 }; /* streams 0 and 1 are the seats' */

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
    host->thought += seconds;
    ui_wake_at(ui, ui->now + CLOCK_STEP);
    if (host->thought >= allowed) {
        xh_move move = xh_round_random_move(
            view, xh_seed_derive(table_heading(&s->table)->seed, CLOCK_STREAM));
        host->timed_out = ui->now;
        session_force(s, a, &move);
        toasts_say(&a->toasts, tr(ui, "Time is up: the move was made at random."));
        ui_sound(ui, SOUND_REFUSE);
    }
    if (ui->now < host->timed_out + TOO_LATE && !ui_take(ui, ACTION_CONFIRM) &&
        !ui_take(ui, ACTION_DIGIT) &&
        (ui_input_is(ui, INPUT_POINTER_DOWN) || ui_input_is(ui, INPUT_POINTER_UP))) {
        ui_claim(ui);
    }
}

static void sidebar(play_host *self, ui_context *ui, const session *s, const stage *st,
                    ui_rect *column) {
    const party_host *host = (party_host *)self;
    sidebar_seats(ui, column, st, table_heading(&s->table), false);
    ui_rect card = ui_cut_top(column, SCORE_HEIGHT, 9);
    ui_panel(ui, card);
    card = ui_inset(card, 3, 4);
    int allowed = allowance(host, s, st->view);
    if (allowed) {
        double left = fmax(0, allowed - host->thought);
        ui_color color = left <= HURRY_SECONDS ? UI_PINK : ui->theme.text;
        draw_time_bar(ui, ui_inset(ui_cut_bottom(&card, 10, 0), 10, 2), left / allowed, color);
        sidebar_tally(ui, ui_column(card, 1, 3, 2), (int)ceil(left), color, tr(ui, "Time"));
    } else {
        sidebar_tally(ui, ui_column(card, 1, 3, 2), host->round + 1, ui->theme.quiet,
                      tr(ui, "Round"));
    }
    for (int player = 0; player < 2; player++) {
        sidebar_tally(ui, ui_column(card, 2 * player, 3, 2), xh_party_points(host->party, player),
                      party_color(player), party_name(ui, host->party, player));
    }
}

static void verdict(play_host *self, ui_context *ui, const stage *st, ui_rect area) {
    const party_host *host = (party_host *)self;
    xh_seat winner = xh_winner(st->view->status.result);
    int gains[2] = {xh_party_gain(host->party, host->round, 0),
                    xh_party_gain(host->party, host->round, 1)};
    draw_headline(ui, &area, 28, winner == XH_NOBODY ? ui->theme.text : stage_color(st, winner),
                  score_headline(ui, st));
    draw_note(ui, &area, ui_quiet(ui), st->game->status(ui, st));
    if (winner == XH_NOBODY && gains[0] != gains[1]) {
        draw_note(ui, &area, ui_quiet(ui), tr(ui, "The handicap decides it."));
    }
    ui_rect row = ui_around(ui_centre(area), area.w, 56);
    for (int player = 0; player < 2; player++) {
        ui_text(ui, ui_column(row, player, 2, 0),
                (ui_style){gains[player] ? 44 : 30, UI_HEAVY, party_color(player), UI_MIDDLE},
                ui_format(ui, "+%d", gains[player]));
    }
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
