/* Games for training: one rule on 15 by 15, as text. The heading ends with the rule, unless that is
 * freestyle. Each further line is a game's moves and then `black`, `white` or `draw`. A move is
 * `h8`; or `h8=35` with the search's score; or `h8=35/j9` where the search chose h8 but j9 was
 * played. */
#ifndef LAB_GAMES_FILE_H
#define LAB_GAMES_FILE_H

#include "games/gomoku/engine/position.h"

#include <stdio.h>

enum { TRAINING_SIZE = 15, DRAWN_AT = 150, NO_WINNER = -1 };

typedef struct {
    uint16_t played, best; /* points; `best` is XH_NO_POINT where nothing was searched */
    int16_t score;
} game_move;

typedef struct {
    int count;
    int winner; /* a colour, or NO_WINNER */
    game_move moves[DRAWN_AT];
} lab_game;

typedef struct {
    lab_game *games; /* the owner frees them */
    int count, capacity;
} game_list;

/* Adds the file's games to `list`. A file may be 1 GB at most. */
bool games_read(const char *path, xh_gomoku_rule rule, game_list *list, xh_error *error);

/* Opens a file for adding games, creating it if need be, and tells how many it holds. The caller
 * closes it. */
FILE *games_open(const char *path, xh_gomoku_rule rule, int *count, xh_error *error);
bool games_append(FILE *file, const lab_game *game, xh_error *error);

#endif
