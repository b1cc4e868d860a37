/* A firing range: one shooter against one fleet, with nobody firing back. */
#ifndef TOOLS_BATTLESHIP_RANGE_H
#define TOOLS_BATTLESHIP_RANGE_H

#include "shooters.h"

#include "crosshatch/battleship.h"

/* One of the game's levels, or else a counter, or else a plan. */
typedef struct {
    xh_player *player;
    const scouting *notes;
    int plan;
} shooter;

xh_move shooter_choose(const shooter *who, const xh_view *view, const xh_request *request);

typedef struct {
    xh_battleship_view view; /* the shooter's, without the fleet */
    xh_sea sea;              /* with it */
} range;

void range_open(range *r, const xh_options *options, const xh_fleet *fleet);
/* False once the fleet is sunk. Ends the program on an illegal shot. */
bool range_fire(range *r, const shooter *who, const xh_request *request);
int shots_to_sink(const xh_options *options, const xh_fleet *fleet, const shooter *who,
                  const xh_request *request);

#endif
