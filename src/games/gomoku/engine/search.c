/* Principal-variation search. Nothing is pruned until some move is known not to lose, so a proven
 * score holds against every nearby defence. */
#include "games/gomoku/engine/selection.h"

#include "base/random.h"

enum { MAX_FAILED = 16, DEPTH_TO_SHARE = 2 * XH_PLY };

typedef struct {
    xh_question q;
    int evaluation;
    int best, best_move;
    int order; /* of the next move */
    int failed_count;
    uint16_t failed[MAX_FAILED];
} node;

static int search(xh_searcher *searcher, int alpha, int beta, int depth, bool expects_cut);

static bool is_shared(const xh_searcher *searcher, int depth) {
    return searcher->team && depth >= DEPTH_TO_SHARE;
}

/* The first move is never put off: the others are searched against its score. */
bool xh_puts_off(const xh_searcher *searcher, xh_put_off *later, xh_choice choice, int order,
                 int depth) {
    if (!is_shared(searcher, depth) || order == 0 || later->count == XH_MOST_PUT_OFF ||
        !xh_team_has_claimed(searcher->team, xh_board_key_after(&searcher->board, choice.point))) {
        return false;
    }
    later->choices[later->count] = choice;
    later->orders[later->count++] = order;
    return true;
}

int xh_search_move(xh_searcher *searcher, const xh_question *q, xh_choice choice, int order) {
    xh_board *board = &searcher->board;
    int alpha = q->alpha;
    bool pv = xh_is_pv(q);
    bool makes_four = xh_board_threat(board, choice.point, xh_board_turn(board)) >= XH_THREAT_FOUR;
    int left = q->depth - xh_move_cost(&searcher->tuning, q, makes_four);
    uint64_t key = xh_board_key_after(board, choice.point);
    xh_table_prefetch(searcher->table, key);
    bool claimed = is_shared(searcher, q->depth) && xh_team_claim(searcher->team, key);
    xh_board_play(board, choice.point);
    int score = alpha + 1;
    if (order > 0 && left > 0) {
        int cut = xh_reduction(&searcher->tuning, q, choice, order);
        if (cut >= XH_PLY / 2) {
            score = -search(searcher, -alpha - 1, -alpha, left - cut, true);
        }
    }
    if (score > alpha && (order > 0 || !pv)) {
        score = -search(searcher, -alpha - 1, -alpha, left, !q->expects_cut);
    }
    if (pv && score > alpha && (order == 0 || score < q->beta)) {
        score = -search(searcher, -q->beta, -alpha, left, false);
    }
    xh_board_undo(board);
    if (claimed) {
        xh_team_release(searcher->team, key);
    }
    return score;
}

/* Returns whether the node is finished. */
static bool try_move(xh_searcher *searcher, node *n, xh_choice choice, int order, int extension) {
    xh_question q = n->q;
    q.alpha = xh_max(q.alpha, n->best);
    q.depth += extension;
    int score = xh_search_move(searcher, &q, choice, order);
    if (searcher->stopped) {
        return true;
    }
    n->best = xh_max(n->best, score);
    n->best_move = score > q.alpha ? choice.point : n->best_move;
    if (score >= q.beta) {
        xh_note_cutoff(searcher, n->q.depth, choice.point, n->failed, n->failed_count);
        return true;
    }
    if (score > q.alpha && n->q.depth > 3 * XH_PLY && !xh_is_proven(score)) {
        n->q.depth -= searcher->tuning.raised_alpha_cut;
    }
    if (n->failed_count < MAX_FAILED) {
        n->failed[n->failed_count++] = (uint16_t)choice.point;
    }
    return false;
}

/* Tries `moves` but for `done`, best first, adding `surprise` to that of each. Returns whether the
 * node is finished. */
