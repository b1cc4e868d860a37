/* The three-state machine: hunt, probe, finish. Its state is read off the hits on the board. */
#include "games/battleship/ai/opponents.h"
#include "games/battleship/puzzle.h"

/* Where the largest surviving ship still fits. */
static xh_mask hunt(const xh_puzzle *puzzle) {
    xh_berths berths = xh_berths_within(puzzle->open, xh_puzzle_longest(puzzle));
    return xh_berths_cells(&berths);
}

/* Beside a hit, to find the direction. */
static xh_mask probe(const xh_puzzle *puzzle) {
    return mask_or(mask_widen(puzzle->hits, 1), mask_widen(puzzle->hits, MASK_ROW));
}

/* At both ends of a line of hits along `step`. */
static xh_mask finish(const xh_puzzle *puzzle, int step) {
    xh_mask lines = mask_run_cells(mask_run_starts(puzzle->hits, 2, step), 2, step);
    return mask_and(mask_without(mask_widen(lines, step), puzzle->hits), puzzle->open);
}

xh_move xh_battleship_classic(void *memory, const xh_view *view, const xh_request *request) {
    (void)memory;
    const xh_battleship_view *known = battleship_view(view);
    if (must_place(known)) {
        return fleet_move(xh_fleet_random(&known->rules, request->seed));
    }
    xh_puzzle puzzle = xh_puzzle_of(&known->rules, target_sea(known));
    xh_mask wanted = mask_or(finish(&puzzle, 1), finish(&puzzle, MASK_ROW));
    if (!mask_any(wanted)) {
        wanted = mask_any(puzzle.hits) ? probe(&puzzle) : hunt(&puzzle);
    }
    xh_random random = shot_random(known, request);
    return xh_battleship_fire_among(known, wanted, &random);
}
