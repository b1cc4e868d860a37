#include "games/buzz/ai/expert.h"

#include "base/memory.h"
#include "games/buzz/ai/players.h"
#include "games/buzz/ai/policy.h"
#include "games/buzz/ai/sighted.h"

#include <stdlib.h>

typedef struct {
    int guesses;
    float sharpness;
    bool learns;
    int sighted_depth;
} grade;

static const grade grades[] = {
    [XH_BUZZ_SKILLED] = {.guesses = 16, .sharpness = 0.5F, .sighted_depth = 2},
    [XH_BUZZ_EXPERT] = {.guesses = 2048,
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

/* A seat with sight forms no outlook, and every cell that it may play keeps the chance 0. */
void xh_buzz_analyze(const xh_view *view, const xh_request *request, xh_analysis *analysis) {
    expert *self = create(&grades[XH_BUZZ_EXPERT]);
    analysis->hint = xh_buzz_expert_choose(self, view, request);
    analysis->count = 0;
    for (xh_cells left = xh_buzz_playable((const xh_buzz_view *)view); xh_cells_any(left);) {
        int cell = xh_cells_pop(&left);
        double chance = self->outlook.cells[cell][XH_CELL_THEIRS];
        add_rating(analysis, cell, chance < 1 ? chance : 1);
    }
    xh_buzz_expert_destroy(self);
}
