/* The ways in which the expert imagines that an opponent might play: a few traits, each drawn by
 * itself, which combine into rushers, blockers, mixers and wanderers. */
#ifndef XH_BUZZ_AI_STYLE_H
#define XH_BUZZ_AI_STYLE_H

#include "games/buzz/ai/mind.h"

/* Which of several equally full lines it attacks. */
typedef enum {
    XH_TASTE_ANY,
    XH_TASTE_DIAGONAL,
    XH_TASTE_STRAIGHT,
    XH_TASTE_OFF_CENTRE,
    XH_TASTE_EDGE,
    XH_TASTE_CENTRE,
    XH_TASTE_COUNT
} xh_taste;

/* In what order it fills a line. */
typedef enum {
    XH_ORDER_ANY,
    XH_ORDER_FORWARD,
    XH_ORDER_BACKWARD,
    XH_ORDER_OUTWARD,
    XH_ORDER_INWARD,
    XH_ORDER_BLOCKING, /* the cells that also block most come first */
    XH_ORDER_COUNT
} xh_order;

/* Where it blocks the line that it suspects most. */
typedef enum {
    XH_GUARD_CROSSING, /* where that blocks most other lines too */
    XH_GUARD_SCATTER,  /* on any fresh row and column */
    XH_GUARD_GREEDY,   /* on the best cell of the whole board */
    XH_GUARD_ANYWHERE,
    XH_GUARD_COUNT
} xh_guard;

/* A plain value. Chances are in percent. */
typedef struct {
    uint8_t wander;  /* the chance of playing anywhere */
    uint8_t opening; /* turns */
    /* The chance of attacking rather than blocking: in the opening, later, and after a buzz. */
    uint8_t early_attack, late_attack, stung_attack;
    uint8_t alarm; /* it blocks a line on which it knows this many enemy marks; 0 for never */
    /* If not 0, it attacks and blocks at once by summing over lines, and values attack so much. */
    uint8_t greed;
    bool wary;     /* summing, it expects its best line to be cut */
    bool restarts; /* after a buzz it takes any new line, not its fullest */
    uint8_t taste, order, guard;
    int16_t target; /* the line that it took on restarting, or XH_NO_LINE */
} xh_style;

/* `sighted` is whether the player of this style sees the other's marks. */
xh_style xh_style_draw(const xh_lines *lines, bool sighted, xh_random *random);
/* The cells among which it picks evenly, unless it wanders. Empty only on a full board. */
xh_cells xh_style_choices(const xh_style *style, const xh_mind *mind, const xh_lines *lines,
                          xh_random *random);
/* Tells the style of a buzz that `mind` has just caused. */
void xh_style_buzzed(xh_style *style, const xh_mind *mind, const xh_lines *lines,
                     xh_random *random);

/* An index into `count` percentages that add up to 100. */
int xh_draw_share(const uint8_t *percents, int count, xh_random *random);

static inline bool xh_percent_chance(xh_random *random, int percent) {
    return xh_random_below(random, 100) < percent;
}

#endif
