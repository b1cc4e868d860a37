/* A belief over the opponent's hidden marks: many imagined opponents (a particle filter), each
 * weighted by how well its game agrees with every buzz and every silence so far. */
#ifndef XH_BUZZ_AI_BELIEF_H
#define XH_BUZZ_AI_BELIEF_H

#include "games/buzz/ai/habits.h"

typedef struct {
    float weight; /* those of a belief add up to 1 */
    xh_persona persona;
    xh_mind mind;
} xh_guess;

typedef struct {
    int size;
    xh_guess *guesses, *spare;
    xh_lines lines;
    xh_habits habits;
    xh_cells own, found;
    /* What the guesses were made from, so that a longer view needs only its new turns. */
    xh_buzz_view seen;
    uint64_t request_digest;
} xh_belief;

/* `size` guesses. The caller destroys it. */
xh_belief *xh_belief_create(int size);
void xh_belief_destroy(xh_belief *belief);
/* Makes it the belief of the view's observer, a seat without sight. The result does not depend on
 * what it was before. */
void xh_belief_update(xh_belief *belief, const xh_buzz_view *view, const xh_request *request);

/* The cell that a guess would try next, or XH_NO_CELL if it knows them all. */
int xh_belief_next_cell(const xh_belief *belief, const xh_guess *guess, xh_random *random);
/* Takes that turn. Returns whether it wins. */
bool xh_belief_play(const xh_belief *belief, xh_guess *guess, int cell, xh_random *random);
/* Copies `count` guesses, drawn by weight, to `out`, and gives them equal weights. */
void xh_belief_sample(const xh_belief *belief, xh_guess *out, int count, xh_random *random);

#endif
