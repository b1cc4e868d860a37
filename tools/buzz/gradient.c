#include "gradient.h"

enum { WIDTH = XH_POLICY_WIDTH };

static const xh_units none = {{0}};

typedef struct {
    const reversed_policy *reversed;
    const xh_outlook *outlook;
    const xh_lines *lines;
    const xh_judgement *judgement;
    xh_policy_layers *gradient;
    xh_units cell_pulls[XH_BUZZ_CELLS], line_pulls[XH_BUZZ_MAX_LINES], peak_pull;
} pass;

static void transpose(const xh_units *from, xh_units *to) {
    for (int row = 0; row < WIDTH; row++) {
        for (int column = 0; column < WIDTH; column++) {
            to[column].at[row] = from[row].at[column];
        }
    }
}

void reverse_policy(const xh_policy *policy, reversed_policy *reversed) {
    transpose(policy->layers.peak_to_context, reversed->peak_to_context);
    transpose(policy->layers.line_to_worth, reversed->line_to_worth);
    transpose(policy->layers.worth_to_cell, reversed->worth_to_cell);
    transpose(policy->layers.peak_to_cell, reversed->peak_to_cell);
    reversed->out = policy->layers.out;
}

static void back_through_cells(pass *self, const float *pulls) {
    xh_units base = none;
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        xh_units pull = none;
        if (pulls[cell] != 0) {
            const xh_units *units = &self->judgement->cells[cell];
            xh_units_add(&self->gradient->out, units, pulls[cell]);
            xh_units_add(&pull, &self->reversed->out, pulls[cell]);
            pull = where_active(pull, units);
            add_layer_gradient(self->gradient->cell_in, self->outlook->cells[cell],
                               XH_CELL_FEATURES, pull);
            xh_units_add(&base, &pull, 1);
        }
        self->cell_pulls[cell] = pull;
    }
    add_layer_gradient(self->gradient->game_to_cell, self->outlook->game, XH_GAME_FEATURES, base);
    add_layer_gradient(self->gradient->peak_to_cell, self->judgement->peak.at, WIDTH, base);
    self->peak_pull = xh_units_mix(none, self->reversed->peak_to_cell, base.at, WIDTH);
}

/* Returns the pull on the context. */
static xh_units back_through_worth(pass *self, int line) {
    const xh_units *worth = &self->judgement->worths[line];
    xh_units added = none;
    for (int i = 0; i < self->lines->length; i++) {
        xh_units_add(&added, &self->cell_pulls[self->lines->cells[line][i]],
                     xh_line_share(self->lines));
    }
    add_layer_gradient(self->gradient->worth_to_cell, worth->at, WIDTH, added);
    xh_units pull =
        where_active(xh_units_mix(none, self->reversed->worth_to_cell, added.at, WIDTH), worth);
    add_layer_gradient(self->gradient->line_to_worth, self->judgement->lines[line].at, WIDTH, pull);
    self->line_pulls[line] = xh_units_mix(none, self->reversed->line_to_worth, pull.at, WIDTH);
    return pull;
}

static void back_through_context(pass *self) {
    xh_units pull = none;
    for (int line = 0; line < self->lines->count; line++) {
        if (xh_line_matters(self->outlook, line)) {
            xh_units more = back_through_worth(self, line);
            xh_units_add(&pull, &more, 1);
        }
    }
    add_layer_gradient(self->gradient->game_to_context, self->outlook->game, XH_GAME_FEATURES,
                       pull);
    add_layer_gradient(self->gradient->peak_to_context, self->judgement->peak.at, WIDTH, pull);
    self->peak_pull =
        xh_units_mix(self->peak_pull, self->reversed->peak_to_context, pull.at, WIDTH);
}

/* The first line that reached a unit's peak takes all of that peak's pull. */
static xh_units back_through_line(pass *self, int line) {
    const xh_units *units = &self->judgement->lines[line];
    xh_units pull = self->line_pulls[line];
    for (int i = 0; i < WIDTH; i++) {
        float taken = units->at[i] == self->judgement->peak.at[i] ? self->peak_pull.at[i] : 0;
        pull.at[i] += taken;
        self->peak_pull.at[i] -= taken;
    }
    pull = where_active(pull, units);
    add_layer_gradient(self->gradient->line_in, self->outlook->lines[line], XH_LINE_FEATURES, pull);
    return pull;
}

void add_policy_gradient(const reversed_policy *reversed, const xh_outlook *outlook,
                         const xh_lines *lines, const xh_judgement *judgement, const float *pulls,
                         xh_policy *gradient) {
    pass self = {.reversed = reversed,
                 .outlook = outlook,
                 .lines = lines,
                 .judgement = judgement,
                 .gradient = &gradient->layers};
    back_through_cells(&self, pulls);
    back_through_context(&self);
    xh_units base = none;
    for (int line = 0; line < lines->count; line++) {
        if (xh_line_matters(outlook, line)) {
            xh_units more = back_through_line(&self, line);
            xh_units_add(&base, &more, 1);
        }
    }
    add_layer_gradient(self.gradient->game_to_line, outlook->game, XH_GAME_FEATURES, base);
}
