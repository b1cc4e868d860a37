/* How the threads of one search keep out of each other's way. It is all advice, shared a word at a
 * time without a lock: a lost or stale word costs some work, and never changes what is proven. */
#ifndef XH_GOMOKU_ENGINE_TEAM_H
#define XH_GOMOKU_ENGINE_TEAM_H

#include "base/bits.h"
#include "base/thread.h"

#include <stdbool.h>

enum { XH_CLAIMS = 4096 };

/* Starts zeroed. */
typedef struct {
    uint64_t claims[XH_CLAIMS]; /* the keys of positions that some thread is searching */
    uint64_t finished;          /* the greatest depth that any has finished, in plies */
} xh_team;

static inline bool xh_team_has_claimed(const xh_team *team, uint64_t key) {
    return xh_shared_load(&team->claims[key % XH_CLAIMS]) == key;
}

/* Returns whether the claim is the caller's, to be released. */
static inline bool xh_team_claim(xh_team *team, uint64_t key) {
    if (xh_team_has_claimed(team, key)) {
        return false;
    }
    xh_shared_store(&team->claims[key % XH_CLAIMS], key);
    return true;
}

static inline void xh_team_release(xh_team *team, uint64_t key) {
    xh_shared_store(&team->claims[key % XH_CLAIMS], 0);
}

/* The depth to search for a thread that has finished `plies`. Every other thread scouts a ply
 * beyond the depth that is due, which fills the table for the rest. */
static inline int xh_team_next_depth(xh_team *team, int thread, int plies) {
    enum { FIRST_TO_SCOUT_FROM = 4 };
    int finished = (int)xh_shared_load(&team->finished);
    if (plies > finished) {
        xh_shared_store(&team->finished, (uint64_t)plies);
    }
    return thread % 2 && plies >= FIRST_TO_SCOUT_FROM ? xh_max(plies, finished) + 2 : plies + 1;
}

#endif
