/* Freestyle Gomoku games in which one block is missed on purpose. Threats are found here by
 * counting stones, with none of the coach's code. */
#ifndef TESTS_SUPPORT_LAPSE_H
#define TESTS_SUPPORT_LAPSE_H

#include "base/random.h"
#include "crosshatch/gomoku.h"
#include "crosshatch/match.h"

enum { LAPSE_SIZE = 15, LAPSE_CELLS = 225, LAPSE_EMPTY = 2 };

typedef enum { THREAT_NONE, THREAT_OPEN_THREE, THREAT_FOUR } lapse_threat;

typedef struct {
    int cells[LAPSE_CELLS]; /* a seat, or LAPSE_EMPTY */
} lapse_board;

/* Of the runs of `length` cells with `ends` empty cells at each end, whether one holds nothing but
 * `stones` stones of `seat` between them. */
static inline bool has_window(const lapse_board *board, int seat, int length, int ends,
                              int stones) {
    static const int STEPS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int start = 0; start < 4 * LAPSE_CELLS; start++) {
        int own = 0;
        int fitting = 0;
        for (int i = 0; i < length; i++) {
            int x = start / 4 % LAPSE_SIZE + i * STEPS[start % 4][0];
            int y = start / 4 / LAPSE_SIZE + i * STEPS[start % 4][1];
            int held =
                x < LAPSE_SIZE && y >= 0 && y < LAPSE_SIZE ? board->cells[y * LAPSE_SIZE + x] : -1;
            own += held == seat;
            fitting += held == LAPSE_EMPTY || (held == seat && i >= ends && i < length - ends);
        }
        if (fitting == length && own == stones) {
            return true;
        }
    }
    return false;
}

static inline lapse_threat threat_of(const lapse_board *board, int seat) {
    if (has_window(board, seat, 5, 0, 4)) {
        return THREAT_FOUR;
    }
    return has_window(board, seat, 6, 1, 3) ? THREAT_OPEN_THREE : THREAT_NONE;
}

static inline lapse_board board_after(const xh_record *record, int moves) {
    lapse_board board;
    for (int i = 0; i < LAPSE_CELLS; i++) {
        board.cells[i] = LAPSE_EMPTY;
    }
    for (int i = 0; i < moves; i++) {
        board.cells[record->moves.moves[i].cell.y * LAPSE_SIZE + record->moves.moves[i].cell.x] =
            i % 2;
    }
    return board;
}

/* Whether move number `index` was a block: it left no threat where there had been one. */
static inline bool was_block(const xh_record *record, int index) {
    lapse_board before = board_after(record, index);
    lapse_board after = board_after(record, index + 1);
    int rival = 1 - index % 2;
    return threat_of(&before, rival) && !threat_of(&after, rival);
}

static inline void play_levels(xh_match *match, const xh_level *const levels[2], int most_moves) {
    xh_player *players[2] = {xh_player_create(levels[0]), xh_player_create(levels[1])};
    while (xh_match_status(match).result == XH_PLAYING &&
           xh_match_status(match).moves < most_moves) {
        xh_seat seat = xh_match_status(match).turn;
        xh_request request = xh_match_request(match, seat);
        xh_move move = xh_player_choose(players[seat], xh_match_view(match, xh_as(seat)), &request);
        xh_match_play(match, &move, NULL);
    }
    xh_player_destroy(players[0]);
    xh_player_destroy(players[1]);
}

/* Puts a move near the stones in the place of the block: one that leaves the threat standing, and
 * makes no four. False if none is found. */
static inline bool miss_block(xh_match *match, int index, xh_random *random) {
    lapse_board before = board_after(xh_match_record(match), index);
    int rival = 1 - index % 2;
    for (int tries = 0; tries < 100; tries++) {
        xh_match_rewind(match, index);
        xh_cell near = xh_match_record(match)->moves.moves[xh_random_below(random, index)].cell;
        int x = near.x + xh_random_below(random, 5) - 2;
        int y = near.y + xh_random_below(random, 5) - 2;
        xh_move move = xh_move_at(xh_cell_at(x, y));
        if (xh_match_play(match, &move, NULL)) {
            lapse_board after = board_after(xh_match_record(match), index + 1);
            if (threat_of(&after, rival) == threat_of(&before, rival) &&
                threat_of(&after, index % 2) != THREAT_FOUR) {
                return true;
            }
        }
    }
    return false;
}

/* `level` plays itself; one of the game's blocks, drawn at random, is missed; and it plays on.
 * Gives the number of that move. The caller destroys the match; NULL if there was no block. */
static inline xh_match *play_lapse(const xh_level *level, uint64_t seed, int *index) {
    const xh_level *const levels[2] = {level, level};
    xh_options options = xh_options_default(&xh_gomoku);
    xh_heading heading = xh_heading_default(&options, seed);
    xh_match *match = xh_match_create(&heading, NULL);
    xh_random random = xh_random_stream(seed, 0);
    play_levels(match, levels, 60);
    int blocks = 0;
    for (int i = 0; i < xh_match_status(match).moves; i++) {
        if (was_block(xh_match_record(match), i) && xh_random_below(&random, ++blocks) == 0) {
            *index = i;
        }
    }
    if (!blocks || !miss_block(match, *index, &random)) {
        xh_match_destroy(match);
        return NULL;
    }
    play_levels(match, levels, LAPSE_CELLS);
    return match;
}

#endif
