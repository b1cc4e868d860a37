#include "games/gomoku/gomocup/gomocup.h"

#include "base/bits.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "games/gomoku/ai/swap2.h"
#include "games/gomoku/gomocup/gomocup_info.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The protocol names owners, not colours, so these stand in for a stone's colour. */
enum { OWN, THEIRS };

typedef enum { NO_LIST, BOARD_LIST, SWAP2_LIST } list_kind;

struct xh_gomocup {
    xh_gomocup_setup setup;
    xh_gomocup_info info;
    xh_error complaint; /* about an INFO line, which may not be answered; told with the next move */
    xh_engine *engine;
    xh_random random;
    xh_position game; /* its width is 0 before START */
    bool ended;
    /* The stones that are being listed, until DONE, and the first fault among them. */
    list_kind listing;
    xh_position list;
    xh_error list_fault;
};

/* One command's work. */
typedef struct {
    xh_gomocup *session;
    const char *argument;
    xh_buffer *reply;
    xh_error error;
} command;

xh_gomocup *xh_gomocup_create(const xh_gomocup_setup *setup) {
    xh_gomocup *session = xh_allocate(1, sizeof *session);
    xh_engine_setup engine_setup = xh_engine_default_setup(true);
    session->setup = *setup;
    session->info = xh_gomocup_info_default();
    session->engine = xh_engine_create(&engine_setup, 0);
    session->random = xh_random_stream(setup->seed, 0);
    return session;
}

void xh_gomocup_destroy(xh_gomocup *session) {
    if (session) {
        xh_engine_destroy(session->engine);
        free(session);
    }
}

/* Reads exactly `count` numbers with commas between them. */
static bool parse_numbers(const char *text, int count, int *numbers) {
    for (int i = 0; i < count; i++) {
        text = xh_skip_spaces(text);
        if (!xh_scan_int(&text, -INT_MAX, INT_MAX, &numbers[i])) {
            return false;
        }
        text = xh_skip_spaces(text);
        if (*text++ != (i + 1 < count ? ',' : '\0')) {
            return false;
        }
    }
    return true;
}

static bool add_stone(xh_position *game, xh_spot spot, int owner, xh_error *error) {
    if (!xh_position_is_free(game, spot)) {
        return xh_fail(error, "%d,%d is %s", spot.x, spot.y,
                       xh_position_find(game, spot) >= 0 ? "occupied" : "off the board");
    }
    xh_position_add(game, spot, owner);
    return true;
}

static bool check_started(command *c) {
    return c->session->game.width || xh_fail(&c->error, "there is no board before START");
}

static bool parse_spot(command *c, xh_spot *spot) {
    int numbers[2] = {0, 0};
    bool parsed = parse_numbers(c->argument, 2, numbers);
    *spot = (xh_spot){numbers[0], numbers[1]};
    return check_started(c) && (parsed || xh_fail(&c->error, "a cell is written x,y"));
}

/* Gives owners their colours, with the engine to move, and sets the search's limits. */
static bool prepare(command *c, const xh_position *game, xh_position *position, xh_query *query) {
    xh_gomocup *session = c->session;
    *position = *game;
    if (!xh_gomocup_info_rule(&session->info, &position->rule, &c->error)) {
        return false;
    }
    position->turn = game->count % 2;
    for (int i = 0; i < game->count; i++) {
        position->stones[i].colour = (uint8_t)(game->stones[i].colour ^ position->turn);
    }
    if (session->complaint.text[0]) {
        xh_buffer_format(c->reply, "MESSAGE error: %s\n", session->complaint.text);
        session->complaint.text[0] = '\0';
    }
    size_t table_bytes = 0;
    *query = xh_gomocup_info_budget(&session->info, &session->setup, game->count, &table_bytes);
    query->seed = xh_random_next(&session->random);
    xh_engine_resize_table(session->engine, table_bytes);
    return true;
}

static xh_answer think(command *c, const xh_position *position, const xh_query *query) {
    int64_t start = xh_clock_ns();
    xh_answer answer = xh_engine_search(c->session->engine, position, query);
    int ms = (int)((xh_clock_ns() - start) / 1000000);
    c->session->info.time_left -= ms + 1;
    if (c->session->setup.verbose) {
        xh_buffer_format(c->reply, "MESSAGE depth %d score %d nodes %.0f ms %d\n", answer.depth,
                         answer.score, (double)answer.nodes, ms);
    }
    return answer;
}

