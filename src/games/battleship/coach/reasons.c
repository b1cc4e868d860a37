/* Every claim but the chance is counted from the places where the ships afloat still fit. */
#include "games/battleship/coach/reasons.h"

#include "games/battleship/fleet.h"
#include "games/battleship/puzzle.h"
#include "games/battleship/view.h"
#include "games/reasons.h"

typedef struct {
    const xh_view *view;
    xh_puzzle puzzle;
    xh_cell cell;
    int percent;
    xh_row_name name;
    xh_reason *reason;
} study;

/* The places for a ship of one length, and those of them that take the cell. */
typedef struct {
    int length, places, covering;
    xh_mask cells[2]; /* of the covering places: across, and down */
} tally;

static bool fits(const xh_puzzle *puzzle, xh_ship ship) {
    xh_mask cells = mask_of_ship(ship);
    xh_mask other_hits = mask_without(puzzle->hits, cells);
    return mask_any(mask_without(cells, puzzle->hits)) &&
           !mask_any(mask_and(zone_of(ship, puzzle->touching), other_hits));
}

static tally count_places(const study *s, int length) {
    tally count = {.length = length};
    xh_berths berths = xh_berths_within(s->puzzle.open, length);
    for (int i = 0; s->puzzle.afloat[length] && i < berths.count; i++) {
        xh_ship ship = xh_berths_at(&berths, i);
        if (!fits(&s->puzzle, ship)) {
            continue;
        }
        count.places++;
        if (ship_covers(ship, s->cell)) {
            count.covering++;
            count.cells[ship.vertical] = mask_or(count.cells[ship.vertical], mask_of_ship(ship));
        }
    }
    return count;
}

/* Of the longest ship that fits on the cell; `covering` is 0 if none does. */
static tally longest_fit(const study *s) {
    tally count = {0};
    for (int length = XH_MAX_SHIP_LENGTH; length > 0 && !count.covering; length--) {
        count = count_places(s, length);
    }
    return count;
}

/* `row` is straight and not empty. */
static xh_row_name show(const study *s, xh_sign_kind kind, xh_mask row) {
    return xh_show_row(s->reason, s->view, kind, cell_of(mask_nth(row, 0)),
                       cell_of(mask_nth(row, mask_count(row) - 1)));
}

/* The longest straight run of hits that begins beside the cell. */
static xh_mask hits_beside(const study *s) {
    static const int STEPS[] = {1, -1, MASK_ROW, -MASK_ROW};
    xh_mask longest = {{0}};
    for (int i = 0; i < 4; i++) {
        xh_mask run = {{0}};
        for (int bit = bit_of(s->cell) + STEPS[i]; bit >= 0 && mask_has(&s->puzzle.hits, bit);
             bit += STEPS[i]) {
            mask_add(&run, bit);
        }
        longest = mask_count(run) > mask_count(longest) ? run : longest;
    }
    return longest;
}

static bool tell_of_hits(const study *s) {
    xh_mask run = hits_beside(s);
    if (!mask_any(s->puzzle.hits)) {
        return false;
    }
    if (!mask_any(run)) {
        xh_cell hit = cell_of(mask_nth(s->puzzle.hits, 0));
        return xh_say(s->reason, "%s fires away from the hit on %s: %d%% to hit", s->name.text,
                      xh_show_cell(s->reason, s->view, XH_SIGN_THEIRS, hit).text, s->percent);
    }
    xh_row_name hits = show(s, XH_SIGN_THEIRS, run);
    if (s->percent == 100) {
        return xh_say(s->reason, "%s is a sure hit, next to %s", s->name.text, hits.text);
    }
    return mask_count(run) > 1
               ? xh_say(s->reason, "%s follows the line of the hits %s: %d%% to hit", s->name.text,
                        hits.text, s->percent)
               : xh_say(s->reason, "%s probes beside the hit on %s: %d%% to hit", s->name.text,
                        hits.text, s->percent);
}

static bool tell_of_hunt(const study *s, const tally *fit) {
    xh_row_name berth = s->name;
    for (int i = 0; i < 2; i++) {
        berth = mask_any(fit->cells[i]) ? show(s, XH_SIGN_BERTH, fit->cells[i]) : berth;
    }
    if (fit->places == 1) {
        return xh_say(s->reason, "%s is a sure hit: the %d-cell ship can only fit on %s",
                      s->name.text, fit->length, berth.text);
    }
    if (fit->covering == fit->places) {
        return xh_say(s->reason,
                      "%s is a sure hit: every place left for the %d-cell ship covers it",
                      s->name.text, fit->length);
    }
    if (fit->length == 1) {
        return xh_say(s->reason, "%s can hold only a ship of one cell: %d%% to hit", s->name.text,
                      s->percent);
    }
    return xh_say(s->reason, "%s is in %d of the %d places left for a %d-cell ship: %d%% to hit",
                  s->name.text, fit->covering, fit->places, fit->length, s->percent);
}

void xh_battleship_tell_shot(const xh_battleship_view *view, xh_cell cell, double chance,
                             xh_reason *reason) {
    study s = {.view = &view->base,
               .puzzle = xh_puzzle_of(&view->rules, target_sea(view)),
               .cell = cell,
               .percent = xh_percent(chance),
               .name = xh_name_cell(&view->base, cell),
               .reason = reason};
    tally fit = longest_fit(&s);
    if (!fit.covering) {
        xh_say(reason, "%s cannot hit: no ship still afloat fits there", s.name.text);
    } else if (!tell_of_hits(&s)) {
        tell_of_hunt(&s, &fit);
    }
}

void xh_battleship_tell_fleet(const xh_battleship_view *view, const xh_fleet *fleet,
                              xh_reason *reason) {
    xh_mask water = mask_of_board(view->rules.size);
    int singles = 0;
    for (int i = 0; i < fleet->count; i++) {
        if (fleet->ships[i].length > 1) {
            water = mask_without(water, zone_of(fleet->ships[i], view->rules.touching));
        } else {
            singles++;
        }
    }
    int cells = view->rules.size * view->rules.size;
    if (singles && singles < fleet->count) {
        xh_say(reason, "the long ships leave the single ones %d of %d cells to hide in",
               mask_count(water), cells);
    } else {
        xh_say(reason, "the fleet is hidden among %d cells", cells);
    }
}
