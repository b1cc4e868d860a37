#include "games/battleship/ai/opponents.h"

#include "base/memory.h"

xh_move xh_battleship_fire_among(const xh_battleship_view *view, xh_mask wanted,
                                 xh_random *random) {
    xh_mask unknown = xh_sea_cells(&view->rules, target_sea(view), XH_WATER_UNKNOWN);
    xh_mask cells = mask_any(mask_and(wanted, unknown)) ? mask_and(wanted, unknown) : unknown;
    return xh_move_at(cell_of(mask_nth(cells, xh_random_below(random, mask_count(cells)))));
}

static const xh_level levels[] = {
    {.id = "easy", .choose = xh_battleship_easy},
    {.id = "classic", .choose = xh_battleship_classic},
    {.id = "skilled",
     .create = xh_battleship_expert_create,
     .choose = xh_battleship_skilled,
     .destroy = xh_battleship_expert_destroy},
    {.id = "expert",
     .create = xh_battleship_expert_create,
     .choose = xh_battleship_expert,
     .destroy = xh_battleship_expert_destroy},
};

const xh_opponents xh_battleship_opponents = {
    .levels = levels,
    .level_count = XH_COUNT(levels),
    .learns = true,
    .analyze = xh_battleship_analyze,
};
