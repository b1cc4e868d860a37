#include "games/battleship/coach/race.h"

#include "games/battleship/ai/opponents.h"

static int turns_to_sink(xh_battleship_view view, xh_seat gunner, uint64_t seed) {
    xh_sea *sea = &view.seas[xh_other(gunner)];
    view.base.status.turn = gunner;
    int turns = 0;
    bool again = false;
    while (sea->sunk.count < view.rules.ship_count) {
        xh_event shot = {.seat = gunner,
                         .move =
                             xh_battleship_classic(NULL, &view.base, &(xh_request){.seed = seed})};
        xh_sea_fire(&view.rules, sea, &shot);
        turns += !again;
        again = view.rules.again && shot.outcome != XH_MISS;
    }
    return turns;
}

static void update(xh_race *race, const xh_battleship_view *truth, xh_seat gunner) {
    int shot_count = truth->seas[xh_other(gunner)].shot_count;
    if (race->known[gunner] && race->shot_count[gunner] == shot_count) {
        return;
    }
    for (int i = 0; i < XH_RACE_TRIALS; i++) {
        race->turns[gunner][i] = turns_to_sink(*truth, gunner, (uint64_t)i);
    }
    race->known[gunner] = true;
    race->shot_count[gunner] = shot_count;
}

/* The two hunts do not affect each other, so every trial of one meets every trial of the other. */
double xh_race_standing(xh_race *race, const xh_battleship_view *truth) {
    if (must_place(truth)) {
        return 0.5;
    }
    update(race, truth, XH_FIRST);
    update(race, truth, XH_SECOND);
    int head_start = truth->base.status.turn == XH_FIRST;
    int wins = 0;
    for (int i = 0; i < XH_RACE_TRIALS; i++) {
        for (int k = 0; k < XH_RACE_TRIALS; k++) {
            wins += race->turns[XH_FIRST][i] < race->turns[XH_SECOND][k] + head_start;
        }
    }
    return (double)wins / (XH_RACE_TRIALS * XH_RACE_TRIALS);
}
