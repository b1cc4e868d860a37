/* The rounds from which the policy learns. */
#ifndef TOOLS_BUZZ_PRACTICE_H
#define TOOLS_BUZZ_PRACTICE_H

#include "critic.h"
#include "table.h"

typedef enum {
    RIVAL_STYLE, /* one that the belief imagines */
    RIVAL_RACER, /* rushes a row or column, which punishes a second seat that does the same */
    RIVAL_CLASSIC,
    RIVAL_MIRROR,  /* a policy like the learner's */
    RIVAL_SERIES,  /* a style or the classic over several rounds, often with one plan */
    RIVAL_VARIANT, /* any of those, with shorter lines or with sight */
    RIVAL_KINDS
} rival_kind;

/* One move of the learner. */
typedef struct {
    xh_outlook outlook;
    critic_view critic_view;
    const xh_lines *lines;
    bool opening, copied;
    int cell;
    float chance; /* with which it was played */
    float advantage, target;
} lesson;

enum { BATCH = 4096, MOST_LESSONS = BATCH + 512, LINE_LENGTHS = 5 };

typedef struct {
    const xh_policy *policy, *mirror;
    const critic *critic;
    const uint8_t *percents; /* of each rival_kind */
    float mirror_sharpness;
    int copied_turns; /* so many of the learner's first moves are a teacher's, for it to copy */
    score scores[RIVAL_KINDS];
    xh_lines lines[LINE_LENGTHS];
    int count;
    lesson lessons[MOST_LESSONS];
} practice;

/* Replaces the lessons by at least BATCH new ones, and adds to the scores. */
void practice_play(practice *self, xh_random *random);

#endif
