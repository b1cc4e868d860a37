/* What a belief foresees, as numbers for each line and cell: the input of the expert's policy. */
#ifndef XH_BUZZ_AI_OUTLOOK_H
#define XH_BUZZ_AI_OUTLOOK_H

#include "games/buzz/ai/belief.h"

/* Of a line. Those up to XH_LINE_ALERTED are 0 if it is known to be lost to the player, and the
 * rest but the last are 0 if the player has blocked it. */
enum {
    XH_LINE_OPEN,
    XH_LINE_FILLED,   /* the share of it that the player holds */
    XH_LINE_NEARNESS, /* 1 over the marks lacking */
    XH_LINE_CLEAR,    /* the chance that it holds no hidden mark */
    XH_LINE_CLEAR_FILLED,
    XH_LINE_CLEAR_NEARNESS,
    XH_LINE_CLEAR_SOON, /* that it still holds none a few turns on */
    XH_LINE_RACE,       /* that a rush along it would win */
    XH_LINE_RACE_ROOT,  /* the same, with small chances told apart */
    XH_LINE_ALERTED,    /* that the opponent has found a mark on it */
    XH_LINE_UNBLOCKED,
    XH_LINE_FOUND,   /* the opponent's marks found on it */
    XH_LINE_THEIRS,  /* the expected share of it that the opponent holds */
    XH_LINE_LACKS_1, /* the chance that the opponent lacks at most so many marks */
    XH_LINE_LACKS_2,
    XH_LINE_LACKS_4,
    XH_LINE_LOSES, /* that the opponent, left alone, would win on it */
    XH_LINE_DIAGONAL,
    XH_LINE_FEATURES
};

/* Of a cell: chances. */
enum {
    XH_CELL_THEIRS,
    XH_CELL_NEXT, /* that the opponent takes it on its next turn */
    XH_CELL_SOON,
    XH_CELL_LATER,
    XH_CELL_SAVES_NOW, /* that it is empty and on the line with which the opponent wins next turn */
    XH_CELL_SAVES_SOON,
    XH_CELL_SAVES_LATER,
    XH_CELL_CUTS, /* that the opponent's first mark on the player's best line falls here */
    XH_CELL_FEATURES
};

/* Of the whole game. */
enum {
    XH_GAME_CONSTANT,
    XH_GAME_SECOND,
    XH_GAME_PROGRESS,
    XH_GAME_SHORTNESS, /* of the lines */
    XH_GAME_WATCHED,   /* the opponent has sight */
    XH_GAME_FOUND,
    XH_GAME_BUZZED,
    XH_GAME_UNBLOCKED,
    XH_GAME_CLEAR, /* the expected share of lines without a mark of the opponent */
    XH_GAME_LOSES_NOW,
    XH_GAME_LOSES_SOON,
    XH_GAME_LOSES_LATER,
    XH_GAME_FEATURES
};

/* A plain value. */
typedef struct {
    xh_cells playable;
    float game[XH_GAME_FEATURES];
    float cells[XH_BUZZ_CELLS][XH_CELL_FEATURES];
    float lines[XH_BUZZ_MAX_LINES][XH_LINE_FEATURES];
} xh_outlook;

/* Uses the belief's spare guesses as scratch space. */
void xh_outlook_form(xh_outlook *outlook, xh_belief *belief, xh_random *random);

#endif
