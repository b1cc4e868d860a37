/* The root of the search: its moves, iterative deepening, and when to stop. */
#include "games/gomoku/engine/searcher.h"

#include "base/bits.h"
#include "base/clock.h"
#include "base/random.h"
#include "games/gomoku/engine/fixed_point.h"
#include "games/gomoku/engine/pace.h"

#include <stdlib.h>
#include <string.h>

enum { ROOT_SURPRISE = 5 * XH_BIT };
enum { NODES_PER_CHECK = 256, MAX_DEPTH = 60, DEPTHS_AFTER_PROOF = 4 };

typedef struct {
    xh_choice choice;
    int loss; /* the score, once the move is proven to lose; else 0 */
    uint64_t nodes;
} root_move;

typedef struct {
    int count;
    root_move moves[XH_MAX_AREA]; /* the best so far comes first */
    int score;
    int move_depth; /* see xh_finding */
} root;

/* One look at the moves. */
typedef struct {
    int alpha, beta, plies;
    int best;
} pass;

/* Whether the search has run for that percentage of `ms`, unless `ms` is 0. */
static bool has_taken(const xh_searcher *searcher, int ms, int percent) {
    return ms && xh_clock_ns() - searcher->started_ns >= (int64_t)ms * percent * 10000;
}

void xh_check_limits(xh_searcher *searcher) {
    uint64_t limit = searcher->query->nodes ? searcher->query->nodes : UINT64_MAX;
    uint64_t next = searcher->nodes + NODES_PER_CHECK;
    searcher->next_check = next < limit ? next : limit;
    searcher->stopped = searcher->nodes >= limit || xh_stop_raised(searcher->query->stop) ||
                        xh_stop_raised(searcher->dismissed) ||
                        has_taken(searcher, searcher->query->time_ms, 100);
}

static bool is_excluded(const xh_query *query, int point) {
    for (int i = 0; i < query->excluded_count; i++) {
        if (xh_point_at(query->excluded[i]) == point) {
            return true;
        }
    }
    return false;
}

/* Drops the forbidden points, and those where `colour` has less than `threat`. */
static bool keep_playable(xh_board *board, xh_point_list *list, int colour, xh_threat threat) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        int point = list->points[i];
        if (xh_board_threat(board, point, colour) >= threat && !xh_is_forbidden(board, point)) {
            list->points[kept++] = (uint16_t)point;
        }
    }
    list->count = kept;
    return kept > 0;
}

static bool list_threats(xh_board *board, xh_point_list *list, int colour, xh_threat threat) {
    xh_list_fours(board, colour, list);
    return keep_playable(board, list, colour, threat);
}

static void list_vacant(const xh_board *board, xh_point_list *list) {
    list->count = 0;
    for (int point = 0; point < XH_POINTS; point++) {
        if (board->contents[point] == XH_VACANT) {
            list->points[list->count++] = (uint16_t)point;
        }
    }
}

/* Even in a lost position, the moves are those that put up a fight. */
static void list_root_moves(xh_board *board, xh_point_list *list) {
    int me = xh_board_turn(board);
    if (board->stone_count == 0) {
        list->count = 1;
        list->points[0] = (uint16_t)xh_point_at((xh_spot){board->width / 2, board->height / 2});
        return;
    }
    if (list_threats(board, list, me, XH_THREAT_FIVE) ||
        list_threats(board, list, !me, XH_THREAT_FIVE)) {
        return;
    }
    xh_list_moves(board, list);
    if (!keep_playable(board, list, me, XH_THREAT_NONE) &&
        !list_threats(board, list, !me, XH_THREAT_WINNING_FOUR)) {
        list_vacant(board, list);
        keep_playable(board, list, me, XH_THREAT_NONE);
    }
}

static void move_forward(root *r, int from, int to) {
    root_move move = r->moves[from];
    memmove(&r->moves[to + 1], &r->moves[to], (size_t)(from - to) * sizeof move);
    r->moves[to] = move;
}

