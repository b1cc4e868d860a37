#include "modes/stages.h"

/* clang-format off */
const xh_stage xh_stages[XH_STAGE_COUNT] = {
    {{"tictactoe", "tictactoe"},
     "easy", XH_FIRST, XH_GOAL_WIN, 1, 20},
    {{"battleship size=6 fleet=3,3,2", "battleship size=6 fleet=4,3,2"},
     "easy", XH_FIRST, XH_GOAL_WIN, 3, 90},
    {{"gomoku size=11", "gomoku size=13"},
     "1", XH_FIRST, XH_GOAL_WIN, 1, 120},
    {{"buzz line=5", "buzz line=6"},
     "easy", XH_FIRST, XH_GOAL_WIN, 3, 60},
    {{"tictactoe", "tictactoe"},
     "medium", XH_FIRST, XH_GOAL_WIN, 1, 30},
    {{"gomoku size=13 rule=standard", "gomoku size=15 rule=standard"},
     "3", XH_FIRST, XH_GOAL_WIN, 1, 180},
    {{"battleship size=7 fleet=5,4,3,2 touching=yes again=no",
      "battleship size=7 fleet=4,4,3,3 touching=yes again=no"},
     "classic", XH_FIRST, XH_GOAL_WIN, 3, 150},
    {{"tictactoe", "tictactoe"},
     "unbeatable", XH_SECOND, XH_GOAL_HOLD, 1, 30},
    {{"buzz line=7", "buzz line=8"},
     "skilled", XH_FIRST, XH_GOAL_HOLD, 3, 120},
    {{"gomoku rule=renju", "gomoku rule=renju size=13"},
     "4", XH_FIRST, XH_GOAL_WIN, 1, 240},
    {{"battleship size=8 fleet=4,3,3,2,2", "battleship size=8 fleet=5,4,3,3,2"},
     "expert", XH_FIRST, XH_GOAL_WIN, 3, 150},
    {{"gomoku", "gomoku rule=standard"},
     "7", XH_FIRST, XH_GOAL_WIN, 1, 360},
};
/* clang-format on */
