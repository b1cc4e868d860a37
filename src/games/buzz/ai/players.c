#include "games/buzz/ai/players.h"

#include "base/memory.h"

static const xh_level levels[] = {
    {.id = "easy", .choose = xh_buzz_easy_choose},
    {.id = "classic", .choose = xh_buzz_classic_choose},
};

const xh_opponents xh_buzz_opponents = {.levels = levels, .level_count = XH_COUNT(levels)};
