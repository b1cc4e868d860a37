/* What play leaves outside the window: each move is saved, and logged once it has been. */
#ifndef SCENES_JOURNAL_H
#define SCENES_JOURNAL_H

#include "crosshatch/store.h"

#include <stdio.h>

typedef struct {
    xh_ticket ticket;
    char text[XH_LOG_LINE_SIZE];
} journal_line;

/* The store and the log are borrowed; the rest starts as zero. */
typedef struct {
    xh_store *store;
    FILE *log;
    journal_line *waiting;
    int count, space;
} journal;

/* Saves the match, unless only computers play it. */
xh_ticket journal_save(journal *j, const xh_match *match);
/* Queues the lines for its last move and any result, which `ticket` saves. */
void journal_add_move(journal *j, const xh_match *match, xh_ticket ticket);
/* Prints the lines whose saves are over. Returns whether any still wait. */
bool journal_print(journal *j);
/* Waits for the disk, and prints the rest. */
void journal_close(journal *j);

#endif
