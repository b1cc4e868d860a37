/* Games of tic-tac-toe for the store's tests: a person starts, against the easy level. */
#ifndef TESTS_SUPPORT_STORE_H
#define TESTS_SUPPORT_STORE_H

#include "support/play.h"
#include "support/scratch.h"

#include "crosshatch/store.h"
#include "crosshatch/tictactoe.h"

#define WON "a1 a2 b1 b2 c1"
#define WON_SLOWLY "a1 a2 b1 b2 c3 a3 c1"
#define LOST "a1 a2 b1 b2 c3 c2"
#define DRAWN "a1 b2 c3 b1 b3 a3 c1 c2 a2"
#define CURRENT "current/tictactoe.xh"

static inline xh_heading heading_number(int number) {
    xh_options options = xh_options_default(&xh_tictactoe);
    xh_heading heading = xh_heading_default(&options, (uint64_t)number);
    heading.started = 1773075900 + number;
    xh_text_copy(heading.players[XH_SECOND].level, XH_LEVEL_ID_SIZE, "easy");
    return heading;
}

static inline xh_ticket save_from(xh_store *store, const xh_heading *heading, const char *moves) {
    xh_match *match = play_from(heading, moves);
    xh_ticket ticket = xh_store_save(store, match);
    xh_match_destroy(match);
    return ticket;
}

static inline xh_ticket save_game(xh_store *store, int number, const char *moves) {
    xh_heading heading = heading_number(number);
    return save_from(store, &heading, moves);
}

static inline xh_statistics statistics_in(xh_store *store) {
    xh_store_flush(store);
    return xh_store_statistics(store, &xh_tictactoe, "easy");
}

/* -1 if there is no game to continue. */
static inline int moves_to_continue(xh_store *store) {
    xh_match *match = xh_store_load_current(store, &xh_tictactoe);
    int moves = match ? xh_match_status(match).moves : -1;
    xh_match_destroy(match);
    return moves;
}

static inline void assert_no_notice(xh_store *store) {
    xh_error notice;
    xh_store_flush(store);
    if (xh_store_take_notice(store, &notice)) {
        fail_msg("%s", notice.text);
    }
}

static inline void assert_notice(xh_store *store, const char *part) {
    xh_error notice;
    xh_store_flush(store);
    assert_true(xh_store_take_notice(store, &notice));
    assert_contains(notice.text, part);
}

#endif
