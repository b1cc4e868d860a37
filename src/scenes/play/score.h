/* The series' score, and a result in words. */
#ifndef SCENES_PLAY_SCORE_H
#define SCENES_PLAY_SCORE_H

#include "scenes/board/stage.h"

typedef struct {
    int wins[2]; /* by seat, this round's result included unless it is practice */
    int draws;
    int round; /* from 1 */
    bool series_over;
} score;

score score_of(const xh_heading *heading, xh_result result);
/* Whether somebody has won who is not the computer beating a person. */
bool score_is_celebrated(const stage *s);
/* "You win!" */
const char *score_headline(ui_context *ui, const stage *s);
/* "You take the series, 3½–2½." */
const char *score_series_verdict(ui_context *ui, const stage *s, score total);

#endif
