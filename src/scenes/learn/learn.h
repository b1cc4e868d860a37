/* The screens that teach. Each of these opens one on top of the arcade's stack. */
#ifndef SCENES_LEARN_LEARN_H
#define SCENES_LEARN_LEARN_H

#include "scenes/arcade.h"

/* Leads to the lessons, the puzzles and the game tree. */
void learn_open(arcade *a);

#endif
