/* The screens that teach. Each of these opens one on top of the arcade's stack. */
#ifndef SCENES_LEARN_LEARN_H
#define SCENES_LEARN_LEARN_H

#include "learn/problems.h"
#include "scenes/arcade.h"

/* Leads to the lessons, the puzzles and the game tree. */
void learn_open(arcade *a);

/* What these are given must outlive them. A puzzle moves `*index` on as the player goes on. */
void puzzles_open(arcade *a, const xh_problems *set);
void puzzle_open(arcade *a, const xh_problems *set, int *index);

#endif
