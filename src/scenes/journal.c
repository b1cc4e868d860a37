#include "scenes/journal.h"

#include "base/memory.h"
#include "scenes/board/table.h"

#include <stdlib.h>
#include <string.h>

xh_ticket journal_save(journal *j, const xh_match *match) {
    const xh_heading *heading = &xh_match_record(match)->heading;
    bool watched = !heading_is_human(heading, XH_FIRST) && !heading_is_human(heading, XH_SECOND);
    return watched ? 0 : xh_store_save(j->store, match);
}

static char *add_line(journal *j, xh_ticket ticket) {
    if (j->count == j->space) {
        j->space = 2 * j->space + 8;
        j->waiting = xh_resize(j->waiting, (size_t)j->space, sizeof *j->waiting);
    }
    j->waiting[j->count].ticket = ticket;
    return j->waiting[j->count++].text;
}

void journal_add_move(journal *j, const xh_match *match, xh_ticket ticket) {
    xh_seat seat = heading_lone_human(&xh_match_record(match)->heading);
    xh_status status = xh_match_status(match);
    xh_match_log_move(match, status.moves - 1, seat == XH_NOBODY ? XH_AS_PUBLIC : xh_as(seat),
                      add_line(j, ticket));
    if (status.result != XH_PLAYING) {
        xh_match_log_result(match, add_line(j, ticket));
    }
}

/* A save that failed is over too: the player has been told, and the log goes on with the game. */
bool journal_print(journal *j) {
    int done = 0;
    for (; done < j->count && xh_store_state(j->store, j->waiting[done].ticket) != XH_WRITING;
         done++) {
        fprintf(j->log, "%s\n", j->waiting[done].text);
    }
    if (done) {
        fflush(j->log);
        j->count -= done;
        memmove(j->waiting, j->waiting + done, (size_t)j->count * sizeof *j->waiting);
    }
    return j->count > 0;
}

void journal_close(journal *j) {
    xh_store_flush(j->store);
    journal_print(j);
    free(j->waiting);
    j->waiting = NULL;
}
