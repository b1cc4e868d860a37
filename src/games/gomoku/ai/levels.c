#include "games/gomoku/ai/levels.h"

#include "base/memory.h"
#include "games/gomoku/ai/classic.h"

static const xh_level levels[] = {
    {"classic", 0, false, NULL, xh_gomoku_classic_choose, NULL},
};

const xh_opponents xh_gomoku_opponents = {levels, XH_COUNT(levels), false, NULL};
