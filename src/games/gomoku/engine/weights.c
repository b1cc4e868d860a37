/* The weights that are compiled in, as `gomoku-lab train` writes them. */
#include "games/gomoku/engine/network.h"

static const int16_t freestyle[2 + XH_WEIGHT_COUNT] = {
#include "games/gomoku/engine/weights/freestyle.inc"
};

static const int16_t standard[2 + XH_WEIGHT_COUNT] = {
#include "games/gomoku/engine/weights/standard.inc"
};

static const int16_t renju[2 + XH_WEIGHT_COUNT] = {
#include "games/gomoku/engine/weights/renju.inc"
};

const int16_t *xh_built_in_weights(xh_gomoku_rule rule) {
    return rule == XH_RENJU ? renju : rule == XH_STANDARD ? standard : freestyle;
}
