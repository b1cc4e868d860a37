#include "games/gomoku/engine/patterns.h"

#include <string.h>

enum { REACH = 5, VIEWS = 2 << REACH, UNKNOWN = 0xff };

/* Finds shapes for one colour. A view is as in xh_side_seen_by, but of up to five cells. */
typedef struct {
    bool exact, fouls;
    uint8_t known[VIEWS][VIEWS];
} classifier;

static int view_length(int view) {
    int length = 0;
    while (view >> (length + 1)) {
        length++;
    }
    return length;
}

/* The stones next to the centre without a gap. */
static int view_run(int view) {
    int run = 0;
    while (view > 1 && (view & 1)) {
        view >>= 1;
        run++;
    }
    return run;
}

static xh_shape classify(classifier *c, int ahead, int behind);

/* Counts the shapes that one more stone would make, and for each five the length of its run. */
static void count_next_shapes(classifier *c, int side, int other, int *counts, int *five_runs) {
    int length = view_length(side);
    for (int i = 0; i < length && i < REACH - 1; i++) {
        if (!(side >> i & 1)) {
            xh_shape next = classify(c, side | 1 << i, other);
            counts[next]++;
            *five_runs += next == XH_SHAPE_FIVE ? i + 1 : 0;
        }
    }
}

static xh_shape shape_before(const int *next) {
    int open_threes = next[XH_SHAPE_OPEN_THREE] + next[XH_SHAPE_WIDE_THREE];
    if (next[XH_SHAPE_OPEN_FOUR]) {
        return next[XH_SHAPE_OPEN_FOUR] > 1 ? XH_SHAPE_WIDE_THREE : XH_SHAPE_OPEN_THREE;
    }
    if (next[XH_SHAPE_FOUR]) {
        return XH_SHAPE_THREE;
    }
    if (open_threes) {
        return open_threes > 2 ? XH_SHAPE_WIDE_TWO : XH_SHAPE_OPEN_TWO;
    }
    if (next[XH_SHAPE_THREE]) {
        return XH_SHAPE_TWO;
    }
    if (next[XH_SHAPE_OPEN_TWO] + next[XH_SHAPE_WIDE_TWO]) {
        return XH_SHAPE_OPEN_ONE;
    }
    return next[XH_SHAPE_TWO] ? XH_SHAPE_ONE : XH_SHAPE_DEAD;
}

static xh_shape work_out(classifier *c, int ahead, int behind) {
    int run = view_run(ahead) + 1 + view_run(behind);
    if (run > 5 && c->exact) {
        return c->fouls ? XH_SHAPE_FOUL : XH_SHAPE_DEAD;
    }
    if (run >= 5) {
        return XH_SHAPE_FIVE;
    }
    int next[XH_SHAPES] = {0};
    int five_distance = 0;
    count_next_shapes(c, ahead, behind, next, &five_distance);
    count_next_shapes(c, behind, ahead, next, &five_distance);
    if (next[XH_SHAPE_FIVE] > 1) {
        bool straight = five_distance == 5;
        return c->fouls && !straight ? XH_SHAPE_FOUL : XH_SHAPE_OPEN_FOUR;
    }
    return next[XH_SHAPE_FIVE] ? XH_SHAPE_FOUR : shape_before(next);
}

static xh_shape classify(classifier *c, int ahead, int behind) {
    if (c->known[ahead][behind] == UNKNOWN) {
        c->known[ahead][behind] = (uint8_t)work_out(c, ahead, behind);
    }
    return (xh_shape)c->known[ahead][behind];
}

int xh_empty_side(int room) {
    static const int offsets[] = {0, 1, 4, 13, 40};
    return offsets[room < 4 ? room : 4];
}

int xh_side_seen_by(int side, int colour) {
    int room = 4;
    while (side < xh_empty_side(room)) {
        room--;
    }
    int digits = side - xh_empty_side(room);
    int stones = 0;
    int length = 0;
    for (; length < room && digits % 3 != 2 - colour; length++, digits /= 3) {
        stones |= (digits % 3 != 0) << length;
    }
    return 1 << length | stones;
}

/* The fifth cell counts only if it holds the colour's own stone and can be reached. */
static int with_far_cell(int view, int digit, int colour) {
    return digit == 1 + colour && view >= 16 ? view | 32 : view;
}

static int far_code_count(xh_gomoku_rule rule) {
    return rule == XH_FREESTYLE ? 1 : XH_FAR_CODES;
}

