/* The Swap2 opening: laying stones that favour neither colour, and picking a colour. */
#ifndef XH_GOMOKU_AI_SWAP2_H
#define XH_GOMOKU_AI_SWAP2_H

#include "games/gomoku/engine/engine.h"

/* The next stone, for a position of at most four. The third and the fifth are searched for, and
 * come with their score for the side that places them. */
xh_answer xh_swap2_stone(xh_engine *engine, const xh_position *position, const xh_query *query);

typedef enum { XH_TAKE_BLACK, XH_TAKE_WHITE, XH_ADD_STONES } xh_swap2_choice;

/* What to do about three or five stones, given the search's score for White, who is to move. */
xh_swap2_choice xh_swap2_choose(int stones, int white_score);

#endif