static bool try_moves(xh_searcher *searcher, node *n, const xh_point_list *moves, int done,
                      int surprise) {
    xh_board *board = &searcher->board;
    xh_move_queue *queue = &searcher->queues[board->depth];
    xh_queue_fill(searcher, moves, queue);
    xh_put_off later = {0};
    bool pruned = false;
    surprise += xh_gloom(&searcher->tuning, &n->q);
    for (xh_choice choice = xh_queue_take(searcher, queue); choice.point;
         choice = xh_queue_take(searcher, queue)) {
        if (choice.point == done || xh_is_forbidden(board, choice.point)) {
            continue;
        }
        choice.surprise += surprise;
        int order = n->order++;
        pruned =
            !xh_is_loss(n->best) && xh_is_too_unlikely(&searcher->tuning, &n->q, choice, order);
        if (pruned) {
            break;
        }
        if (!xh_puts_off(searcher, &later, choice, order, n->q.depth) &&
            try_move(searcher, n, choice, order, 0)) {
            return true;
        }
    }
    for (int i = 0; i < later.count; i++) {
        if (try_move(searcher, n, later.choices[i], later.orders[i], 0)) {
            return true;
        }
    }
    return pruned;
}

/* Rating every nearby point costs more than a shallow node's search. So there only the promising
 * ones are tried, unless they all lose. */
static bool try_promising_first(xh_searcher *searcher, node *n, int done) {
    enum { SURPRISE_OF_THE_REST = 4 * XH_BIT };
    xh_point_set promising = xh_evaluator_promising(&searcher->evaluator, &searcher->board);
    xh_point_list moves;
    xh_list_set(&searcher->board, &promising, &moves);
    if (try_moves(searcher, n, &moves, done, 0) || !xh_is_loss(n->best)) {
        return true;
    }
    xh_list_nearby_but(&searcher->board, &promising, &moves);
    return try_moves(searcher, n, &moves, done, SURPRISE_OF_THE_REST);
}

/* Tries every move but `done`. */
static void try_other_moves(xh_searcher *searcher, node *n, int done) {
    bool finished = false;
    if (!n->q.threatened && n->q.depth < searcher->tuning.promising_depth) {
        finished = try_promising_first(searcher, n, done);
    } else {
        xh_point_list moves;
        xh_list_moves(&searcher->board, &moves);
        finished = try_moves(searcher, n, &moves, done, 0);
    }
    if (!finished && n->q.threatened) {
        n->best = xh_max(n->best, xh_score_of_result(-4, searcher->board.depth));
    } else if (!finished && n->best == -XH_INFINITE) {
        n->best = 0; /* nowhere left to play */
    }
}

static bool may_be_singular(const xh_searcher *searcher, const xh_question *q) {
    return q->depth >= searcher->tuning.singular_depth && (q->entry.bound & XH_AT_LEAST) &&
           q->entry.depth >= q->depth - 3 * XH_PLY && !xh_is_proven(q->entry.score) &&
           searcher->board.depth < searcher->horizon;
}

/* The table's move is searched deeper if a shallow search finds every other one clearly worse. If
 * it finds another that is good enough, the node is finished. */
static bool try_table_move(xh_searcher *searcher, node *n) {
    const xh_tuning *tuning = &searcher->tuning;
    int extension = 0;
    if (may_be_singular(searcher, &n->q)) {
        int bar = n->q.entry.score - tuning->singular_margin * n->q.depth / XH_PLY;
        node others = {n->q, .best = -XH_INFINITE};
        others.q.alpha = bar - 1;
        others.q.beta = bar;
        others.q.depth /= 2;
        try_other_moves(searcher, &others, n->q.entry.move);
        if (others.best >= bar && bar >= n->q.beta) {
            n->best = bar;
            return true;
        }
        extension = others.best < bar ? tuning->singular_extension : 0;
    }
    return try_move(searcher, n, (xh_choice){n->q.entry.move, 0}, n->order++, extension);
}

/* Stores and returns the node's score. A search for a quicker five that finds none must not take
 * the place of the proof that it started from. */
static int conclude(xh_searcher *searcher, const node *n, int score, xh_bound bound) {
    const xh_entry *known = &n->q.entry;
    xh_entry entry = {score, n->q.depth, n->best_move ? n->best_move : known->move, bound};
    if (xh_is_proof(known) &&
        (xh_is_win(known->score) ? score <= known->score : score >= known->score)) {
        entry = (xh_entry){known->score, entry.depth, known->move, known->bound};
    }
    if (!searcher->stopped) {
        xh_table_store(searcher->table, xh_board_key(&searcher->board), searcher->board.depth,
                       entry);
    }
    return entry.score;
}

