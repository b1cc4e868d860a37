/* Series of ten rounds against opponents with habits, and against one without. */
#include "placers.h"
#include "range.h"
#include "reports.h"

#include "base/memory.h"
#include "crosshatch/match.h"
#include "games/battleship/ai/opponents.h"

#include <stdlib.h>

enum { ROUNDS = 10, FIRST_LATE_ROUND = 5 };

typedef struct {
    const char *name;
    int fleets;     /* how many it takes turns with; 0 for a new one each round */
    bool has_style; /* its fleets come from one of the placers, not by chance */
    bool has_plan;  /* it searches by one of the plans, not like classic */
} habit;

static const habit habits[] = {
    {"one fleet, one search", 1, true, true}, {"one fleet", 1, false, false},
    {"three fleets", 3, false, false},        {"one style", 0, true, false},
    {"one search", 0, false, true},           {"no habit", 0, false, false},
};

typedef struct {
    sample won, fired, survived;
} record;

typedef struct {
    shooter level, rival;
    xh_fleet rival_fleet;
} pairing;

static void play_round(const trial *t, xh_match *match, xh_seat seat, const pairing *p,
                       record *tally) {
    for (xh_seat turn; (turn = xh_match_status(match).turn) != XH_NOBODY;) {
        const xh_view *view = xh_match_view(match, xh_as(turn));
        xh_request request = xh_match_request(match, turn);
        xh_move move = turn != seat && must_place(battleship_view(view))
                           ? fleet_move(p->rival_fleet)
                           : shooter_choose(turn == seat ? &p->level : &p->rival, view, &request);
        if (!xh_match_play(match, &move, NULL)) {
            abort();
        }
    }
    if (!tally) {
        return;
    }
    /* The loser was cut short, so each side's shots are counted on the range. */
    const xh_fleet *own = &battleship_view(xh_match_view(match, xh_as(seat)))->seas[seat].fleet;
    xh_request ours = xh_match_request(match, seat);
    xh_request theirs = xh_match_request(match, xh_other(seat));
    sample_add(&tally->won, 100 * (xh_winner(xh_match_status(match).result) == seat));
    sample_add(&tally->fired, shots_to_sink(&t->options, &p->rival_fleet, &p->level, &ours));
    sample_add(&tally->survived, shots_to_sink(&t->options, own, &p->rival, &theirs));
}

static void play_series(trial *t, const habit *way, int series, record *first, record *late) {
    pairing p = {.level.player = xh_player_create(t->level), .rival.plan = series % plan_count()};
    if (!way->has_plan) {
        p.rival.player = xh_player_create(xh_level_find(&xh_battleship, "classic", NULL));
    }
    int placer = way->has_style ? series % placer_count() : 0;
    uint64_t taste = xh_random_next(&t->seeds);
    xh_heading heading = xh_heading_default(&t->options, xh_random_next(&t->seeds));
    xh_match *match = xh_match_create(&heading, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        int fleet = way->fleets ? round % way->fleets : round;
        p.rival_fleet = place_fleet(placer, &t->rules, xh_seed_derive(taste, (uint64_t)fleet));
        record *tally = round == 0 ? first : round >= FIRST_LATE_ROUND ? late : NULL;
        play_round(t, match, (series + round) % 2 ? XH_SECOND : XH_FIRST, &p, tally);
        xh_match *next = xh_match_rematch(match, xh_random_next(&t->seeds), 0);
        xh_match_destroy(match);
        match = next;
    }
    xh_match_destroy(match);
    xh_player_destroy(p.level.player);
    xh_player_destroy(p.rival.player);
}

static void print_record(const char *name, const char *rounds, const record *r) {
    printf("%-22s %-6s", name, rounds);
    sample_print(r->won);
    sample_print(r->fired);
    sample_print(r->survived);
    puts("");
}

void report_learning(trial *t) {
    printf("%-22s %-6s  %14s  %14s  %14s\n", "opponent", "round", "% won", "own shots",
           "their shots");
    for (int i = 0; i < XH_COUNT(habits); i++) {
        record first = {0};
        record late = {0};
        for (int series = 0; series < t->games; series++) {
            play_series(t, &habits[i], series, &first, &late);
        }
        print_record(habits[i].name, "1", &first);
        print_record("", "6-10", &late);
    }
}
