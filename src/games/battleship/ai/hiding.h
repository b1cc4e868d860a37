/* Fleets that are hard to find. */
#ifndef XH_BATTLESHIP_AI_HIDING_H
#define XH_BATTLESHIP_AI_HIDING_H

#include "crosshatch/battleship.h"

/* A legal fleet, longest ship first, away from where the opponent has tended to fire first. */
xh_fleet xh_fleet_hide(const xh_battleship_rules *rules, const xh_request *request);

#endif
