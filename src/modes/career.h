/* All that the modes keep in the data folder. It is read once, so play goes on from memory when the
 * disk fails. */
#ifndef XH_MODES_CAREER_H
#define XH_MODES_CAREER_H

#include "modes/awards.h"
#include "modes/party.h"

#define XH_RUN_FILE "run.ini"
#define XH_DAILY_FILE "daily.ini"
#define XH_PARTY_FILE "party.ini"

/* Whoever changes a run or the party saves it. */
typedef struct {
    xh_run run, daily;
    xh_party party;
    xh_awards awards;
} xh_career;

/* Borrows the store. A damaged file is set aside, with a notice from the store. */
void xh_career_open(xh_career *career, xh_store *store);
void xh_career_close(xh_career *career);

/* `run` is one of the career's two. Saving one that has not begun removes its file. */
xh_ticket xh_career_save_run(xh_career *career, const xh_run *run);
xh_ticket xh_career_save_party(xh_career *career);

#endif
