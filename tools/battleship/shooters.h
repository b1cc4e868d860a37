/* Ways of searching a sea, to measure fleets against. All finish a wounded ship first. */
#ifndef TOOLS_BATTLESHIP_SHOOTERS_H
#define TOOLS_BATTLESHIP_SHOOTERS_H

#include "games/battleship/ai/density.h"

/* How often a scout has seen a ship in each place, by length and berth id. */
typedef struct {
    int seen[XH_MAX_SHIP_LENGTH + 1][BERTH_IDS];
} scouting;

int plan_count(void);
const char *plan_name(int plan);
/* Searches in a fixed order, skipping cells where no ship afloat fits. */
xh_move fire_by_plan(int plan, const xh_view *view, const xh_request *request);

void scout_fleet(scouting *notes, const xh_fleet *fleet);
/* Counts each ship's places on its own, weighted by the notes, which may be all zero. */
xh_move fire_by_counting(const scouting *notes, const xh_view *view, const xh_request *request);

#endif
