/* Principal-variation search. Nothing is pruned until some move is known not to lose, so a proven
 * score holds against every nearby defence. */
#include "games/gomoku/engine/searcher.h"

#include "base/bits.h"
#include "base/random.h"
#include "games/gomoku/engine/fixed_point.h"

enum { MAX_FAILED = 16, MAX_GLOOM = 200 };

typedef struct {
    int alpha, beta, depth;
    bool expects_cut;
    xh_entry entry;
    int estimate;
    int best, best_move, tried;
    uint16_t failed[MAX_FAILED];
} node;

static int search(xh_searcher *searcher, int alpha, int beta, int depth, bool expects_cut);

static bool is_pv(const node *n) {
    return n->beta - n->alpha > 1;
}

static bool is_proof(const xh_entry *entry) {
    return ((entry->bound & XH_AT_LEAST) && xh_is_win(entry->score)) ||
           ((entry->bound & XH_AT_MOST) && xh_is_loss(entry->score));
}

static bool entry_settles(const node *n) {
    const xh_entry *entry = &n->entry;
    bool high = (entry->bound & XH_AT_LEAST) && entry->score >= n->beta;
    bool low = (entry->bound & XH_AT_MOST) && entry->score <= n->alpha;
    bool deep = entry->depth >= n->depth;
    return is_proof(entry) ? deep || high || low : deep && (high || low) && !is_pv(n);
}

static int move_cost(const xh_searcher *searcher, int point) {
    const xh_board *board = &searcher->board;
    int me = xh_board_turn(board);
    if (xh_board_threat(board, point, me) >= XH_THREAT_FOUR) {
        return xh_max(searcher->tuning.four_cost, 1);
    }
    bool defends = xh_board_count(board, !me, XH_THREAT_WINNING_FOUR);
    return defends ? xh_max(searcher->tuning.defence_cost, 1) : XH_PLY;
}

static int reduction(const xh_tuning *tuning, int surprise, int order, int depth) {
    int lateness = xh_log2((uint32_t)order + 1) * xh_log2((uint32_t)depth / XH_PLY + 1) / XH_BIT;
    return (tuning->reduction_per_bit * surprise + tuning->reduction_by_order * lateness) / XH_BIT -
           tuning->reduction_offset;
}

int xh_search_move(xh_searcher *searcher, xh_choice choice, int order, int alpha, int beta,
                   int depth, bool expects_cut) {
    const xh_tuning *tuning = &searcher->tuning;
    xh_board *board = &searcher->board;
    bool pv = beta - alpha > 1;
    int left = depth - move_cost(searcher, choice.point);
    xh_table_prefetch(searcher->table, xh_board_key_after(board, choice.point));
    xh_board_play(board, choice.point);
    int score = alpha + 1;
    if (order > 0 && left > 0) {
        int cut = reduction(tuning, choice.surprise, order, depth) +
                  (pv ? 0 : tuning->reduction_off_pv) +
                  (expects_cut ? tuning->reduction_at_cut : 0);
        if (cut >= XH_PLY / 2) {
            score = -search(searcher, -alpha - 1, -alpha, left - cut, true);
        }
    }
    if (score > alpha && (order > 0 || !pv)) {
        score = -search(searcher, -alpha - 1, -alpha, left, !expects_cut);
    }
    if (pv && score > alpha && (order == 0 || score < beta)) {
        score = -search(searcher, -beta, -alpha, left, false);
    }
    xh_board_undo(board);
    return score;
}

/* Returns whether the node is finished. */
static bool try_move(xh_searcher *searcher, node *n, xh_choice choice, int extension) {
    int alpha = xh_max(n->alpha, n->best);
    int score = xh_search_move(searcher, choice, n->tried, alpha, n->beta, n->depth + extension,
                               n->expects_cut);
    if (searcher->stopped) {
        return true;
    }
    n->best = xh_max(n->best, score);
    n->best_move = score > alpha ? choice.point : n->best_move;
    if (score >= n->beta) {
        xh_note_cutoff(searcher, n->depth, choice.point, n->failed, xh_min(n->tried, MAX_FAILED));
        return true;
    }
    if (n->tried < MAX_FAILED) {
        n->failed[n->tried] = (uint16_t)choice.point;
    }
    n->tried++;
    return false;
}

