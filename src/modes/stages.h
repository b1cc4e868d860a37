/* The stages of an arcade run, as data. */
#ifndef XH_MODES_STAGES_H
#define XH_MODES_STAGES_H

#include "crosshatch/move.h"

enum { XH_STAGE_COUNT = 12, XH_STAGE_VARIANTS = 2, XH_STAGES_BEFORE_BONUS = 6 };

typedef enum {
    XH_GOAL_WIN, /* a draw is played again, and costs nothing */
    XH_GOAL_HOLD /* a draw clears the stage too */
} xh_goal;

typedef struct {
    const char *variants[XH_STAGE_VARIANTS]; /* for xh_round_options; the run's seed picks one */
    const char *level;                       /* never one that runs on the clock */
    xh_seat seat;                            /* the player's */
    xh_goal goal;
    int tries;   /* how many losses cost a life: more than one where luck has a say */
    int seconds; /* of thinking, after which a round earns nothing for speed */
} xh_stage;

extern const xh_stage xh_stages[XH_STAGE_COUNT];

#endif
