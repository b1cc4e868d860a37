/* Ways of placing a fleet, to measure shooters against. */
#ifndef TOOLS_BATTLESHIP_PLACERS_H
#define TOOLS_BATTLESHIP_PLACERS_H

#include "crosshatch/battleship.h"

int placer_count(void);
const char *placer_name(int placer);
/* Placer number 0 makes every legal fleet equally likely. */
xh_fleet place_fleet(int placer, const xh_battleship_rules *rules, uint64_t seed);

#endif
