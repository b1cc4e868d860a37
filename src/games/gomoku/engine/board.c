#include "games/gomoku/engine/board.h"

#include <stddef.h>
#include <string.h>

/* What a black stone adds to the codes of the cell from which it lies -5 to 5 steps away. */
static const uint16_t code_steps[] = {
    0, 27, 9, 3, 1, 0, XH_SIDE_CODES, 3 * XH_SIDE_CODES, 9 * XH_SIDE_CODES, 27 * XH_SIDE_CODES, 0};
enum { FAR_BEHIND = 1, FAR_AHEAD = 3 };

static uint64_t scramble(uint64_t value) {
    value *= UINT64_C(0x9e3779b97f4a7c15);
    value = (value ^ value >> 31) * UINT64_C(0xd6e8feb86659fd93);
    return value ^ value >> 29;
}

static uint64_t stone_key(int point, int colour) {
    return scramble(2 * (uint64_t)point + (uint64_t)colour);
}

static uint32_t with_line(const xh_patterns *patterns, const xh_lines *lines, int direction,
                          unsigned code) {
    unsigned beyond = (lines->far_codes >> (4 * direction)) & 15U;
    uint32_t shapes = patterns->shapes[beyond * XH_LINE_CODES + code];
    return (lines->shapes & ~(0xffU << (8 * direction))) | shapes << (8 * direction);
}

static void recount(xh_summary *now, int point, int colour, unsigned from, unsigned to) {
    now->threat_counts[colour][from] = (int16_t)(now->threat_counts[colour][from] - (from != 0));
    now->threat_counts[colour][to] = (int16_t)(now->threat_counts[colour][to] + (to != 0));
    uint64_t flips = (from >= XH_THREAT_FOUR) != (to >= XH_THREAT_FOUR);
    now->fours[colour].words[point >> 6] ^= flips << (point & 63);
}

static inline void set_code(const xh_patterns *patterns, xh_summary *now, xh_lines *lines,
                            int point, int direction, unsigned code) {
    uint32_t shapes = with_line(patterns, lines, direction, code);
    uint8_t black = patterns->threats[XH_BLACK][xh_crossing(shapes, XH_BLACK)];
    uint8_t white = patterns->threats[XH_WHITE][xh_crossing(shapes, XH_WHITE)];
    lines->codes[direction] = (uint16_t)code;
    lines->shapes = shapes;
    if ((black ^ lines->threats[XH_BLACK]) | (white ^ lines->threats[XH_WHITE])) {
        recount(now, point, XH_BLACK, lines->threats[XH_BLACK], black);
        recount(now, point, XH_WHITE, lines->threats[XH_WHITE], white);
        lines->threats[XH_BLACK] = black;
        lines->threats[XH_WHITE] = white;
    }
}

static int empty_side(const xh_board *board, int point, int step) {
    int room = 0;
    while (room < 4 && board->contents[point + (room + 1) * step] != XH_OUTSIDE) {
        room++;
    }
    return xh_empty_side(room);
}

static void init_lines(xh_board *board, int point) {
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        int step = xh_step(direction);
        int code = empty_side(board, point, step) * XH_SIDE_CODES + empty_side(board, point, -step);
        set_code(board->patterns, board->summaries, &board->lines[point], point, direction,
                 (unsigned)code);
    }
}

void xh_board_init(xh_board *board, const xh_patterns *patterns, int width, int height) {
    memset(board, 0, offsetof(xh_board, summaries) + sizeof(xh_summary));
    board->patterns = patterns;
    board->width = width;
    board->height = height;
    int kind = ((int)patterns->rule * XH_STRIDE + width) * XH_STRIDE + height;
    board->summaries[0].key = scramble(~(uint64_t)kind);
    memset(board->contents, XH_OUTSIDE, sizeof board->contents);
    for (int y = 0; y < height; y++) {
        board->inside_rows[y + XH_MARGIN] = ((1U << width) - 1) << XH_MARGIN;
        memset(&board->contents[xh_point_at((xh_spot){0, y})], XH_VACANT, (size_t)width);
    }
    for (int point = 0; point < XH_POINTS; point++) {
        if (board->contents[point] == XH_VACANT) {
            init_lines(board, point);
        }
    }
}

void xh_board_set(xh_board *board, const xh_patterns *patterns, const xh_position *position) {
    xh_board_init(board, patterns, position->width, position->height);
    for (int i = 0; i < position->count; i++) {
        xh_stone stone = position->stones[i];
        xh_board_place(board, xh_point_at((xh_spot){stone.x, stone.y}), stone.colour);
        xh_board_commit(board);
    }
    board->summaries[0].turn = position->turn;
}

