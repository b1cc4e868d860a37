/* People do not place ships at random. This weighs a set of styles, some of them learned from the
 * series' earlier rounds, by how well each explains what has been found so far. */
#ifndef XH_BATTLESHIP_AI_STYLES_H
#define XH_BATTLESHIP_AI_STYLES_H

#include "games/battleship/ai/density.h"

typedef struct xh_styles xh_styles;

/* The caller releases it with free. */
xh_styles *xh_styles_create(void);
/* Takes in the rules and the fleets that the opponent has shown before, using `scratch`. Costs
 * next to nothing if they are those of the last call. */
void xh_styles_study(xh_styles *styles, const xh_battleship_rules *rules, const xh_request *request,
                     xh_density *scratch);
/* Bends the odds towards the styles that fit. */
void xh_styles_apply(const xh_styles *styles, const xh_fleet *sunk, xh_density *density);

#endif
