/* Proves a puzzle without trusting the prover's reasoning: it only suggests the attacker's moves,
 * which are played against every legal reply, on the board of the plain rules. */
#ifndef XH_LEARN_AUDIT_H
#define XH_LEARN_AUDIT_H

#include "learn/problems.h"
#include "learn/prover.h"

/* Fails, with the reason, unless the puzzle is won in its number of moves, and the prover finds no
 * quicker win. Adds the replies that were tried to `replies`. */
bool xh_audit(xh_prover *prover, const xh_problem *problem, uint64_t *replies, xh_error *error);

#endif
