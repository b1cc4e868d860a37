/* How a clock for the whole game is spent: more of it where the search finds the choice hard. */
#ifndef XH_GOMOKU_ENGINE_PACE_H
#define XH_GOMOKU_ENGINE_PACE_H

#include <stdint.h>

/* What a move of middling difficulty should take of the time left, and what none may exceed. */
typedef struct {
    int64_t usual, most;
} xh_time_share;

xh_time_share xh_pace_share(int64_t time_left, int stones);

/* What one depth of the search has shown. */
typedef struct {
    int move, score;
    int effort; /* the percentage of all nodes so far that went to that move */
} xh_depth_result;

/* Starts zeroed. */
typedef struct {
    int depths, move;
    int score;  /* a running average */
    int unrest; /* 100 for each change of move, fading with each depth */
} xh_pace;

/* Takes in a depth, and returns the percentage of the usual time after which to start no other. */
int xh_pace_allowance(xh_pace *pace, xh_depth_result result);

#endif
