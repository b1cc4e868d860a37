/* How common the expert takes each trait to be, before it has seen the opponent play. */
#include "games/buzz/ai/style.h"

#include "base/memory.h"

#define DRAW(percents, random) ((uint8_t)xh_draw_share(percents, XH_COUNT(percents), random))

typedef enum { RUSHER, BLOCKER, MIXER, GUARDS_FIRST, ATTACKS_FIRST, SUMMER, WANDERER } temper;

static const uint8_t tempers[] = {45, 12, 13, 5, 5, 10, 10};
static const uint8_t tastes[XH_TASTE_COUNT] = {46, 8, 13, 22, 8, 3};
static const uint8_t orders[XH_ORDER_COUNT] = {68, 13, 4, 6, 3, 6};
static const uint8_t guards[XH_GUARD_COUNT] = {38, 40, 12, 10};

int xh_draw_share(const uint8_t *percents, int count, xh_random *random) {
    int ticket = xh_random_below(random, 100);
    int index = 0;
    for (; index < count - 1 && ticket >= percents[index]; index++) {
        ticket -= percents[index];
    }
    return index;
}

static uint8_t between(xh_random *random, int low, int high) {
    return (uint8_t)(low + xh_random_below(random, high - low + 1));
}

static void set_attack(xh_style *style, uint8_t early, uint8_t late, uint8_t stung) {
    style->early_attack = early;
    style->late_attack = late;
    style->stung_attack = stung;
}

static void draw_temper(xh_style *style, const xh_lines *lines, xh_random *random) {
    uint8_t some = between(random, 25, 80);
    bool coin = xh_percent_chance(random, 50);
    style->opening = between(random, 2, lines->length - 2);
    switch ((temper)DRAW(tempers, random)) {
    case RUSHER:
        set_attack(style, 100, 100, xh_percent_chance(random, 85) ? 100 : some);
        break;
    case BLOCKER:
        set_attack(style, 0, 0, xh_percent_chance(random, 85) ? 0 : some);
        break;
    case MIXER:
        set_attack(style, some, some, some);
        break;
    case GUARDS_FIRST:
        set_attack(style, 0, 100, coin ? 100 : some);
        break;
    case ATTACKS_FIRST:
        set_attack(style, 100, coin ? 0 : some, coin ? 0 : some);
        break;
    case SUMMER:
        style->greed = coin ? 2 : between(random, 2, 30);
        style->wary = coin;
        style->wander = coin ? 0 : style->wander;
        style->alarm = 0;
        break;
    case WANDERER:
        set_attack(style, some, some, some);
        style->wander = xh_percent_chance(random, 75) ? 100 : between(random, 40, 80);
        break;
    }
}

static uint8_t draw_alarm(const xh_lines *lines, bool sighted, xh_random *random) {
    if (sighted) {
        return xh_percent_chance(random, 85) ? between(random, 2, lines->length - 2) : 0;
    }
    static const uint8_t alarms[] = {62, 28, 10};
    return DRAW(alarms, random);
}

xh_style xh_style_draw(const xh_lines *lines, bool sighted, xh_random *random) {
    xh_style style = {.target = XH_NO_LINE};
    style.wander = xh_percent_chance(random, 80) ? 0 : between(random, 3, 30);
    style.alarm = draw_alarm(lines, sighted, random);
    style.restarts = xh_percent_chance(random, 22);
    style.taste = DRAW(tastes, random);
    style.order = DRAW(orders, random);
    style.guard = DRAW(guards, random);
    draw_temper(&style, lines, random);
    return style;
}
