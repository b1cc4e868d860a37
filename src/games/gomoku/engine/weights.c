/* The weights that are compiled in, as `gomoku-lab train` writes them. */
#include "games/gomoku/engine/network.h"

static const int16_t freestyle[2 + XH_WEIGHT_COUNT] = {
#include "games/gomoku/engine/weights/freestyle.inc"
};

const int16_t *xh_built_in_weights(xh_gomoku_rule rule) {
    (void)rule;
    return freestyle;
}