static int expand(xh_searcher *searcher, node *n) {
    xh_board *board = &searcher->board;
    xh_question *q = &n->q;
    int known = q->entry.move;
    if (board->contents[known] != XH_VACANT || xh_is_forbidden(board, known)) {
        known = XH_NO_POINT;
        q->depth -= q->depth >= 4 * XH_PLY ? searcher->tuning.unknown_move_cut : 0;
    }
    xh_evaluator_open(&searcher->evaluator, board);
    searcher->killers[board->depth + 2] = XH_NO_POINT;
    if (!known || !try_table_move(searcher, n)) {
        try_other_moves(searcher, n, known);
    }
    xh_bound bound = n->best >= q->beta ? XH_AT_LEAST : n->best > q->alpha ? XH_EXACT : XH_AT_MOST;
    if (!searcher->stopped && !xh_is_proven(n->best) &&
        (bound & (n->best > n->evaluation ? XH_AT_LEAST : XH_AT_MOST))) {
        xh_note_error(searcher->corrections, board, q->depth, n->best - n->evaluation);
    }
    return conclude(searcher, n, n->best, bound);
}

/* The estimate is the evaluation, with the query's noise, and corrected by what the search and its
 * table know. */
static void estimate(xh_searcher *searcher, node *n) {
    const xh_query *query = searcher->query;
    const xh_entry *entry = &n->q.entry;
    xh_evaluator_advance(&searcher->evaluator, &searcher->board);
    n->evaluation = xh_evaluator_score(&searcher->evaluator, &searcher->board);
    int score =
        n->evaluation + xh_correction(searcher->corrections, &searcher->tuning, &searcher->board);
    if (query->noise) {
        xh_random random = {xh_board_key(&searcher->board) ^ query->seed};
        score += xh_random_below(&random, 2 * query->noise + 1) - query->noise;
    }
    bool corrects = entry->bound & (entry->score > score ? XH_AT_LEAST : XH_AT_MOST);
    n->q.estimate = corrects && !xh_is_proven(entry->score) ? entry->score : score;
    int doubt = xh_evaluator_doubt(&searcher->evaluator, &searcher->board);
    n->q.doubt = xh_clamp(doubt, XH_LEAST_DOUBT, XH_MOST_DOUBT) - XH_USUAL_DOUBT;
}

static int judge(xh_searcher *searcher, node *n, bool is_leaf) {
    const xh_tuning *tuning = &searcher->tuning;
    xh_question *q = &n->q;
    estimate(searcher, n);
    is_leaf = is_leaf || searcher->board.depth >= XH_MAX_PLY - 1;
    if (is_leaf ? q->estimate >= q->beta : xh_is_safely_ahead(tuning, q)) {
        return q->estimate;
    }
    /* A position in the table has had its fours searched. */
    bool is_new = q->entry.bound == XH_UNSEEN;
    int win = is_new ? xh_search_fours(searcher, tuning->four_chain) : 0;
    if (win) {
        return conclude(searcher, n, win, XH_AT_LEAST);
    }
    if (!is_leaf && !xh_is_far_behind(tuning, q)) {
        return expand(searcher, n);
    }
    q->depth = 0;
    return is_new && tuning->keeps_leaves > 0 ? conclude(searcher, n, q->estimate, XH_EXACT)
                                              : q->estimate;
}

static int block_five(xh_searcher *searcher, int alpha, int beta, int depth, bool expects_cut) {
    xh_board *board = &searcher->board;
    if (board->depth >= XH_MAX_PLY - 1) {
        return 0;
    }
    int block = xh_find_threat(board, !xh_board_turn(board), XH_THREAT_FIVE);
    xh_table_prefetch(searcher->table, xh_board_key_after(board, block));
    xh_evaluator_advance(&searcher->evaluator, board);
    xh_evaluator_open(&searcher->evaluator, board);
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
    node n = {{alpha, beta, xh_max(depth, 0), expects_cut, xh_is_threatened(board),
               .entry = xh_table_find(searcher->table, xh_board_key(board), ply)},
              .best = -XH_INFINITE};
    if (xh_entry_settles(&searcher->tuning, &n.q)) {
        return n.q.entry.score;
    }
    return judge(searcher, &n, depth <= (n.q.threatened ? -searcher->tuning.threat_grace : 0));
}
