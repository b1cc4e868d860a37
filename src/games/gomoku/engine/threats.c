#include "games/gomoku/engine/threats.h"

#include "base/bits.h"

/* Whether Black, having played `point`, may lengthen its run towards `step` to a straight four. */
static bool extends_to_straight_four(xh_board *board, int point, int direction, int step) {
    while (board->contents[point] == XH_BLACK) {
        point += step;
    }
    return board->contents[point] == XH_VACANT &&
           xh_board_shape(board, point, direction, XH_BLACK) == XH_SHAPE_OPEN_FOUR &&
           xh_board_threat(board, point, XH_BLACK) != XH_THREAT_FIVE && !xh_is_foul(board, point);
}

static int count_true_threes(xh_board *board, int point) {
    int threes = 0;
    xh_board_place(board, point, XH_BLACK);
    for (int direction = 0; direction < XH_DIRECTIONS && threes < 2; direction++) {
        int step = xh_step(direction);
        threes += xh_is_open_three(xh_board_shape(board, point, direction, XH_BLACK)) &&
                  (extends_to_straight_four(board, point, direction, step) ||
                   extends_to_straight_four(board, point, direction, -step));
    }
    xh_board_undo(board);
    return threes;
}

bool xh_is_foul(xh_board *board, int point) {
    xh_threat threat = xh_board_threat(board, point, XH_BLACK);
    if (threat != XH_THREAT_DOUBLE_THREE && threat != XH_THREAT_FOUR_AND_MORE) {
        return threat == XH_THREAT_FOUL;
    }
    int threes = 0;
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        threes += xh_is_open_three(xh_board_shape(board, point, direction, XH_BLACK));
    }
    return threes > 1 && (board->depth == XH_MAX_HISTORY || count_true_threes(board, point) > 1);
}

static int first_word(void) {
    return XH_MARGIN / 2;
}

static int last_word(const xh_board *board) {
    return (XH_MARGIN + board->height - 1) / 2;
}

int xh_find_threat(const xh_board *board, int colour, xh_threat threat) {
    const xh_point_set *fours = &xh_board_now(board)->fours[colour];
    for (int word = first_word(); word <= last_word(board); word++) {
        for (uint64_t bits = fours->words[word]; bits; bits &= bits - 1) {
            int point = 64 * word + xh_lowest_bit(bits);
            if (xh_board_threat(board, point, colour) == threat) {
                return point;
            }
        }
    }
    return XH_NO_POINT;
}

/* Fouls count: the other side's next stone may block one of two fours and so allow the other. */
static bool may_make_four(const xh_board *board, int colour) {
    return xh_board_now(board)->tallies[colour] >> (XH_TALLY_BITS * (XH_THREAT_FOUL - 1));
}

int xh_certain_result(xh_board *board) {
    int me = xh_board_turn(board);
    bool restricted = board->patterns->rule == XH_RENJU && me == XH_BLACK;
    if (xh_board_count(board, me, XH_THREAT_FIVE)) {
        return 1;
    }
    int fives = xh_board_count(board, !me, XH_THREAT_FIVE);
    if (fives) {
        bool lost = fives > 1 ||
                    (restricted && xh_is_foul(board, xh_find_threat(board, !me, XH_THREAT_FIVE)));
        return lost ? -2 : 0;
    }
    if (xh_board_count(board, me, XH_THREAT_WINNING_FOUR)) {
        return 3;
    }
    bool fork = xh_board_count(board, me, XH_THREAT_FOUR_THREE) ||
                xh_board_count(board, me, XH_THREAT_DOUBLE_THREE);
    return fork && !restricted && !may_make_four(board, !me) ? 5 : 0;
}

void xh_list_set(const xh_board *board, const xh_point_set *set, xh_point_list *list) {
    int count = 0;
    for (int word = first_word(); word <= last_word(board); word++) {
        for (uint64_t bits = set->words[word]; bits; bits &= bits - 1) {
            list->points[count++] = (uint16_t)(64 * word + xh_lowest_bit(bits));
        }
    }
    list->count = count;
}

void xh_list_fours(const xh_board *board, int colour, xh_point_list *list) {
    xh_list_set(board, &xh_board_now(board)->fours[colour], list);
}

static uint32_t nearby_in_row(const xh_board *board, int y) {
    const uint32_t *rows = &board->stone_rows[y];
    uint32_t close = rows[-2] | rows[-1] | rows[0] | rows[1] | rows[2];
    uint32_t lined = rows[-3] | rows[0] | rows[3];
    uint32_t reach = close | close << 1 | close >> 1 | close << 2 | close >> 2;
    return (reach | lined | lined << 3 | lined >> 3) & board->inside_rows[y] & ~rows[0];
}

void xh_list_nearby_but(const xh_board *board, const xh_point_set *others, xh_point_list *list) {
    xh_point_set set = {{0}};
    for (int word = first_word(); word <= last_word(board); word++) {
        uint64_t nearby =
            nearby_in_row(board, 2 * word) | (uint64_t)nearby_in_row(board, 2 * word + 1) << 32;
        set.words[word] = nearby & ~others->words[word];
    }
    xh_list_set(board, &set, list);
}

void xh_list_nearby(const xh_board *board, xh_point_list *list) {
    xh_list_nearby_but(board, &(xh_point_set){{0}}, list);
}

static void add_point(xh_point_set *set, int point) {
    set->words[point >> 6] |= UINT64_C(1) << (point & 63);
}

/* The points where a stone stops `colour` from making a winning four on `point`. */
static xh_point_set spoilers_of(const xh_board *board, int point, int colour) {
    xh_point_set set = {{0}};
    add_point(&set, point);
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        if (xh_board_shape(board, point, direction, colour) < XH_SHAPE_FOUR) {
            continue;
        }
        for (int distance = -4; distance <= 4; distance++) {
            int other = point + distance * xh_step(direction);
            if (distance && board->contents[other] == XH_VACANT &&
                xh_board_threat_if_blocked(board, point, colour, direction, distance) <
                    XH_THREAT_WINNING_FOUR) {
                add_point(&set, other);
            }
        }
    }
    return set;
}

static void list_defences(const xh_board *board, xh_point_list *list) {
    int me = xh_board_turn(board);
    const xh_point_set *own_fours = &xh_board_now(board)->fours[me];
    xh_point_set moves;
    for (int word = 0; word < XH_POINTS / 64; word++) {
        moves.words[word] = UINT64_MAX;
    }
    xh_list_fours(board, !me, list);
    for (int i = 0; i < list->count; i++) {
        if (xh_board_threat(board, list->points[i], !me) == XH_THREAT_WINNING_FOUR) {
            xh_point_set spoilers = spoilers_of(board, list->points[i], !me);
            for (int word = 0; word < XH_POINTS / 64; word++) {
                moves.words[word] &= spoilers.words[word] | own_fours->words[word];
            }
        }
    }
    xh_list_set(board, &moves, list);
}

void xh_list_moves(const xh_board *board, xh_point_list *list) {
    if (xh_is_threatened(board)) {
        list_defences(board, list);
    } else {
        xh_list_nearby(board, list);
    }
}
