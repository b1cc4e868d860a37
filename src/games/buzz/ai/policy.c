#include "games/buzz/ai/policy.h"

#include <float.h>

static const xh_units none = {{0}};

void xh_policy_load(xh_policy *policy) {
    for (int i = 0; i < XH_POLICY_WEIGHTS; i++) {
        policy->all[i] = (float)xh_policy_trained[i] / XH_POLICY_SCALE;
    }
}

static void judge_lines(const xh_policy_layers *layers, const xh_outlook *outlook, int count,
                        xh_judgement *judgement) {
    xh_units base = xh_units_mix(none, layers->game_to_line, outlook->game, XH_GAME_FEATURES);
    xh_units peak = none;
    for (int line = 0; line < count; line++) {
        if (xh_line_matters(outlook, line)) {
            xh_units units = xh_units_rectify(
                xh_units_mix(base, layers->line_in, outlook->lines[line], XH_LINE_FEATURES));
            for (int i = 0; i < XH_POLICY_WIDTH; i++) {
                peak.at[i] = units.at[i] > peak.at[i] ? units.at[i] : peak.at[i];
            }
            judgement->lines[line] = units;
        }
    }
    judgement->peak = peak;
}

/* Adds to each cell what the lines through it are worth. */
static void spread_worths(const xh_policy_layers *layers, const xh_outlook *outlook,
                          const xh_lines *lines, xh_judgement *judgement) {
    xh_units context = xh_units_mix(none, layers->game_to_context, outlook->game, XH_GAME_FEATURES);
    context = xh_units_mix(context, layers->peak_to_context, judgement->peak.at, XH_POLICY_WIDTH);
    for (int line = 0; line < lines->count; line++) {
        if (xh_line_matters(outlook, line)) {
            xh_units worth = xh_units_rectify(xh_units_mix(
                context, layers->line_to_worth, judgement->lines[line].at, XH_POLICY_WIDTH));
            xh_units added = xh_units_mix(none, layers->worth_to_cell, worth.at, XH_POLICY_WIDTH);
            for (int i = 0; i < lines->length; i++) {
                xh_units_add(&judgement->cells[lines->cells[line][i]], &added,
                             xh_line_share(lines));
            }
            judgement->worths[line] = worth;
        }
    }
}

static void score_cells(const xh_policy_layers *layers, const xh_outlook *outlook,
                        const xh_lines *lines, xh_judgement *judgement) {
    xh_units base = xh_units_mix(none, layers->game_to_cell, outlook->game, XH_GAME_FEATURES);
    base = xh_units_mix(base, layers->peak_to_cell, judgement->peak.at, XH_POLICY_WIDTH);
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        judgement->cells[cell] = base;
        judgement->scores[cell] = -FLT_MAX;
    }
    spread_worths(layers, outlook, lines, judgement);
    for (xh_cells left = outlook->playable; xh_cells_any(left);) {
        int cell = xh_cells_pop(&left);
        xh_units *units = &judgement->cells[cell];
        *units = xh_units_rectify(
            xh_units_mix(*units, layers->cell_in, outlook->cells[cell], XH_CELL_FEATURES));
        judgement->scores[cell] = xh_units_dot(units, &layers->out);
    }
}

/* Close to e to the power of -x. The C library's exp differs from machine to machine. */
static float decay(float x) {
    if (x > 30) {
        return 0;
    }
    float power = 1 - x / 1024;
    for (int i = 0; i < 10; i++) {
        power *= power;
    }
    return power;
}

void xh_policy_judge(const xh_policy *policy, const xh_outlook *outlook, const xh_lines *lines,
                     float sharpness, xh_judgement *judgement) {
    judge_lines(&policy->layers, outlook, lines->count, judgement);
    score_cells(&policy->layers, outlook, lines, judgement);
    float best = -FLT_MAX;
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        best = judgement->scores[cell] > best ? judgement->scores[cell] : best;
    }
    float total = 0;
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        bool playable = xh_cells_has(outlook->playable, cell);
        judgement->chances[cell] =
            playable ? decay((best - judgement->scores[cell]) * sharpness) : 0;
        total += judgement->chances[cell];
    }
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        judgement->chances[cell] /= total;
    }
}

int xh_judgement_draw(const xh_judgement *judgement, xh_random *random) {
    double ticket = xh_random_unit(random);
    int chosen = XH_NO_CELL;
    for (int cell = 0; cell < XH_BUZZ_CELLS && ticket >= 0; cell++) {
        if (judgement->chances[cell] > 0) {
            chosen = cell;
            ticket -= judgement->chances[cell];
        }
    }
    return chosen;
}