static bool is_too_unlikely(const xh_tuning *tuning, const node *n, xh_choice choice) {
    return !xh_is_loss(n->best) &&
           (16 * n->tried >= tuning->moves_base + tuning->moves_per_ply * n->depth / XH_PLY ||
            choice.surprise > tuning->surprise_base + tuning->surprise_per_ply * n->depth / XH_PLY);
}

/* Tries every move but `done`. */
static void try_other_moves(xh_searcher *searcher, node *n, int done) {
    xh_board *board = &searcher->board;
    xh_move_queue *queue = &searcher->queues[board->depth];
    xh_point_list moves;
    xh_list_moves(board, &moves);
    xh_queue_fill(searcher, &moves, queue);
    /* The further the estimate is below the window, the less any move is likely to reach it. */
    int gloom =
        xh_clamp(n->alpha - n->estimate, -MAX_GLOOM, MAX_GLOOM) * searcher->tuning.gloom / 64;
    for (xh_choice choice = xh_queue_take(searcher, queue); choice.point;
         choice = xh_queue_take(searcher, queue)) {
        if (choice.point == done || xh_is_forbidden(board, choice.point)) {
            continue;
        }
        choice.surprise += gloom;
        if (is_too_unlikely(&searcher->tuning, n, choice) || try_move(searcher, n, choice, 0)) {
            return;
        }
    }
    if (xh_board_count(board, !xh_board_turn(board), XH_THREAT_WINNING_FOUR)) {
        n->best = xh_max(n->best, xh_score_of_result(-4, board->depth));
    } else if (n->best == -XH_INFINITE) {
        n->best = 0; /* nowhere left to play */
    }
}

static bool may_be_singular(const xh_searcher *searcher, const node *n) {
    return n->depth >= searcher->tuning.singular_depth && (n->entry.bound & XH_AT_LEAST) &&
           n->entry.depth >= n->depth - 3 * XH_PLY && !xh_is_proven(n->entry.score) &&
           searcher->board.depth < searcher->horizon;
}

/* The table's move is searched deeper if a shallow search finds every other one clearly worse. If
 * it finds another that is good enough, the node is finished. */
static bool try_table_move(xh_searcher *searcher, node *n) {
    int extension = 0;
    if (may_be_singular(searcher, n)) {
        int bar = n->entry.score - searcher->tuning.singular_margin * n->depth / XH_PLY;
        node others = {.alpha = bar - 1, .beta = bar, .depth = n->depth / 2, .best = -XH_INFINITE};
        others.expects_cut = n->expects_cut;
        others.estimate = n->estimate;
        try_other_moves(searcher, &others, n->entry.move);
        if (others.best >= bar && bar >= n->beta) {
            n->best = bar;
            return true;
        }
        extension = others.best < bar ? searcher->tuning.singular_extension : 0;
    }
    return try_move(searcher, n, (xh_choice){n->entry.move, 0}, extension);
}

/* Stores and returns the node's score. A search for a quicker five that finds none must not take
 * the place of the proof that it started from. */
static int conclude(xh_searcher *searcher, const node *n, int score, xh_bound bound) {
    xh_board *board = &searcher->board;
    xh_entry entry = {score, n->depth, n->best_move ? n->best_move : n->entry.move, bound};
    if (is_proof(&n->entry) &&
        (xh_is_win(n->entry.score) ? score <= n->entry.score : score >= n->entry.score)) {
        entry = (xh_entry){n->entry.score, n->depth, n->entry.move, n->entry.bound};
    }
    if (!searcher->stopped) {
        xh_table_store(searcher->table, xh_board_key(board), board->depth, entry);
    }
    return entry.score;
}

static int expand(xh_searcher *searcher, node *n) {
    xh_board *board = &searcher->board;
    int known = n->entry.move;
    if (board->contents[known] != XH_VACANT || xh_is_forbidden(board, known)) {
        known = XH_NO_POINT;
        n->depth -= n->depth >= 4 * XH_PLY ? searcher->tuning.unknown_move_cut : 0;
    }
    searcher->killers[board->depth + 2] = XH_NO_POINT;
    if (!known || !try_table_move(searcher, n)) {
        try_other_moves(searcher, n, known);
    }
    return conclude(searcher, n, n->best,
                    n->best >= n->beta   ? XH_AT_LEAST
                    : n->best > n->alpha ? XH_EXACT
                                         : XH_AT_MOST);
}

