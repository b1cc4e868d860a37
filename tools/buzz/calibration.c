#include "calibration.h"

#include <math.h>
#include <stdio.h>

static void add_position(calibration *self, const xh_analysis *analysis,
                         const xh_buzz_view *truth) {
    double surplus[CALIBRATION_BANDS] = {0};
    for (int i = 0; i < analysis->count; i++) {
        const xh_rating *rating = &analysis->ratings[i];
        long index = lround(rating->value * (CALIBRATION_BANDS - 1));
        bool occupied = truth->owners[xh_buzz_index(rating->move.cell)] != XH_NOBODY;
        self->bands[index].cells++;
        self->bands[index].given += rating->value;
        self->bands[index].occupied += occupied;
        surplus[index] += occupied - rating->value;
    }
    for (int i = 0; i < CALIBRATION_BANDS; i++) {
        self->bands[i].surplus_squares += surplus[i] * surplus[i];
    }
}

/* The turn is drawn without regard to the round's length, which the player could not have known;
 * a round that ended before it gives no position. */
void calibration_add(calibration *self, xh_match *match, xh_seat seat, xh_random *random) {
    int moves = 2 * xh_random_below(random, 25) + seat;
    if (moves >= xh_match_status(match).moves) {
        return;
    }
    xh_match_rewind(match, moves);
    xh_request request = xh_match_request(match, seat);
    xh_analysis analysis;
    xh_buzz.opponents->analyze(xh_match_view(match, xh_as(seat)), &request, &analysis);
    add_position(self, &analysis, (const xh_buzz_view *)xh_match_view(match, XH_AS_REFEREE));
}

void calibration_print(const calibration *self) {
    printf("  given  occupied          cells\n");
    for (int i = 0; i < CALIBRATION_BANDS; i++) {
        const band *row = &self->bands[i];
        if (row->cells > 0) {
            printf("%6.1f%% %6.1f%% ± %4.1f %9.0f\n", 100 * row->given / row->cells,
                   100 * row->occupied / row->cells, 100 * sqrt(row->surplus_squares) / row->cells,
                   row->cells);
        }
    }
}
