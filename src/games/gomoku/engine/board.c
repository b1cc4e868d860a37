#include "games/gomoku/engine/board.h"

#include "base/bits.h"

#include <stddef.h>
#include <string.h>

/* The hot loops pay only when they are unrolled with their constants filled in. */
#if defined(__GNUC__)
#define UNROLLED static inline __attribute__((always_inline))
#else
#define UNROLLED static __forceinline
#endif

/* The cells that see a stone within four steps along one direction: how many steps away they see
 * it, and what a black stone adds to their code. A white one adds twice as much. */
enum { SEERS = 8, FAR_BEHIND = 1, FAR_AHEAD = 3 };
static const int distances[SEERS] = {-4, -3, -2, -1, 1, 2, 3, 4};
static const uint16_t code_steps[SEERS] = {
    27, 9, 3, 1, XH_SIDE_CODES, 3 * XH_SIDE_CODES, 9 * XH_SIDE_CODES, 27 * XH_SIDE_CODES};

static uint64_t scramble(uint64_t value) {
    value *= UINT64_C(0x9e3779b97f4a7c15);
    value = (value ^ value >> 31) * UINT64_C(0xd6e8feb86659fd93);
    return value ^ value >> 29;
}

static uint64_t stone_key(int point, int colour) {
    return scramble(2 * (uint64_t)point + (uint64_t)colour);
}

UNROLLED uint32_t shapes_at(const xh_board *board, int point) {
    return xh_line_at(board, point, 0) | xh_line_at(board, point, 1) << 8 |
           xh_line_at(board, point, 2) << 16 | xh_line_at(board, point, 3) << 24;
}

static inline void set_threat(xh_summary *now, xh_lines *lines, int point, int colour,
                              unsigned to) {
    unsigned from = lines->threats[colour];
    uint64_t flips = (from >= XH_THREAT_FOUR) != (to >= XH_THREAT_FOUR);
    lines->threats[colour] = (uint8_t)to;
    now->threat_counts[colour][from]--;
    now->threat_counts[colour][to]++;
    now->fours[colour].words[point >> 6] ^= flips << (point & 63);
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
        board->lines[point].codes[direction] = (uint16_t)code;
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

/* Adds a stone to the codes along one direction. Taken and outside points are updated too, which
 * is harmless and saves a branch. Returns a bit for each point whose threats may have changed: it
 * had one, or the stone's colour would now make at least an open three there. */
UNROLLED uint32_t add_to_line(xh_board *board, int point, int colour, int direction, bool exact) {
    const uint8_t *shapes = board->patterns->shapes;
    unsigned own_half = 15U << (4 * colour);
    unsigned open_three = (unsigned)XH_SHAPE_OPEN_THREE << (4 * colour);
    uint32_t hot = 0;
    for (int i = SEERS - 1; i >= 0; i--) {
        xh_lines *lines = &board->lines[point] - distances[i] * xh_step(direction);
        unsigned code = lines->codes[direction] + code_steps[i] * (1U + (unsigned)colour);
        lines->codes[direction] = (uint16_t)code;
        unsigned shape = shapes[code + (exact ? lines->far_codes[direction] * XH_LINE_CODES : 0U)];
        uint16_t threats;
        memcpy(&threats, lines->threats, sizeof threats);
        hot = 2 * hot + (((shape & own_half) | (unsigned)threats << 8) >= open_three);
    }
    return hot << (SEERS * direction);
}

UNROLLED uint32_t add_to_lines(xh_board *board, int point, int colour, bool exact) {
    return add_to_line(board, point, colour, 0, exact) |
           add_to_line(board, point, colour, 1, exact) |
           add_to_line(board, point, colour, 2, exact) |
           add_to_line(board, point, colour, 3, exact);
}

UNROLLED void take_from_line(xh_board *board, int point, int colour, int direction) {
    for (int i = 0; i < SEERS; i++) {
        xh_lines *lines = &board->lines[point] - distances[i] * xh_step(direction);
        lines->codes[direction] =
            (uint16_t)(lines->codes[direction] - code_steps[i] * (1 + colour));
    }
}

static inline void rejudge(xh_board *board, xh_summary *now, xh_threat_log *log, int point) {
    const xh_patterns *patterns = board->patterns;
    xh_lines *lines = &board->lines[point];
    uint32_t shapes = board->contents[point] == XH_VACANT ? UINT32_MAX : 0;
    shapes &= shapes_at(board, point);
    log->entries[log->count].point = (uint16_t)point;
    memcpy(log->entries[log->count++].threats, lines->threats, sizeof lines->threats);
    set_threat(now, lines, point, XH_BLACK,
               patterns->threats[XH_BLACK][xh_crossing(shapes, XH_BLACK)]);
    set_threat(now, lines, point, XH_WHITE,
               patterns->threats[XH_WHITE][xh_crossing(shapes, XH_WHITE)]);
}

/* `digit` is 1 or 2 to add a stone, and its negative to take it away. */
static void add_to_far_codes(xh_board *board, int point, int digit) {
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        uint8_t *after = &board->lines[point + 5 * xh_step(direction)].far_codes[direction];
        uint8_t *before = &board->lines[point - 5 * xh_step(direction)].far_codes[direction];
        *after = (uint8_t)(*after + FAR_BEHIND * digit);
        *before = (uint8_t)(*before + FAR_AHEAD * digit);
    }
}

