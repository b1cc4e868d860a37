/* The incremental board against the plain rules, and the network's kernels against each other. */
#include "test_gomoku_engine_support.h"

#include "base/pages.h"
#include "games/gomoku/engine/evaluator.h"
#include "games/gomoku/engine/kernels.h"
#include "games/gomoku/rules/renju.h"

typedef struct {
    xh_patterns patterns;
    xh_board board;
    xh_grid grid;
    xh_random random;
    int fives, fours, fouls, double_threes, defences; /* how many were met */
} pair;

static xh_cell cell_of(int point) {
    return xh_cell_at(xh_spot_of(point).x, xh_spot_of(point).y);
}

static bool wins_along(const xh_grid *grid, xh_cell cell, int direction, int colour) {
    xh_grid_point own = xh_grid_colour(colour);
    return xh_grid_wins(grid, own, xh_grid_run_through(grid, cell, direction, own).length);
}

/* The cells that would make a five through `cell`, if `colour` first played there. */
static int plain_ways_to_five(xh_grid *grid, xh_cell cell, int colour) {
    int ways = 0;
    for (int i = 0; i < 4 * 9; i++) {
        xh_cell other = xh_grid_step(cell, i / 9, i % 9 - 4);
        if (i % 9 != 4 && xh_grid_at(grid, other) == XH_GRID_EMPTY) {
            xh_grid_place(grid, other, xh_grid_colour(colour));
            ways += wins_along(grid, cell, i / 9, colour);
            xh_grid_lift(grid, other);
        }
    }
    return ways;
}

static void check_threat(pair *p, int point, int colour) {
    xh_threat threat = xh_board_threat(&p->board, point, colour);
    bool five = false;
    for (int direction = 0; direction < 4; direction++) {
        five = five || wins_along(&p->grid, cell_of(point), direction, colour);
    }
    assert_int_equal(threat == XH_THREAT_FIVE, five);
    p->fives += five;
    bool restricted = p->patterns.rule == XH_RENJU && colour == XH_BLACK;
    if (restricted) {
        xh_gomoku_foul foul = xh_grid_foul(&p->grid, cell_of(point));
        assert_int_equal(xh_is_foul(&p->board, point), foul != XH_NO_FOUL);
        p->fouls += foul != XH_NO_FOUL;
        p->double_threes += foul == XH_DOUBLE_THREE;
    }
    if (!five && threat != XH_THREAT_FOUL) {
        int ways = plain_ways_to_five(&p->grid, cell_of(point), colour);
        assert_int_equal(threat >= XH_THREAT_FOUR, ways > 0);
        assert_true(threat == XH_THREAT_WINNING_FOUR ? ways > 1 : ways < 2 || restricted);
        p->fours += ways > 0;
    }
}

static void check_colour(pair *p, int colour) {
    int counts[XH_THREATS] = {0};
    int listed = 0;
    xh_point_list fours;
    xh_list_fours(&p->board, colour, &fours);
    for (int point = 0; point < XH_POINTS; point++) {
        if (p->board.contents[point] == XH_VACANT) {
            check_threat(p, point, colour);
            counts[xh_board_threat(&p->board, point, colour)]++;
            if (xh_board_threat(&p->board, point, colour) >= XH_THREAT_FOUR) {
                assert_int_equal(fours.points[listed++], point);
            }
        }
    }
    assert_int_equal(listed, fours.count);
    for (int threat = 1; threat < XH_THREATS; threat++) {
        assert_int_equal(xh_board_count(&p->board, colour, (xh_threat)threat), counts[threat]);
    }
}

/* Every move that is left out of the defences must let the winning four come. */
static void check_defences(pair *p) {
    xh_board *board = &p->board;
    int me = xh_board_turn(board);
    if (!xh_board_count(board, !me, XH_THREAT_WINNING_FOUR) ||
        xh_board_count(board, !me, XH_THREAT_FIVE)) {
        return;
    }
    xh_point_list moves;
    xh_list_moves(board, &moves);
    for (int point = 0, next = 0; point < XH_POINTS; point++) {
        if (next < moves.count && moves.points[next] == point) {
            next++;
        } else if (board->contents[point] == XH_VACANT) {
            assert_true(xh_board_threat(board, point, me) < XH_THREAT_FOUR);
            xh_board_play(board, point);
            assert_true(xh_board_count(board, !me, XH_THREAT_WINNING_FOUR) > 0);
            xh_board_undo(board);
        }
    }
    p->defences++;
}

static int random_vacant_point(const xh_board *board, xh_random *random) {
    for (;;) {
        int point = xh_random_below(random, XH_POINTS);
        if (board->contents[point] == XH_VACANT) {
            return point;
        }
    }
}

/* Black gets most of the stones and keeps them close, so that fouls are common. */
static void move_or_undo(pair *p) {
    if (p->board.depth > 0 && xh_random_below(&p->random, 5) == 0) {
        xh_grid_lift(&p->grid, cell_of(xh_board_now(&p->board)->last));
        xh_board_undo(&p->board);
        return;
    }
    int colour = xh_random_below(&p->random, 3) == 0;
    int point = random_vacant_point(&p->board, &p->random);
    int beside = xh_board_now(&p->board)->last +
                 xh_step(xh_random_below(&p->random, 4)) * (xh_random_below(&p->random, 5) - 2);
    point = beside > 0 && p->board.contents[beside] == XH_VACANT ? beside : point;
    xh_grid_place(&p->grid, cell_of(point), xh_grid_colour(colour));
    xh_board_place(&p->board, point, colour);
}

