#include "imagined.h"

static int choose(void *memory, const xh_buzz_view *view, const xh_request *request) {
    const imagined *self = memory;
    uint64_t seed = self->habit != 0 ? self->habit : request->seed;
    xh_style style = self->style;
    xh_mind mind = {0};
    xh_seat seat = view->base.status.turn;
    xh_random random = {seed};
    for (int i = 0; i < view->base.status.moves; i++) {
        xh_buzz_turn turn = view->turns[i];
        if (xh_buzz_mover(i) == seat) {
            xh_mind_play(&mind, self->lines, turn.cell, turn.buzzed);
            if (turn.buzzed) {
                xh_style_buzzed(&style, &mind, self->lines, &random);
            }
        } else if (view->sighted[seat] && !turn.buzzed) {
            xh_mind_see(&mind, self->lines, turn.cell);
        }
    }
    random = xh_random_stream(seed, mind.turns);
    bool wanders = xh_percent_chance(&random, style.wander);
    return xh_cells_pick(wanders ? xh_mind_playable(&mind)
                                 : xh_style_choices(&style, &mind, self->lines, &random),
                         &random);
}

contender imagined_contender(imagined *self) {
    return (contender){choose, self};
}