/* A fifth cell can only spoil a line, so it matters only to a point that has a threat. */
static void rejudge_far_points(xh_board *board, xh_summary *now, xh_threat_log *log, int point) {
    for (int i = 0; i < 2 * XH_DIRECTIONS; i++) {
        int other = point + (i % 2 ? 5 : -5) * xh_step(i / 2);
        if (board->lines[other].threats[XH_BLACK] | board->lines[other].threats[XH_WHITE]) {
            rejudge(board, now, log, other);
        }
    }
}

static xh_summary *push_summary(xh_board *board, int point, int colour) {
    const xh_summary *was = &board->summaries[board->depth];
    xh_summary *now = &board->summaries[++board->depth];
    now->key = was->key ^ stone_key(point, colour);
    now->turn = !colour;
    now->before_last = was->last;
    now->last = point;
    memcpy(now->threat_counts, was->threat_counts, sizeof now->threat_counts);
    now->fours[XH_BLACK] = was->fours[XH_BLACK];
    now->fours[XH_WHITE] = was->fours[XH_WHITE];
    return now;
}

void xh_board_place(xh_board *board, int point, int colour) {
    xh_summary *now = push_summary(board, point, colour);
    xh_threat_log *log = &board->logs[board->depth];
    bool exact = board->patterns->rule != XH_FREESTYLE;
    uint32_t hot = exact ? add_to_lines(board, point, colour, true)
                         : add_to_lines(board, point, colour, false);
    board->contents[point] = (uint8_t)colour;
    board->stone_rows[point >> 5] ^= 1U << (point & 31);
    board->stone_count++;
    log->count = 0;
    rejudge(board, now, log, point);
    for (; hot; hot &= hot - 1) {
        unsigned seer = (unsigned)xh_lowest_bit(hot);
        rejudge(board, now, log, point - distances[seer % SEERS] * xh_step((int)(seer / SEERS)));
    }
    if (exact) {
        add_to_far_codes(board, point, 1 + colour);
        rejudge_far_points(board, now, log, point);
    }
}

void xh_board_undo(xh_board *board) {
    int point = xh_board_now(board)->last;
    int colour = board->contents[point];
    const xh_threat_log *log = &board->logs[board->depth--];
    take_from_line(board, point, colour, 0);
    take_from_line(board, point, colour, 1);
    take_from_line(board, point, colour, 2);
    take_from_line(board, point, colour, 3);
    if (board->patterns->rule != XH_FREESTYLE) {
        add_to_far_codes(board, point, -1 - colour);
    }
    for (int i = log->count - 1; i >= 0; i--) {
        memcpy(board->lines[log->entries[i].point].threats, log->entries[i].threats, 2);
    }
    board->contents[point] = XH_VACANT;
    board->stone_rows[point >> 5] ^= 1U << (point & 31);
    board->stone_count--;
}

/* Writes every point and keeps the vacant ones, as a branch on that cannot be predicted. */
UNROLLED xh_change *list_line_changes(const xh_board *board, int point, int colour, int direction,
                                      xh_change *next) {
    for (int i = 0; i < SEERS; i++) {
        int other = point - distances[i] * xh_step(direction);
        uint16_t code = board->lines[other].codes[direction];
        *next = (xh_change){(uint16_t)other, (uint16_t)direction,
                            (uint16_t)(code - code_steps[i] * (1 + colour)), code};
        next += board->contents[other] == XH_VACANT;
    }
    return next;
}

int xh_board_changes(const xh_board *board, xh_change changes[XH_MAX_CHANGES]) {
    int point = xh_board_now(board)->last;
    int colour = board->contents[point];
    xh_change *next = list_line_changes(board, point, colour, 0, changes);
    next = list_line_changes(board, point, colour, 1, next);
    next = list_line_changes(board, point, colour, 2, next);
    return (int)(list_line_changes(board, point, colour, 3, next) - changes);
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
    int added = code_steps[distance < 0 ? distance + 4 : distance + 3] * (2 - colour);
    int code = lines->far_codes[direction] * XH_LINE_CODES + lines->codes[direction] + added;
    uint32_t shapes = (shapes_at(board, point) & ~(0xffU << (8 * direction))) |
                      (uint32_t)board->patterns->shapes[code] << (8 * direction);
    return (xh_threat)board->patterns->threats[colour][xh_crossing(shapes, colour)];
}
