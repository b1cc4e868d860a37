/* What the threats on the board prove, and the moves that they leave worth trying. */
#ifndef XH_GOMOKU_ENGINE_THREATS_H
#define XH_GOMOKU_ENGINE_THREATS_H

#include "games/gomoku/engine/board.h"

typedef struct {
    int count;
    uint16_t points[XH_MAX_AREA];
} xh_point_list;

/* Whether Renju forbids Black this vacant point. Stones are tried and taken back. */
bool xh_is_foul(xh_board *board, int point);

/* Whether the side to move may not play this vacant point. */
static inline bool xh_is_forbidden(xh_board *board, int point) {
    return board->patterns->rule == XH_RENJU && xh_board_turn(board) == XH_BLACK &&
           xh_is_foul(board, point);
}

/* The plies within which the side to move certainly makes five (positive) or the other side does
 * (negative); 0 if the threats alone do not tell. */
int xh_certain_result(xh_board *board);

/* Whether the side to move must stop an open four, or two fours. */
static inline bool xh_is_threatened(const xh_board *board) {
    return xh_board_count(board, !xh_board_turn(board), XH_THREAT_WINNING_FOUR);
}

/* A point where `colour` has exactly this threat (a four or more), or XH_NO_POINT. */
int xh_find_threat(const xh_board *board, int colour, xh_threat threat);

void xh_list_set(const xh_board *board, const xh_point_set *set, xh_point_list *list);

/* The points where `colour` makes a four or more. */
void xh_list_fours(const xh_board *board, int colour, xh_point_list *list);

/* The vacant points within two of a stone, or three along a line. */
void xh_list_nearby(const xh_board *board, xh_point_list *list);
/* Those of them that are not among `others`. */
void xh_list_nearby_but(const xh_board *board, const xh_point_set *others, xh_point_list *list);

/* The moves to search when neither side can make five. Against a threat of a winning four they
 * are its defences and the mover's own fours, so an empty list is a loss in four plies. Forbidden
 * points are included. */
void xh_list_moves(const xh_board *board, xh_point_list *list);

#endif