static void add_shapes(xh_gomoku_rule rule, int colour, uint8_t *shapes) {
    classifier c;
    c.fouls = rule == XH_RENJU && colour == XH_BLACK;
    c.exact = c.fouls || rule == XH_STANDARD;
    memset(c.known, UNKNOWN, sizeof c.known);
    int views[XH_SIDE_CODES];
    for (int side = 0; side < XH_SIDE_CODES; side++) {
        views[side] = xh_side_seen_by(side, colour);
    }
    for (int i = 0; i < far_code_count(rule) * XH_LINE_CODES; i++) {
        int beyond = i / XH_LINE_CODES;
        int code = i % XH_LINE_CODES;
        int ahead = with_far_cell(views[code / XH_SIDE_CODES], beyond / 3, colour);
        int behind = with_far_cell(views[code % XH_SIDE_CODES], beyond % 3, colour);
        shapes[i] |= (uint8_t)(classify(&c, ahead, behind) << (4 * colour));
    }
}

void xh_line_shapes(xh_gomoku_rule rule, uint8_t *shapes) {
    memset(shapes, 0, (size_t)far_code_count(rule) * XH_LINE_CODES);
    add_shapes(rule, XH_BLACK, shapes);
    add_shapes(rule, XH_WHITE, shapes);
}

/* The digits of a census. */
enum { BUILDERS = 1, THREES = 5, FOURS = 25, OPEN_FOURS = 125, FOULS = 625, FIVES = 3125 };

static uint32_t census_term(xh_shape shape) {
    static const uint16_t terms[16] = {
        [XH_SHAPE_TWO] = BUILDERS,      [XH_SHAPE_OPEN_TWO] = BUILDERS,
        [XH_SHAPE_WIDE_TWO] = BUILDERS, [XH_SHAPE_THREE] = BUILDERS,
        [XH_SHAPE_OPEN_THREE] = THREES, [XH_SHAPE_WIDE_THREE] = THREES,
        [XH_SHAPE_FOUR] = FOURS,        [XH_SHAPE_OPEN_FOUR] = OPEN_FOURS,
        [XH_SHAPE_FIVE] = FIVES,        [XH_SHAPE_FOUL] = FOULS,
    };
    return terms[shape];
}

static xh_threat threat_of(int census, bool fouls) {
    int open_fours = census / OPEN_FOURS % 5;
    int fours = census / FOURS % 5 + open_fours;
    int threes = census / THREES % 5;
    if (census >= FIVES) {
        return XH_THREAT_FIVE;
    }
    if (fouls && (census >= FOULS || fours > 1)) {
        return XH_THREAT_FOUL;
    }
    if (!fours) {
        return threes > 1 ? XH_THREAT_DOUBLE_THREE : XH_THREAT_NONE;
    }
    if (fouls && threes > 1) {
        return XH_THREAT_FOUR_AND_MORE; /* it may be forbidden, so it proves nothing */
    }
    if (fours > 1 || open_fours) {
        return XH_THREAT_WINNING_FOUR;
    }
    if (threes) {
        return XH_THREAT_FOUR_THREE;
    }
    return census == FOURS ? XH_THREAT_FOUR : XH_THREAT_FOUR_AND_MORE;
}

int xh_shape_worth(xh_shape shape) {
    static const int worth[XH_SHAPES] = {0, 0, 1, 2, 6, 8, 9, 22, 28, 26, 70, 150, 0};
    return worth[shape];
}

/* Lines that cross are worth more than their sum, so each pair adds a product. */
static void add_crossing(xh_patterns *patterns, int number) {
    unsigned crossing = 0;
    int sum = 0;
    int products = 0;
    for (int line = 0; line < 4; line++, number /= XH_SHAPES) {
        xh_shape shape = (xh_shape)(number % XH_SHAPES);
        crossing = crossing << 4 | (unsigned)shape;
        products += sum * xh_shape_worth(shape);
        sum += xh_shape_worth(shape);
    }
    patterns->worth[crossing] = (uint16_t)(sum + products / 10);
}

void xh_patterns_init(xh_patterns *patterns, xh_gomoku_rule rule) {
    memset(patterns, 0, sizeof *patterns);
    patterns->rule = rule;
    xh_line_shapes(rule, patterns->shapes);
    for (uint32_t entry = 0; entry < 256; entry++) {
        patterns->census_terms[entry] = census_term(xh_shape_for(entry, XH_BLACK)) |
                                        census_term(xh_shape_for(entry, XH_WHITE)) << 16;
    }
    for (int census = 0; census < XH_CENSUSES; census++) {
        patterns->threats[XH_BLACK][census] = (uint8_t)threat_of(census, rule == XH_RENJU);
        patterns->threats[XH_WHITE][census] = (uint8_t)threat_of(census, false);
    }
    for (int number = 0; number < XH_SHAPES * XH_SHAPES * XH_SHAPES * XH_SHAPES; number++) {
        add_crossing(patterns, number);
    }
}