/* Orders the moves by rating, and at random among equals. */
static void set_up(xh_searcher *searcher, root *r) {
    xh_random random = xh_random_stream(searcher->query->seed + (uint64_t)searcher->thread, 0);
    xh_move_queue *queue = &searcher->queues[0];
    xh_point_list list;
    list_root_moves(&searcher->board, &list);
    r->score = xh_evaluator_score(&searcher->evaluator, &searcher->board);
    xh_queue_fill(searcher, &list, queue);
    r->count = r->move_depth = 0;
    int equals = 0;
    for (xh_choice choice = xh_queue_take(searcher, queue); choice.point;
         choice = xh_queue_take(searcher, queue)) {
        if (!is_excluded(searcher->query, choice.point)) {
            bool tied = r->count && r->moves[r->count - 1].choice.surprise == choice.surprise;
            equals = tied ? equals + 1 : 0;
            r->moves[r->count] = (root_move){.choice = choice};
            move_forward(r, r->count, r->count - xh_random_below(&random, equals + 1));
            r->count++;
        }
    }
}

/* A threat is always tried: the ratings know little of positions that are won already. */
static bool is_unlikely(const xh_searcher *searcher, xh_choice choice, int plies) {
    const xh_board *board = &searcher->board;
    return choice.surprise > ROOT_SURPRISE + plies * searcher->tuning.root_surprise_per_ply &&
           xh_board_threat(board, choice.point, xh_board_turn(board)) == XH_THREAT_NONE;
}

/* The count, if the move is not among the root's. */
static int index_of(const root *r, int point) {
    int index = 0;
    while (index < r->count && r->moves[index].choice.point != point) {
        index++;
    }
    return index;
}

/* A move that beats the window's floor goes first even if time then runs out. Returns whether the
 * pass is finished. */
static bool try_move(xh_searcher *searcher, root *r, pass *p, int index, int order) {
    root_move *move = &r->moves[index];
    int floor = xh_max(p->alpha, p->best);
    xh_question q = {floor, p->beta, p->plies * XH_PLY,
                     .threatened = xh_is_threatened(&searcher->board)};
    uint64_t before = searcher->nodes;
    int score = xh_search_move(searcher, &q, move->choice, order);
    move->nodes += searcher->nodes - before;
    if (searcher->stopped) {
        return true;
    }
    move->loss = xh_is_loss(score) ? score : move->loss;
    score = move->loss ? move->loss : score;
    p->best = xh_max(p->best, score);
    if (score > floor) {
        r->score = xh_is_loss(score) ? r->score : score;
        r->move_depth = p->plies;
        move_forward(r, index, 0);
    }
    return p->best >= p->beta;
}

static int search_window(xh_searcher *searcher, root *r, int alpha, int beta, int plies) {
    pass p = {alpha, beta, plies, -XH_INFINITE};
    xh_put_off later = {0};
    bool finished = false;
    for (int i = 0, order = 0; i < r->count && !finished; i++) {
        const root_move *move = &r->moves[i];
        bool unlikely = i > 0 && !xh_is_loss(p.best) && is_unlikely(searcher, move->choice, plies);
        if (unlikely || (move->loss && !xh_is_loss(r->score))) {
            continue;
        }
        finished = !xh_puts_off(searcher, &later, move->choice, order, plies * XH_PLY) &&
                   try_move(searcher, r, &p, i, order);
        order++;
    }
    for (int i = 0; i < later.count && !finished; i++) {
        finished = try_move(searcher, r, &p, index_of(r, later.choices[i].point), later.orders[i]);
    }
    return p.best;
}

