#include "games/buzz/ai/expert.h"

#include "base/memory.h"
#include "games/buzz/ai/players.h"
#include "games/buzz/ai/policy.h"
#include "games/buzz/ai/sighted.h"

#include <stdlib.h>

enum { ODDS_BELIEFS = 4, ODDS_STREAM = 3000 };

typedef struct {
    int guesses;
    float sharpness;
    bool learns;
    int sighted_depth;
} grade;

static const grade grades[] = {
    [XH_BUZZ_SKILLED] = {.guesses = 8, .sharpness = 0.4F, .sighted_depth = 2},
    [XH_BUZZ_EXPERT] = {.guesses = 2560,
                        .sharpness = XH_POLICY_SHARPNESS,
                        .learns = true,
                        .sighted_depth = 6},
};

typedef struct {
    const grade *grade;
    xh_belief *belief;
    xh_policy policy;
    xh_outlook outlook;
    xh_judgement judgement;
} expert;

static expert *create(const grade *level) {
    expert *self = xh_allocate(1, sizeof *self);
    self->grade = level;
    self->belief = xh_belief_create(level->guesses);
    xh_policy_load(&self->policy);
    return self;
}

void *xh_buzz_expert_create(const xh_level *level) {
    return create(&grades[level->strength]);
}

void xh_buzz_expert_destroy(void *memory) {
    xh_belief_destroy(((expert *)memory)->belief);
    free(memory);
}

static int choose_blind(expert *self, const xh_buzz_view *view, xh_request request,
                        xh_random *random) {
    request.past_count = self->grade->learns ? request.past_count : 0;
    xh_belief_update(self->belief, view, &request);
    xh_outlook_form(&self->outlook, self->belief, random);
    xh_policy_judge(&self->policy, &self->outlook, &self->belief->lines, self->grade->sharpness,
                    &self->judgement);
    return xh_judgement_draw(&self->judgement, random);
}

xh_move xh_buzz_expert_choose(void *memory, const xh_view *view, const xh_request *request) {
    expert *self = memory;
    const xh_buzz_view *board = (const xh_buzz_view *)view;
    xh_random random = xh_buzz_move_random(view, request);
    int cell = board->sighted[view->status.turn]
                   ? xh_sighted_choose(board, self->grade->sighted_depth, request->stop, &random)
                   : choose_blind(self, board, *request, &random);
    return xh_move_at(xh_buzz_cell(cell));
}

static void add_rating(xh_analysis *analysis, int cell, double chance) {
    int at = analysis->count++;
    for (; at > 0 && analysis->ratings[at - 1].value < chance; at--) {
        analysis->ratings[at] = analysis->ratings[at - 1];
    }
    analysis->ratings[at] = (xh_rating){xh_move_at(xh_buzz_cell(cell)), XH_VALUE_CHANCE, chance};
}

static void add_chances(const xh_belief *belief, double *chances) {
    for (int i = 0; i < belief->size; i++) {
        for (xh_cells left = belief->guesses[i].mind.own; xh_cells_any(left);) {
            chances[xh_cells_pop(&left)] += belief->guesses[i].weight / ODDS_BELIEFS;
        }
    }
}

/* After several buzzes a belief descends from few of its first guesses, and is too sure of them.
 * The mean of independent beliefs is not. `belief` is the first of them. */
static void estimate_chances(xh_belief *belief, const xh_buzz_view *view, xh_request request,
                             double *chances) {
    for (int i = 0; i < ODDS_BELIEFS; i++) {
        if (!xh_stop_raised(request.stop)) {
            xh_belief_update(belief, view, &request);
        }
        add_chances(belief, chances);
        request.seed = xh_seed_derive(request.seed, ODDS_STREAM);
    }
}

void xh_buzz_analyze(const xh_view *view, const xh_request *request, xh_analysis *analysis) {
    const xh_buzz_view *board = (const xh_buzz_view *)view;
    expert *self = create(&grades[XH_BUZZ_EXPERT]);
    analysis->hint = xh_buzz_expert_choose(self, view, request);
    double chances[XH_BUZZ_CELLS] = {0};
    if (!board->sighted[view->status.turn]) {
        estimate_chances(self->belief, board, *request, chances);
    }
    analysis->count = 0;
    for (xh_cells left = xh_buzz_playable(board); xh_cells_any(left);) {
        int cell = xh_cells_pop(&left);
        add_rating(analysis, cell, chances[cell] < 1 ? chances[cell] : 1);
    }
    xh_buzz_expert_destroy(self);
}