static void accept_move(command *c, const xh_position *game, xh_spot move) {
    c->session->game = *game;
    xh_position_add(&c->session->game, move, OWN);
    xh_buffer_format(c->reply, "%d,%d\n", move.x, move.y);
}

/* `game` becomes the game only if there is a move to make in it. */
static bool move_in(command *c, const xh_position *game) {
    xh_position position;
    xh_query query;
    if (!prepare(c, game, &position, &query)) {
        return false;
    }
    xh_answer answer = think(c, &position, &query);
    if (!answer.found) {
        return xh_fail(&c->error, "no cell is left to play");
    }
    accept_move(c, game, answer.move);
    return true;
}

/* Lays stones up to `total`. The other side then picks a colour, and BOARD tells which. */
static void lay_stones(command *c, xh_position *position, int total, const xh_query *query) {
    while (position->count < total) {
        xh_query own = *query;
        own.seed += (uint64_t)position->count;
        xh_spot spot = xh_swap2_stone(c->session->engine, position, &own).move;
        xh_position_add(position, spot, position->turn);
        xh_buffer_format(c->reply, "%d,%d%s", spot.x, spot.y, position->count < total ? " " : "\n");
    }
    c->session->game = *position;
}

/* A Swap2 list has colours, which are the right owners for an engine that plays Black. */
static bool answer_swap2(command *c, const xh_position *list) {
    if (list->count != 0 && list->count != 3 && list->count != 5) {
        return xh_fail(&c->error, "SWAP2BOARD takes 0, 3 or 5 stones, not %d", list->count);
    }
    xh_position as_white = *list;
    for (int i = 0; i < list->count; i++) {
        as_white.stones[i].colour = list->stones[i].colour == XH_WHITE ? OWN : THEIRS;
    }
    xh_position position;
    xh_query query;
    if (!prepare(c, &as_white, &position, &query)) {
        return false;
    }
    /* Each of an opening's several searches takes its whole time, so that is the usual one. */
    query.time_ms = query.usual_ms ? query.usual_ms : query.time_ms;
    query.usual_ms = 0;
    if (list->count == 0) {
        lay_stones(c, &position, 3, &query);
        return true;
    }
    query.time_ms = xh_max(query.time_ms / (list->count == 3 ? 2 : 1), 1);
    query.needs_score = true;
    xh_answer answer = think(c, &position, &query);
    xh_swap2_choice choice = xh_swap2_choose(list->count, answer.score);
    if (choice == XH_ADD_STONES) {
        lay_stones(c, &position, 5, &query);
    } else if (choice == XH_TAKE_WHITE) {
        accept_move(c, &as_white, answer.move);
    } else {
        c->session->game = *list;
        xh_buffer_add(c->reply, "SWAP\n");
    }
    return true;
}

static bool start_game(command *c, int width, int height) {
    if (xh_min(width, height) < XH_GOMOKU_MIN_SIZE || xh_max(width, height) > XH_GOMOKU_MAX_SIZE) {
        return xh_fail(&c->error, "unsupported size: each side must be from %d to %d",
                       XH_GOMOKU_MIN_SIZE, XH_GOMOKU_MAX_SIZE);
    }
    c->session->game = (xh_position){.width = width, .height = height};
    xh_gomocup_info_restart(&c->session->info);
    xh_buffer_add(c->reply, "OK\n");
    return true;
}

static bool on_start(command *c) {
    int size = 0;
    return parse_numbers(c->argument, 1, &size) ? start_game(c, size, size)
                                                : xh_fail(&c->error, "START needs a size");
}

static bool on_rectstart(command *c) {
    int sides[2];
    return parse_numbers(c->argument, 2, sides)
               ? start_game(c, sides[0], sides[1])
               : xh_fail(&c->error, "RECTSTART needs width,height");
}

static bool on_restart(command *c) {
    return check_started(c) && start_game(c, c->session->game.width, c->session->game.height);
}

static bool on_begin(command *c) {
    xh_position game = c->session->game;
    if (game.count) {
        return xh_fail(&c->error, "BEGIN needs an empty board");
    }
    return check_started(c) && move_in(c, &game);
}

static bool on_turn(command *c) {
    xh_position game = c->session->game;
    xh_spot spot;
    return parse_spot(c, &spot) && add_stone(&game, spot, THEIRS, &c->error) && move_in(c, &game);
}

static bool on_takeback(command *c) {
    xh_position *game = &c->session->game;
    xh_spot spot;
    if (!parse_spot(c, &spot)) {
        return false;
    }
    int at = xh_position_find(game, spot);
    if (at < 0) {
        return xh_fail(&c->error, "there is no stone on %d,%d", spot.x, spot.y);
    }
    game->count--;
    memmove(&game->stones[at], &game->stones[at + 1],
            (size_t)(game->count - at) * sizeof(xh_stone));
    xh_buffer_add(c->reply, "OK\n");
    return true;
}