/* The evaluator's score, with the query's noise, and corrected by what the table knows. */
static int estimate(xh_searcher *searcher, const xh_entry *entry) {
    const xh_query *query = searcher->query;
    int score = xh_evaluator_score(&searcher->evaluator, &searcher->board);
    if (query->noise) {
        xh_random random = {xh_board_key(&searcher->board) ^ query->seed};
        score += xh_random_below(&random, 2 * query->noise + 1) - query->noise;
    }
    bool corrects = entry->bound & (entry->score > score ? XH_AT_LEAST : XH_AT_MOST);
    return corrects && !xh_is_proven(entry->score) ? entry->score : score;
}

/* Whether the estimate is so far above the window that no search is needed (futility). */
static bool is_safely_ahead(const xh_tuning *tuning, const node *n) {
    int margin = tuning->futility_base + tuning->futility_per_ply * n->depth / XH_PLY;
    return !is_pv(n) && !xh_is_proven(n->beta) && n->estimate - margin >= n->beta;
}

/* Whether it is so far below that only continuous fours could help (razoring). */
static bool is_far_behind(const xh_tuning *tuning, const node *n) {
    int margin = tuning->razor_base + tuning->razor_per_ply * n->depth / XH_PLY;
    return !is_pv(n) && !xh_is_proven(n->alpha) && n->estimate + margin <= n->alpha;
}

static int judge(xh_searcher *searcher, node *n, bool is_leaf) {
    const xh_tuning *tuning = &searcher->tuning;
    xh_evaluator_advance(&searcher->evaluator, &searcher->board);
    n->estimate = estimate(searcher, &n->entry);
    is_leaf = is_leaf || searcher->board.depth >= XH_MAX_PLY - 1;
    if (is_leaf ? n->estimate >= n->beta : is_safely_ahead(tuning, n)) {
        return n->estimate;
    }
    /* A position in the table has had its fours searched. */
    int win = n->entry.bound == XH_UNSEEN ? xh_search_fours(searcher, tuning->four_chain) : 0;
    if (win) {
        return conclude(searcher, n, win, XH_AT_LEAST);
    }
    return is_leaf || is_far_behind(tuning, n) ? n->estimate : expand(searcher, n);
}

static int block_five(xh_searcher *searcher, int alpha, int beta, int depth, bool expects_cut) {
    xh_board *board = &searcher->board;
    if (board->depth >= XH_MAX_PLY - 1) {
        return 0;
    }
    int block = xh_find_threat(board, !xh_board_turn(board), XH_THREAT_FIVE);
    xh_table_prefetch(searcher->table, xh_board_key_after(board, block));
    xh_evaluator_advance(&searcher->evaluator, board);
    xh_board_play(board, block);
    int score = -search(searcher, -beta, -alpha, depth, beta - alpha == 1 && !expects_cut);
    xh_board_undo(board);
    return score;
}

static int search(xh_searcher *searcher, int alpha, int beta, int depth, bool expects_cut) {
    xh_board *board = &searcher->board;
    int ply = board->depth;
    xh_count_node(searcher);
    int result = xh_certain_result(board);
    if (result || searcher->stopped || board->stone_count == board->width * board->height) {
        return result ? xh_score_of_result(result, ply) : 0;
    }
    /* No five can now come sooner than this, for either side. */
    if (xh_score_of_result(3, ply) <= alpha || xh_score_of_result(-4, ply) >= beta) {
        return xh_score_of_result(xh_is_win(alpha) ? 3 : -4, ply);
    }
    if (xh_board_count(board, !xh_board_turn(board), XH_THREAT_FIVE)) {
        return block_five(searcher, alpha, beta, depth, expects_cut);
    }
    node n = {alpha, beta, xh_max(depth, 0), expects_cut, .best = -XH_INFINITE};
    n.entry = xh_table_find(searcher->table, xh_board_key(board), ply);
    if (entry_settles(&n)) {
        return n.entry.score;
    }
    bool threatened = xh_board_count(board, !xh_board_turn(board), XH_THREAT_WINNING_FOUR);
    return judge(searcher, &n, depth <= (threatened ? -searcher->tuning.threat_grace : 0));
}
