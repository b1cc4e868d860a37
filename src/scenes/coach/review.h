/* The review screen: a game move by move, with the coach's word on each. */
#ifndef SCENES_COACH_REVIEW_H
#define SCENES_COACH_REVIEW_H

#include "scenes/arcade.h"

/* Copies what it needs of `match`, whose secrets it shows. */
void review_open(arcade *a, const xh_match *match);

#endif
