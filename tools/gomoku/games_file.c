#include "games_file.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/gomoku/engine/board.h"
#include "games/gomoku/engine/score.h"
#include "games/notation.h"
#include "weights_file.h"

#include <stdlib.h>
#include <string.h>

static const char *const headings[] = {[XH_FREESTYLE] = "crosshatch-gomoku-games 1",
                                       [XH_STANDARD] = "crosshatch-gomoku-games 1 standard",
                                       [XH_RENJU] = "crosshatch-gomoku-games 1 renju"};
static const char *const results[] = {"draw", "black", "white"};
static const xh_notation notation = {TRAINING_SIZE, true};

static bool scan_free_point(const char **text, const bool *taken, uint16_t *point,
                            xh_error *error) {
    xh_cell cell;
    if (!xh_notation_parse(notation, text, &cell, error)) {
        return false;
    }
    *point = (uint16_t)xh_point_at((xh_spot){cell.x, cell.y});
    return !taken[*point] || xh_fail(error, "%s is taken", xh_notation_name(notation, cell).text);
}

static bool scan_move(const char **text, const bool *taken, game_move *move, xh_error *error) {
    *move = (game_move){.best = XH_NO_POINT};
    if (!scan_free_point(text, taken, &move->played, error)) {
        return false;
    }
    if (**text != '=') {
        return true;
    }
    int score = 0;
    ++*text;
    if (!xh_scan_int(text, -XH_FIVE_SCORE, XH_FIVE_SCORE, &score)) {
        return xh_fail(error, "a score must follow =");
    }
    move->best = move->played;
    move->score = (int16_t)score;
    if (**text != '/') {
        return true;
    }
    ++*text;
    return scan_free_point(text, taken, &move->played, error);
}

static bool scan_result(const char **text, lab_game *game) {
    for (int i = 0; i < XH_COUNT(results); i++) {
        const char *rest = xh_text_after(*text, results[i]);
        if (rest) {
            game->winner = i - 1;
            *text = rest;
            return true;
        }
    }
    return false;
}

static bool scan_game(const char **text, lab_game *game, xh_error *error) {
    bool taken[XH_POINTS] = {false};
    for (game->count = 0; !scan_result(text, game); game->count++) {
        if (game->count == DRAWN_AT || !**text || **text == '\n' || **text == '\r') {
            return xh_fail(error, "there is no result after move %d", game->count);
        }
        if (!scan_move(text, taken, &game->moves[game->count], error)) {
            return false;
        }
        taken[game->moves[game->count].played] = true;
        *text += strspn(*text, " \t");
    }
    return true;
}

static bool parse(const char *text, const char *heading, game_list *list, xh_error *error) {
    text = xh_text_after(xh_skip_spaces(text), heading);
    if (!text || strspn(text, " \t") != strcspn(text, "\r\n")) {
        return xh_fail(error, "it does not start with the line \"%s\"", heading);
    }
    for (int number = 1; *(text = xh_skip_spaces(text)); number++) {
        if (list->count == list->capacity) {
            list->capacity = 2 * list->capacity + 1024;
            list->games = xh_resize(list->games, (size_t)list->capacity, sizeof *list->games);
        }
        if (!scan_game(&text, &list->games[list->count], error)) {
            return xh_fail_within(error, "game %d", number);
        }
        list->count++;
    }
    return true;
}

bool games_read(const char *path, xh_gomoku_rule rule, game_list *list, xh_error *error) {
    const char *start = NULL;
    char *text = text_file_read(path, (size_t)1 << 30, &start, error);
    bool read =
        text && (parse(start, headings[rule], list, error) || xh_fail_within(error, "%s", path));
    free(text);
    return read;
}

FILE *games_open(const char *path, xh_gomoku_rule rule, int *count, xh_error *error) {
    game_list list = {NULL, 0, 0};
    char first_line[64];
    xh_text_format(first_line, sizeof first_line, "%s\n", headings[rule]);
    bool ready = xh_file_exists(path)
                     ? games_read(path, rule, &list, error)
                     : xh_file_replace(path, first_line, strlen(first_line), error);
    free(list.games);
    *count = list.count;
    FILE *file = ready ? xh_file_open(path, "ab") : NULL;
    if (ready && !file) {
        xh_fail(error, "cannot write to %s", path);
    }
    return file;
}

static xh_cell_name name_of(int point) {
    xh_spot spot = xh_spot_of(point);
    return xh_notation_name(notation, xh_cell_at(spot.x, spot.y));
}

/* A game is shorter than the stream's buffer, so it reaches the file whole or not at all. */
bool games_append(FILE *file, const lab_game *game, xh_error *error) {
    for (int i = 0; i < game->count; i++) {
        const game_move *move = &game->moves[i];
        if (move->best) {
            fprintf(file, "%s=%d%s", name_of(move->best).text, move->score,
                    move->best == move->played ? " " : "/");
        }
        if (move->best != move->played) {
            fprintf(file, "%s ", name_of(move->played).text);
        }
    }
    fprintf(file, "%s\n", results[game->winner + 1]);
    return (fflush(file) == 0 && !ferror(file)) || xh_fail(error, "cannot save a game");
}
