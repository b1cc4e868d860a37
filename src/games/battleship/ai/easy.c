/* Fires anywhere. It pokes about beside its hits, at their corners too, without seeing which way
 * the ship lies, and now and then it wanders off. */
#include "games/battleship/ai/opponents.h"

enum { WANDERS_ONCE_IN = 4 };

xh_move xh_battleship_easy(void *memory, const xh_view *view, const xh_request *request) {
    (void)memory;
    const xh_battleship_view *known = battleship_view(view);
    if (must_place(known)) {
        return fleet_move(xh_fleet_random(&known->rules, request->seed));
    }
    xh_random random = shot_random(known, request);
    xh_mask wanted = {{0}};
    if (xh_random_below(&random, WANDERS_ONCE_IN) > 0) {
        wanted = mask_grow(xh_sea_cells(&known->rules, target_sea(known), XH_WATER_HIT));
    }
    return xh_battleship_fire_among(known, wanted, &random);
}
