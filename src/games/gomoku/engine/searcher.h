/* The state of one searching thread, and the parts of the search that work on it. */
#ifndef XH_GOMOKU_ENGINE_SEARCHER_H
#define XH_GOMOKU_ENGINE_SEARCHER_H

#include "games/gomoku/engine/corrections.h"
#include "games/gomoku/engine/engine.h"
#include "games/gomoku/engine/evaluator.h"
#include "games/gomoku/engine/kernels.h"
#include "games/gomoku/engine/table.h"
#include "games/gomoku/engine/team.h"

/* A node's moves, handed out best first. */
typedef struct {
    int blocks;
    int32_t taken; /* the rank last handed out */
    int certainty; /* the rating that a move sure to be best would have */
    int32_t ranks[XH_MAX_AREA + XH_RANK_BLOCK]; /* rating * XH_POINTS + point */
} xh_move_queue;

typedef struct {
    int point, surprise;
} xh_choice;

/* A node's moves that other threads were searching, to be tried last. Starts zeroed. */
enum { XH_MOST_PUT_OFF = 4 };
typedef struct {
    int count;
    xh_choice choices[XH_MOST_PUT_OFF];
    int orders[XH_MOST_PUT_OFF];
} xh_put_off;

/* What is asked about a position, and what is known before its moves are searched. */
typedef struct {
    int alpha, beta, depth;
    bool expects_cut;
    bool threatened; /* with a winning four */
    xh_entry entry;
    int estimate;
    int doubt; /* the evaluator's, less what is usual */
} xh_question;

/* What has worked in the searches so far, by the colour to move and a point. */
typedef struct {
    int16_t history[2][XH_POINTS];
    int16_t bonuses[2][XH_POINTS];   /* what the history adds to a rating */
    uint16_t counters[2][XH_POINTS]; /* the move that last refuted each move */
} xh_experience;

typedef struct {
    xh_board board;
    xh_evaluator evaluator;
    xh_table *table; /* this and the next two are shared by the threads */
    xh_corrections *corrections;
    xh_team *team; /* NULL for a thread on its own */
    int thread;    /* 0 for the main one */
    xh_tuning tuning;
    const xh_kernels *kernels;
    const xh_query *query;
    const xh_stop *dismissed; /* raised when the main thread has its answer */
    int64_t started_ns;
    uint64_t nodes, next_check;
    bool stopped;
    int horizon; /* the ply beyond which nothing is extended */
    xh_experience experience;
    uint16_t killers[XH_MAX_PLY + 2];
    xh_move_queue queues[XH_MAX_PLY + 1];
} xh_searcher;

/* ordering.c */

/* Rates `moves` of the scored position into the queue. */
void xh_queue_fill(xh_searcher *searcher, const xh_point_list *moves, xh_move_queue *queue);
/* Its point is XH_NO_POINT once the queue is empty. */
xh_choice xh_queue_take(const xh_searcher *searcher, xh_move_queue *queue);
/* Remembers that `best` refuted the last move, where the `failed` ones did not. */
void xh_note_cutoff(xh_searcher *searcher, int depth, int best, const uint16_t *failed, int count);

/* fours.c */

/* The score of a win by at most `chain` continuous fours for the side to move, or 0. */
int xh_search_fours(xh_searcher *searcher, int chain);

/* search.c */

/* Plays `choice`, the `order`-th move (from 0) of a position, searches it and takes it back. The
 * score means nothing once the searcher has stopped. */
int xh_search_move(xh_searcher *searcher, const xh_question *q, xh_choice choice, int order);
/* Adds the move to `later`, and returns true, if it is best left to another thread for now. */
bool xh_puts_off(const xh_searcher *searcher, xh_put_off *later, xh_choice choice, int order,
                 int depth);

/* root.c */

typedef struct {
    xh_answer answer;
    int move_depth; /* at which its move last held up, be that depth finished or not */
} xh_finding;

/* Deepens until a limit is reached. Each thread breaks ties differently. */
xh_finding xh_search_root(xh_searcher *searcher);
/* Stops the searcher if a limit is reached. */
void xh_check_limits(xh_searcher *searcher);

static inline void xh_count_node(xh_searcher *searcher) {
    if (++searcher->nodes >= searcher->next_check) {
        xh_check_limits(searcher);
    }
}

#endif
