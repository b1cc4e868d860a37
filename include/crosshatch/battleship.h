/* Battleship. Options: fleet, touching, again, size. The first seat places its fleet, then the
 * second, then the first fires. */
#ifndef CROSSHATCH_BATTLESHIP_H
#define CROSSHATCH_BATTLESHIP_H

#include "crosshatch/game.h"

extern const xh_game xh_battleship;

enum { XH_SEA_MIN_SIZE = 6, XH_SEA_MAX_SIZE = 15, XH_SEA_MAX_CELLS = 225 };

typedef struct {
    int size;
    bool touching, again;
    int ship_count;
    uint8_t lengths[XH_MAX_SHIPS]; /* longest first */
} xh_battleship_rules;

typedef enum {
    XH_WATER_UNKNOWN,
    XH_WATER_MISS,
    XH_WATER_HIT,
    XH_WATER_SUNK,
    XH_WATER_CLEAR /* never fired at, but beside a sunk ship where ships may not touch */
} xh_water;

/* One seat's waters. */
typedef struct {
    bool placed;
    xh_fleet fleet;                  /* empty while it is hidden from the observer */
    xh_fleet sunk;                   /* in the order sunk */
    uint8_t water[XH_SEA_MAX_CELLS]; /* an xh_water at y * size + x */
    uint8_t shots[XH_SEA_MAX_CELLS]; /* the cells fired at, in order */
    int shot_count;
} xh_sea;

typedef struct {
    xh_view base;
    xh_battleship_rules rules;
    xh_sea seas[2]; /* by owner */
} xh_battleship_view;

/* What `options` mean, whether or not the fleet fits. */
void xh_battleship_rules_read(const xh_options *options, xh_battleship_rules *rules);

/* The one validator. Ships may come in any order; the error names the ship at fault. */
bool xh_fleet_check(const xh_battleship_rules *rules, const xh_fleet *fleet, xh_error *error);
/* Whether `ship` lies on the board and clear of every ship of `fleet` but number `skip` (or -1). */
bool xh_fleet_has_room(const xh_battleship_rules *rules, const xh_fleet *fleet, xh_ship ship,
                       int skip);
/* A legal fleet, longest ship first, for rules that the options check has accepted. Quick. */
xh_fleet xh_fleet_random(const xh_battleship_rules *rules, uint64_t seed);
/* How many ships of `length` in `sea` are not sunk. */
int xh_sea_afloat(const xh_battleship_rules *rules, const xh_sea *sea, int length);

#endif