void xh_board_copy(xh_board *to, const xh_board *from) {
    memcpy(to, from, offsetof(xh_board, summaries) + sizeof(xh_summary));
}

/* Lists the vacant points within four steps without a branch, as their pattern is unpredictable.
 * `offsets` gets the index into code_steps of each. */
static int list_touched(const xh_board *board, int point, xh_changes *changes, uint8_t *offsets) {
    int count = 0;
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        int step = xh_step(direction);
        for (int distance = -4; distance <= 4; distance++) {
            int other = point - distance * step;
            changes->points[count] = (uint16_t)other;
            changes->directions[count] = (uint8_t)direction;
            offsets[count] = (uint8_t)(XH_MARGIN + distance);
            count += board->contents[other] == XH_VACANT;
        }
    }
    return count;
}

static void touch_far_point(xh_board *board, int point, int direction, int digits) {
    if (board->contents[point] != XH_VACANT) {
        return;
    }
    xh_changes *changes = &board->changes[board->depth];
    xh_lines *lines = &board->lines[point];
    changes->points[changes->count] = (uint16_t)point;
    changes->directions[changes->count] = (uint8_t)direction;
    changes->before[changes->count++] = *lines;
    lines->far_codes = (uint16_t)(lines->far_codes + (digits << (4 * direction)));
    set_code(board->patterns, &board->summaries[board->depth], lines, point, direction,
             lines->codes[direction]);
}

static void touch_far_points(xh_board *board, int point, int colour) {
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        int reach = XH_MARGIN * xh_step(direction);
        touch_far_point(board, point + reach, direction, FAR_BEHIND * (1 + colour));
        touch_far_point(board, point - reach, direction, FAR_AHEAD * (1 + colour));
    }
}

static void touch_near_points(xh_board *board, int point, int colour) {
    const xh_patterns *patterns = board->patterns;
    xh_summary *now = &board->summaries[board->depth];
    xh_changes *changes = &board->changes[board->depth];
    uint8_t offsets[XH_MAX_TOUCHED + 1];
    int count = list_touched(board, point, changes, offsets);
    changes->count = count;
    for (int i = 0; i < count; i++) {
        int other = changes->points[i];
        int direction = changes->directions[i];
        xh_lines *lines = &board->lines[other];
        changes->before[i] = *lines;
        unsigned code = lines->codes[direction] + ((unsigned)code_steps[offsets[i]] << colour);
        set_code(patterns, now, lines, other, direction, code);
    }
}

void xh_board_place(xh_board *board, int point, int colour) {
    xh_summary *now = &board->summaries[++board->depth];
    *now = now[-1];
    now->key ^= stone_key(point, colour);
    now->turn = !colour;
    now->before_last = now->last;
    now->last = point;
    recount(now, point, XH_BLACK, board->lines[point].threats[XH_BLACK], XH_THREAT_NONE);
    recount(now, point, XH_WHITE, board->lines[point].threats[XH_WHITE], XH_THREAT_NONE);
    board->contents[point] = (uint8_t)colour;
    board->stone_rows[point >> 5] ^= 1U << (point & 31);
    board->stone_count++;
    touch_near_points(board, point, colour);
    if (board->patterns->rule != XH_FREESTYLE) {
        touch_far_points(board, point, colour);
    }
}

void xh_board_undo(xh_board *board) {
    int point = xh_board_now(board)->last;
    const xh_changes *changes = &board->changes[board->depth--];
    int count = changes->count;
    for (int i = 0; i < count; i++) {
        board->lines[changes->points[i]] = changes->before[i];
    }
    board->contents[point] = XH_VACANT;
    board->stone_rows[point >> 5] ^= 1U << (point & 31);
    board->stone_count--;
}

void xh_board_commit(xh_board *board) {
    board->summaries[0] = board->summaries[board->depth];
    board->depth = 0;
}

uint64_t xh_board_key_after(const xh_board *board, int point) {
    int turn = xh_board_turn(board);
    return xh_board_now(board)->key ^ stone_key(point, turn) ^ xh_turn_key(!turn);
}

xh_threat xh_board_threat_if_blocked(const xh_board *board, int point, int colour, int direction,
                                     int distance) {
    const xh_lines *lines = &board->lines[point];
    unsigned added = (unsigned)code_steps[XH_MARGIN + distance] << !colour;
    uint32_t shapes = with_line(board->patterns, lines, direction, lines->codes[direction] + added);
    return (xh_threat)board->patterns->threats[colour][xh_crossing(shapes, colour)];
}
