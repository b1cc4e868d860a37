#include "games/gomoku/ai/glance.h"

#include "base/bits.h"
#include "base/random.h"

enum { JITTER = 14, CERTAIN = 1 << 20 };

typedef struct {
    const xh_board *board;
    int carelessness;
    uint64_t seed;
} look;

static int run_from(const xh_board *board, int point, int step, int colour) {
    int run = 0;
    while (board->contents[point + (run + 1) * step] == colour) {
        run++;
    }
    return run;
}

/* One roll serves a whole line of the board, so a row is not missed at one end and seen at the
 * other. */
static int roll_for_line(const look *l, int point, int direction, int colour) {
    xh_spot spot = xh_spot_of(point);
    const int lines[XH_DIRECTIONS] = {spot.y, spot.x, spot.x - spot.y + XH_STRIDE, spot.x + spot.y};
    int line = (lines[direction] * XH_DIRECTIONS + direction) * 2 + colour;
    xh_random random = {l->seed + (uint64_t)line};
    return xh_random_below(&random, 100);
}

static bool overlooks(const look *l, int point, int direction, int colour, xh_shape shape) {
    int step = xh_step(direction);
    int run =
        xh_max(run_from(l->board, point, step, colour), run_from(l->board, point, -step, colour));
    int stones = shape == XH_SHAPE_FIVE ? 4 : shape >= XH_SHAPE_FOUR ? 3 : 2;
    int quarters = 4 + (direction >= 2 ? 3 : 0) + (run < stones ? 3 : 0);
    int chance = l->carelessness * quarters / (shape == XH_SHAPE_FIVE ? 12 : 4);
    return roll_for_line(l, point, direction, colour) < chance;
}

static int worth_seen(const look *l, int point, int colour) {
    int worth = 0;
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        xh_shape shape = xh_board_shape(l->board, point, direction, colour);
        if (shape >= XH_SHAPE_OPEN_THREE && overlooks(l, point, direction, colour, shape)) {
            shape = XH_SHAPE_OPEN_ONE;
        }
        worth += xh_shape_worth(shape) * (shape == XH_SHAPE_FIVE ? 10 : 1);
    }
    return worth;
}

/* Beginners like to play right beside other stones. */
static int neighbours(const xh_board *board, int point) {
    int count = 0;
    for (int direction = 0; direction < XH_DIRECTIONS; direction++) {
        count += board->contents[point + xh_step(direction)] < XH_VACANT;
        count += board->contents[point - xh_step(direction)] < XH_VACANT;
    }
    return count;
}

static int appeal(const look *l, int point) {
    int me = xh_board_turn(l->board);
    if (xh_board_threat(l->board, point, me) == XH_THREAT_FIVE) {
        return CERTAIN;
    }
    return 5 * worth_seen(l, point, me) + 4 * worth_seen(l, point, !me) +
           (neighbours(l->board, point) ? JITTER : 0);
}

xh_answer xh_glance(xh_board *board, int carelessness, uint64_t seed) {
    xh_random random = xh_random_stream(seed, 0);
    look l = {board, carelessness, xh_random_next(&random)};
    xh_point_list moves;
    xh_list_nearby(board, &moves);
    xh_answer answer = {.found = false};
    int best = -1;
    for (int i = 0; i < moves.count; i++) {
        int value = appeal(&l, moves.points[i]) + xh_random_below(&random, JITTER);
        if (value > best && !xh_is_forbidden(board, moves.points[i])) {
            best = value;
            answer = (xh_answer){.found = true, .move = xh_spot_of(moves.points[i])};
        }
    }
    return answer;
}
