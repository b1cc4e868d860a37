/* `match`: a series between two levels, who take turns to start. */
#include "cli/verbs.h"

#include "base/clock.h"
#include "base/random.h"

#include <math.h>

enum { DEFAULT_GAMES = 100, MOST_GAMES = 100000000, ROUNDS_LISTED = 20, PROGRESS_SECONDS = 5 };

typedef struct {
    double count, sum, squares;
} sample;

typedef struct {
    const xh_level *level;
    xh_player *player;
    int wins;
    int moves_now;
    sample moves, moves_to_win, seconds;
    double slowest;
} side;

typedef struct {
    const xh_command *command;
    int games, rounds;
    side sides[2];
    sample points, by_round[ROUNDS_LISTED]; /* of the first side */
    double reported;
} series;

static void note(sample *values, double value) {
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

static double mean(const sample *values) {
    return values->count > 0 ? values->sum / values->count : 0;
}

static double standard_error(const sample *values) {
    double spread = values->squares - values->sum * mean(values);
    return values->count > 1 && spread > 0 ? sqrt(spread / (values->count - 1) / values->count) : 0;
}

static side *side_in(series *run, const xh_match *match, xh_seat seat) {
    return &run->sides[(seat == XH_SECOND) != xh_match_record(match)->heading.seats_swapped];
}

static bool play_turn(series *run, xh_match *match, xh_error *error) {
    xh_seat seat = xh_match_status(match).turn;
    side *mover = side_in(run, match, seat);
    xh_request request = xh_command_request(run->command, match);
    const xh_view *view = xh_match_view(match, xh_as(seat));
    double start = xh_clock_seconds();
    xh_move move = xh_player_choose(mover->player, view, &request);
    double spent = xh_clock_seconds() - start;
    note(&mover->seconds, spent);
    mover->slowest = fmax(mover->slowest, spent);
    mover->moves_now += move.kind == XH_MOVE_CELL;
    return xh_match_play(match, &move, error) ||
           xh_fail_within(error, "level %s broke the rules", mover->level->id);
}

static void count_result(series *run, const xh_match *match, int game) {
    xh_seat winning_seat = xh_winner(xh_match_status(match).result);
    side *winner = winning_seat == XH_NOBODY ? NULL : side_in(run, match, winning_seat);
    double points = !winner ? 0.5 : winner == &run->sides[0];
    note(&run->points, points);
    if (run->rounds > 1 && run->rounds <= ROUNDS_LISTED) {
        note(&run->by_round[game % run->rounds], points);
    }
    if (winner) {
        winner->wins++;
        note(&winner->moves_to_win, winner->moves_now);
    }
    for (int i = 0; i < 2; i++) {
        note(&run->sides[i].moves, run->sides[i].moves_now);
        run->sides[i].moves_now = 0;
    }
}

/* At each tenth of the way, and between those whenever it has been quiet for a while. */
static void show_progress(series *run, int played) {
    bool tenth = played * 10LL / run->games != (played - 1) * 10LL / run->games;
    if (tenth || xh_clock_seconds() > run->reported + PROGRESS_SECONDS) {
        fprintf(stderr, "%d of %d games: %s has %.1f%%\n", played, run->games,
                run->sides[0].level->id, 100 * mean(&run->points));
        run->reported = xh_clock_seconds();
    }
}

static bool play_series(series *run, xh_error *error) {
    const xh_setup *setup = &run->command->setup;
    xh_heading heading = xh_heading_default(&setup->options, xh_seed_derive(setup->seed, 0));
    heading.rounds = run->rounds;
    xh_match *match = xh_match_create(&heading, error);
    bool sound = match != NULL;
    for (int game = 0; sound && game < run->games; game++) {
        while (sound && xh_match_status(match).result == XH_PLAYING) {
            sound = play_turn(run, match, error);
        }
        count_result(run, match, game);
        show_progress(run, game + 1);
        xh_match *next =
            xh_match_rematch(match, xh_seed_derive(setup->seed, (uint64_t)game + 1), 0);
        xh_match_destroy(match);
        match = next;
    }
    xh_match_destroy(match);
    return sound;
}

static void print_side(const side *one) {
    printf("%s: %.2f +- %.2f moves a game", one->level->id, mean(&one->moves),
           standard_error(&one->moves));
    if (one->wins) {
        printf(", %.2f +- %.2f in its wins", mean(&one->moves_to_win),
               standard_error(&one->moves_to_win));
    }
    printf("; %.3f ms a move, %.1f at most\n", 1000 * mean(&one->seconds), 1000 * one->slowest);
}

static void print_report(const series *run) {
    const side *a = &run->sides[0];
    const side *b = &run->sides[1];
    printf("%s against %s: %.1f%% +- %.1f%% of the points in %d games (seed %llu)\n", a->level->id,
           b->level->id, 100 * mean(&run->points), 100 * standard_error(&run->points), run->games,
           (unsigned long long)run->command->setup.seed);
    printf("%d wins, %d draws, %d losses\n", a->wins, run->games - a->wins - b->wins, b->wins);
    print_side(a);
    print_side(b);
    for (int i = 0; i < ROUNDS_LISTED && run->by_round[i].count > 0; i++) {
        printf("round %d: %.1f%% +- %.1f%%\n", i + 1, 100 * mean(&run->by_round[i]),
               100 * standard_error(&run->by_round[i]));
    }
}

static bool read_series(series *run, xh_error *error) {
    const xh_flags *flags = run->command->flags;
    for (int i = 0; i < 2; i++) {
        run->sides[i].level =
            xh_level_find(run->command->setup.options.game, xh_flags_operand(flags, 2 + i), error);
        if (!run->sides[i].level) {
            return false;
        }
    }
    return xh_flags_int(flags, "--games", 1, MOST_GAMES, &run->games, error) &&
           xh_flags_int(flags, "--rounds", 1, MOST_GAMES, &run->rounds, error);
}

int xh_verb_match(const xh_command *command, xh_error *error) {
    series run = {.command = command, .games = DEFAULT_GAMES, .reported = xh_clock_seconds()};
    if (!read_series(&run, error)) {
        return XH_EXIT_USAGE;
    }
    for (int i = 0; i < 2; i++) {
        run.sides[i].player = xh_player_create(run.sides[i].level);
    }
    bool sound = play_series(&run, error);
    if (sound) {
        print_report(&run);
    }
    for (int i = 0; i < 2; i++) {
        xh_player_destroy(run.sides[i].player);
    }
    return sound ? XH_EXIT_OK : XH_EXIT_FAILURE;
}