static void search_depth(xh_searcher *searcher, root *r, int plies) {
    int margin = xh_max(searcher->tuning.aspiration_window, 4);
    bool narrow = plies > 3 && !xh_is_proven(r->score);
    int alpha = narrow ? r->score - margin : -XH_INFINITE;
    int beta = narrow ? r->score + margin : XH_INFINITE;
    searcher->horizon = 2 * plies;
    if (xh_is_win(r->score)) {
        search_window(searcher, r, r->score, XH_INFINITE, plies); /* for a quicker one */
        return;
    }
    for (;; margin *= 2) {
        int score = search_window(searcher, r, alpha, beta, plies);
        if (searcher->stopped) {
            return;
        }
        if (score > alpha && score < beta) {
            r->score = score;
            return;
        }
        if (xh_is_loss(score)) {
            r->score = score; /* every move loses: find the longest fight */
        }
        if (score <= alpha) {
            alpha = score - margin < -XH_MAX_ESTIMATE ? -XH_INFINITE : score - margin;
        } else {
            beta = score + margin > XH_MAX_ESTIMATE ? XH_INFINITE : score + margin;
        }
    }
}

static int first_that_holds(const root *r) {
    for (int i = 0; i < r->count; i++) {
        if (!r->moves[i].loss) {
            return i;
        }
    }
    return 0;
}

/* Returns false if the move is not among the root's. */
static bool put_first(root *r, int point) {
    int index = index_of(r, point);
    if (index < r->count) {
        move_forward(r, index, 0);
    }
    return index < r->count;
}

/* Starts from what earlier searches found, so that a win once proven is not traded for a slower one
 * that happens to be proven first. Returns the depth that need not be searched again. */
static int resume(const xh_searcher *searcher, root *r) {
    const xh_query *query = searcher->query;
    if (query->known_depth && put_first(r, xh_point_at(query->known_move))) {
        r->score = query->known_score;
        return query->known_depth;
    }
    xh_entry entry = xh_table_find(searcher->table, xh_board_key(&searcher->board), 0);
    if (put_first(r, entry.move) && (entry.bound & XH_AT_LEAST) && xh_is_win(entry.score)) {
        r->score = entry.score;
    }
    return 0;
}

/* Whether a game's clock is better kept for later moves than spent on another depth. */
static bool should_save_time(const xh_searcher *searcher, const root *r, xh_pace *pace) {
    int holding = 0;
    for (int i = 0; i < r->count; i++) {
        holding += !r->moves[i].loss;
    }
    int effort = (int)(100 * r->moves[0].nodes / (searcher->nodes + 1));
    xh_depth_result result = {r->moves[0].choice.point, r->score, effort};
    int allowance = holding == 1 ? 0 : xh_pace_allowance(pace, result);
    return has_taken(searcher, searcher->query->usual_ms, allowance);
}

static int deepen(xh_searcher *searcher, root *r) {
    int last = searcher->query->depth ? xh_min(searcher->query->depth, MAX_DEPTH) : MAX_DEPTH;
    int plies = resume(searcher, r);
    xh_pace pace = {0};
    while (plies < last) {
        xh_team *team = searcher->team;
        int next =
            xh_min(team ? xh_team_next_depth(team, searcher->thread, plies) : plies + 1, last);
        search_depth(searcher, r, next);
        if (searcher->stopped) {
            break;
        }
        plies = next;
        if (xh_is_proven(r->score)) {
            last = xh_min(last, xh_min(plies + DEPTHS_AFTER_PROOF, xh_plies_to_five(r->score)));
        }
        if (searcher->thread == 0 && should_save_time(searcher, r, &pace)) {
            break;
        }
    }
    return plies;
}

xh_finding xh_search_root(xh_searcher *searcher) {
    searcher->nodes = searcher->next_check = 0;
    searcher->stopped = false;
    memset(searcher->killers, 0, sizeof searcher->killers);
    root r;
    set_up(searcher, &r);
    if (r.count == 0) {
        return (xh_finding){.answer.found = false};
    }
    int plies = 0;
    if (xh_certain_result(&searcher->board) == 1) {
        r.score = xh_score_of_result(1, 0);
    } else if (r.count > 1 || searcher->query->needs_score) {
        plies = deepen(searcher, &r);
    }
    const root_move *best = &r.moves[first_that_holds(&r)];
    return (xh_finding){{true, xh_spot_of(best->choice.point), r.score, plies, searcher->nodes},
                        r.moves[0].loss ? 0 : r.move_depth};
}