static void random_game(pair *p, int size) {
    xh_gomoku_view *view = xh_allocate(1, sizeof *view);
    view->rule = p->patterns.rule;
    view->size = size;
    xh_grid_load(&p->grid, view);
    free(view);
    xh_board_init(&p->board, &p->patterns, size, size);
    for (int step = 0; step < 70 && p->board.stone_count < size * size; step++) {
        move_or_undo(p);
        check_colour(p, XH_BLACK);
        check_colour(p, XH_WHITE);
        check_defences(p);
    }
}

static void the_board_agrees_with_the_plain_rules_after_every_move_and_undo(void **state) {
    (void)state;
    static const int sizes[] = {5, 7, 8, 9, 9, 10, 15, 22};
    for (int rule = XH_FREESTYLE; rule <= XH_RENJU; rule++) {
        pair *p = xh_allocate(1, sizeof *p);
        p->random = xh_random_stream(1, (uint64_t)rule);
        xh_patterns_init(&p->patterns, (xh_gomoku_rule)rule);
        for (int i = 0; i < XH_COUNT(sizes); i++) {
            random_game(p, sizes[i]);
        }
        assert_true(p->fives > 50 && p->fours > 500 && p->defences > 10);
        assert_true(rule != XH_RENJU || (p->fouls > 100 && p->double_threes > 20));
        free(p);
    }
}

typedef struct {
    xh_board board;
    xh_evaluator evaluator;
    int score;
    xh_point_set promising;
    int32_t ratings[XH_MAX_AREA];
} reading;

static reading *read_position(const xh_network *network, const xh_patterns *patterns,
                              const xh_position *position) {
    reading *r = xh_pages_take(sizeof *r);
    xh_point_list moves;
    xh_evaluator_set(&r->evaluator, network, &r->board, patterns, position);
    r->score = xh_evaluator_score(&r->evaluator, &r->board);
    r->promising = xh_evaluator_promising(&r->evaluator, &r->board);
    xh_list_set(&r->board, &r->promising, &moves);
    for (int i = 0; i < moves.count; i++) {
        assert_int_equal(r->board.contents[moves.points[i]], XH_VACANT);
    }
    xh_list_nearby(&r->board, &moves);
    xh_evaluator_rate(&r->evaluator, &r->board, &moves, r->ratings);
    return r;
}

static xh_position scattered(xh_random *random, int stones) {
    xh_position position = {.width = 13, .height = 22, .rule = XH_STANDARD};
    while (position.count < stones) {
        xh_spot spot = {xh_random_below(random, 13), xh_random_below(random, 22)};
        if (xh_position_is_free(&position, spot)) {
            xh_position_add(&position, spot, position.turn);
        }
    }
    return position;
}

/* The last two moves stay last, as move ratings depend on them. */
static xh_position in_another_order(xh_position position) {
    for (int i = 0, j = position.count - 3; i < j; i++, j--) {
        xh_stone stone = position.stones[i];
        position.stones[i] = position.stones[j];
        position.stones[j] = stone;
    }
    return position;
}

static void compare_readings(const xh_network *one, const xh_network *other) {
    xh_random random = xh_random_stream(2, 0);
    xh_patterns *patterns = xh_allocate(1, sizeof *patterns);
    xh_patterns_init(patterns, XH_STANDARD);
    int scored = 0;
    for (int stones = 5; stones < 200; stones += 13) {
        xh_position position = scattered(&random, stones);
        xh_position reordered = in_another_order(position);
        reading *a = read_position(one, patterns, &position);
        reading *b = read_position(other, patterns, &reordered);
        assert_int_equal(a->score, b->score);
        assert_int_equal(xh_evaluator_doubt(&a->evaluator, &a->board),
                         xh_evaluator_doubt(&b->evaluator, &b->board));
        assert_memory_equal(&a->promising, &b->promising, sizeof a->promising);
        assert_memory_equal(a->ratings, b->ratings, sizeof a->ratings);
        assert_true(xh_board_key(&a->board) == xh_board_key(&b->board));
        scored += a->score != 0 && a->ratings[0] != a->ratings[1];
        xh_pages_return(a, sizeof *a);
        xh_pages_return(b, sizeof *b);
    }
    assert_true(scored > 5);
    free(patterns);
}

static void compare_kernels(const int16_t *weights) {
    xh_network *portable = xh_network_create(weights, xh_portable_kernels());
    xh_network *fastest = xh_network_create(weights, xh_fastest_kernels());
    compare_readings(portable, fastest);
    xh_network_destroy(portable);
    xh_network_destroy(fastest);
}

static void evaluations_depend_on_neither_move_order_nor_kernels(void **state) {
    (void)state;
    compare_readings(NULL, NULL);
    for (xh_gomoku_rule rule = XH_FREESTYLE; rule <= XH_RENJU; rule++) {
        const int16_t *numbers = xh_built_in_weights(rule);
        assert_int_equal(numbers[0], XH_NETWORK_FORMAT);
        assert_int_equal(numbers[1], XH_CHANNELS);
        compare_kernels(numbers + 2);
    }
}

static void kernels_agree_even_when_sums_overflow(void **state) {
    (void)state;
    xh_random random = xh_random_stream(3, 0);
    int16_t *weights = xh_allocate(XH_WEIGHT_COUNT, sizeof *weights);
    for (int i = 0; i < XH_WEIGHT_COUNT; i++) {
        weights[i] = (int16_t)(xh_random_below(&random, 65536) + INT16_MIN);
    }
    compare_kernels(weights);
    free(weights);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_agrees_with_the_plain_rules_after_every_move_and_undo),
        cmocka_unit_test(evaluations_depend_on_neither_move_order_nor_kernels),
        cmocka_unit_test(kernels_agree_even_when_sums_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