static bool open_list(command *c, list_kind kind) {
    xh_gomocup *session = c->session;
    session->listing = kind;
    session->list = (xh_position){.width = session->game.width, .height = session->game.height};
    session->list_fault.text[0] = '\0';
    return true;
}

static bool on_board(command *c) {
    return open_list(c, BOARD_LIST);
}

static bool on_swap2board(command *c) {
    return open_list(c, SWAP2_LIST);
}

static bool add_listed_stone(xh_gomocup *session, const char *line, xh_error *error) {
    bool owned = session->listing == BOARD_LIST;
    int numbers[3] = {0, 0, 1 + session->list.count % 2};
    if (!parse_numbers(line, owned ? 3 : 2, numbers) || numbers[2] < 1 || numbers[2] > 2) {
        return xh_fail(error, "stone %d is not written %s", session->list.count + 1,
                       owned ? "x,y,1 or x,y,2" : "x,y");
    }
    return add_stone(&session->list, (xh_spot){numbers[0], numbers[1]}, numbers[2] - 1, error);
}

static bool on_done(command *c) {
    xh_gomocup *session = c->session;
    list_kind kind = session->listing;
    session->listing = NO_LIST;
    if (kind == NO_LIST) {
        return xh_fail(&c->error, "DONE comes after BOARD or SWAP2BOARD");
    }
    if (!check_started(c)) {
        return false;
    }
    if (session->list_fault.text[0]) {
        c->error = session->list_fault;
        return false;
    }
    return kind == BOARD_LIST ? move_in(c, &session->list) : answer_swap2(c, &session->list);
}

static bool on_info(command *c) {
    xh_gomocup_info_read(&c->session->info, c->argument, &c->session->complaint);
    return true;
}

static bool on_about(command *c) {
    xh_buffer_add(c->reply, "name=\"Crosshatch\", version=\"" XH_VERSION "\"\n");
    return true;
}

static bool on_end(command *c) {
    c->session->ended = true;
    return true;
}

typedef struct {
    const char *name;
    bool (*run)(command *c);
    bool fits_in_list;
} verb;

static const verb verbs[] = {
    {"START", on_start, false},     {"RECTSTART", on_rectstart, false},
    {"RESTART", on_restart, false}, {"BEGIN", on_begin, false},
    {"TURN", on_turn, false},       {"TAKEBACK", on_takeback, false},
    {"BOARD", on_board, false},     {"SWAP2BOARD", on_swap2board, false},
    {"ABOUT", on_about, false},     {"DONE", on_done, true},
    {"INFO", on_info, true},        {"END", on_end, true},
};

static const verb *find_verb(const char *line, const char **argument) {
    for (int i = 0; i < XH_COUNT(verbs); i++) {
        const char *rest = xh_text_after(line, verbs[i].name);
        if (rest && !xh_word_length(rest)) {
            *argument = xh_skip_spaces(rest);
            return &verbs[i];
        }
    }
    return NULL;
}

static void run_verb(const verb *v, command *c) {
    if (c->session->listing != NO_LIST && !v->fits_in_list) {
        c->session->listing = NO_LIST;
        xh_buffer_add(c->reply, "ERROR the list of stones did not end with DONE\n");
    }
    if (!v->run(c)) {
        xh_buffer_format(c->reply, "ERROR %s\n", c->error.text);
    }
}

bool xh_gomocup_obey(xh_gomocup *session, const char *line, xh_buffer *reply) {
    bool too_long = strlen(line) > XH_GOMOCUP_MAX_LINE;
    const char *unmarked = xh_text_after(line, "\xef\xbb\xbf");
    line = xh_skip_spaces(unmarked ? unmarked : line);
    command c = {session, .reply = reply};
    const verb *v = find_verb(line, &c.argument);
    if (too_long && session->listing == NO_LIST && !(v && v->run == on_info)) {
        xh_buffer_format(reply, "ERROR a line may have %d bytes at most\n", XH_GOMOCUP_MAX_LINE);
    } else if (v) {
        run_verb(v, &c);
    } else if (*line && session->listing == NO_LIST) {
        xh_buffer_add(reply, "UNKNOWN command\n");
    } else if (*line && !session->list_fault.text[0]) {
        add_listed_stone(session, line, &session->list_fault);
    }
    return !session->ended;
}
