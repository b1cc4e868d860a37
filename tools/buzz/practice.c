#include "practice.h"

#include "base/memory.h"
#include "imagined.h"

#include <stdlib.h>

enum { GUESSES = 256, LED_PERCENT = 15, SHORTEST = 5, SERIES_ROUNDS = 4, OPENING_TURNS = 2 };

/* How far later luck counts towards a move's advantage. */
static const float CARRY = 0.8F;

/* A policy at the table. */
typedef struct {
    const xh_policy *policy;
    float sharpness;
    xh_belief *belief;
    xh_outlook outlook;
    xh_judgement judgement;
} seated;

typedef struct {
    practice *practice;
    xh_random *random;
    seated learner, mirror;
    xh_player *classic;
    imagined rival, teacher;
    int led_turns;
    float traits[RIVAL_TRAITS];
    const xh_lines *lines;
    xh_match *match;
} gym;

static int seated_choose(void *memory, const xh_buzz_view *view, const xh_request *request) {
    seated *self = memory;
    xh_random random = xh_random_stream(request->seed, (uint64_t)view->base.status.moves);
    xh_belief_update(self->belief, view, request);
    xh_outlook_form(&self->outlook, self->belief, &random);
    xh_policy_judge(self->policy, &self->outlook, &self->belief->lines, self->sharpness,
                    &self->judgement);
    return xh_judgement_draw(&self->judgement, &random);
}

static int learner_choose(void *memory, const xh_buzz_view *view, const xh_request *request) {
    gym *self = memory;
    if (view->base.status.moves / 2 < self->led_turns) {
        return imagined_contender(&self->teacher).choose(&self->teacher, view, request);
    }
    lesson *next = &self->practice->lessons[self->practice->count++];
    next->cell = seated_choose(&self->learner, view, request);
    next->copied = view->base.status.moves / 2 < self->practice->copied_turns;
    if (next->copied) {
        next->cell = imagined_contender(&self->teacher).choose(&self->teacher, view, request);
    }
    const xh_buzz_view *truth = (const xh_buzz_view *)xh_match_view(self->match, XH_AS_REFEREE);
    next->outlook = self->learner.outlook;
    next->critic_view = critic_look(&next->outlook, truth, self->lines, self->traits);
    next->lines = self->lines;
    next->opening = view->base.status.moves / 2 < OPENING_TURNS;
    next->chance = self->learner.judgement.chances[next->cell];
    return next->cell;
}

static void credit(practice *self, int first, double points) {
    float later_value = (float)points;
    float advantage = 0;
    for (int i = self->count - 1; i >= first; i--) {
        lesson *move = &self->lessons[i];
        float value = critic_value(self->critic, &move->critic_view);
        advantage = later_value - value + CARRY * advantage;
        move->advantage = advantage;
        move->target = value + advantage;
        later_value = value;
    }
}

static void note_traits(gym *self, rival_kind kind) {
    xh_style style = kind <= RIVAL_RACER ? self->rival.style : (xh_style){0};
    float *traits = self->traits;
    traits[0] = kind == RIVAL_CLASSIC ? 1 : 0;
    traits[1] = kind == RIVAL_MIRROR ? 1 : 0;
    traits[2] = (float)style.wander / 100;
    traits[3] = (float)style.early_attack / 100;
    traits[4] = (float)style.late_attack / 100;
    traits[5] = (float)style.stung_attack / 100;
    traits[6] = style.greed > 0 ? 1 : 0;
    traits[7] = style.alarm == 1 ? 1 : 0;
}

static void make_racer(xh_style *style, xh_random *random) {
    style->early_attack = style->late_attack = style->stung_attack = 100;
    style->wander = style->greed = 0;
    style->taste = xh_percent_chance(random, 50) ? XH_TASTE_STRAIGHT : XH_TASTE_OFF_CENTRE;
}

static contender draw_rival(gym *self, rival_kind kind, bool sighted) {
    static const uint8_t stand_ins[] = {72, 10, 11, 7};
    bool repeats = kind == RIVAL_SERIES && xh_percent_chance(self->random, 60);
    if (kind > RIVAL_MIRROR) {
        kind = (rival_kind)xh_draw_share(stand_ins, XH_COUNT(stand_ins), self->random);
    }
    kind = kind == RIVAL_MIRROR && sighted ? RIVAL_STYLE : kind;
    self->rival = (imagined){xh_style_draw(self->lines, sighted, self->random), self->lines,
                             repeats ? xh_random_next(self->random) : 0};
    if (kind == RIVAL_RACER) {
        make_racer(&self->rival.style, self->random);
    }
    note_traits(self, kind);
    return kind == RIVAL_CLASSIC  ? contender_of(self->classic)
           : kind == RIVAL_MIRROR ? (contender){seated_choose, &self->mirror}
                                  : imagined_contender(&self->rival);
}

static xh_options draw_variant(gym *self, rival_kind kind, xh_seat seat, const xh_lines *all) {
    static const uint8_t lengths[] = {22, 18, 32, 18, 10};
    int length = XH_BUZZ_SIZE;
    bool watched = false;
    if (kind == RIVAL_VARIANT) {
        length = SHORTEST + xh_draw_share(lengths, XH_COUNT(lengths), self->random);
        watched = length == XH_BUZZ_SIZE || xh_percent_chance(self->random, 15);
    }
    self->lines = &all[length - SHORTEST];
    return variant_of(watched ? xh_seat_name(xh_other(seat)) : "blind", length);
}

/* A policy never learns what follows an opening that it does not play, and so never finds out
 * that it is good. Some rounds are therefore begun by a teacher, which rushes a line. A new policy
 * copies it: the second seat would lose a plain race, so it takes a diagonal, which blocks too. */
static void draw_teacher(gym *self, xh_seat seat) {
    bool imitates = self->practice->copied_turns > 0;
    bool diagonal = imitates ? seat == XH_SECOND : xh_percent_chance(self->random, 50);
    xh_style style = {.early_attack = 100,
                      .late_attack = 100,
                      .stung_attack = 70,
                      .alarm = 1,
                      .taste = diagonal ? XH_TASTE_DIAGONAL : XH_TASTE_OFF_CENTRE,
                      .order =
                          xh_percent_chance(self->random, 50) ? XH_ORDER_ANY : XH_ORDER_OUTWARD,
                      .target = XH_NO_LINE};
    self->teacher = (imagined){style, self->lines, 0};
    bool leads = !imitates && xh_percent_chance(self->random, LED_PERCENT);
    self->led_turns = leads ? 1 + xh_random_below(self->random, self->lines->length / 2) : 0;
}

static void play_series(gym *self, const xh_lines *all_lines) {
    practice *batch = self->practice;
    rival_kind kind = (rival_kind)xh_draw_share(batch->percents, RIVAL_KINDS, self->random);
    xh_seat seat = xh_buzz_mover(xh_random_below(self->random, 2));
    xh_options options = draw_variant(self, kind, seat, all_lines);
    contender rival = draw_rival(self, kind, xh_buzz_sighted(&options, xh_other(seat)));
    self->match = table_start(&options, self->random);
    for (int round = 0; round < (kind == RIVAL_SERIES ? SERIES_ROUNDS : 1); round++) {
        int first = batch->count;
        draw_teacher(self, seat);
        double points = table_play(self->match, (contender){learner_choose, self}, seat, rival);
        credit(batch, first, points);
        if (self->led_turns == 0) {
            score_add(&batch->scores[kind], points);
        }
        table_rematch(&self->match, self->random);
        seat = xh_other(seat);
    }
    xh_match_destroy(self->match);
}

void practice_play(practice *self, xh_random *random) {
    gym *room = xh_allocate(1, sizeof *room);
    room->practice = self;
    room->random = random;
    room->learner.policy = self->policy;
    room->learner.sharpness = 1;
    room->learner.belief = xh_belief_create(GUESSES);
    room->mirror.policy = self->mirror;
    room->mirror.sharpness = self->mirror_sharpness;
    room->mirror.belief = xh_belief_create(GUESSES);
    room->classic = player_named("classic");
    for (int i = 0; i < LINE_LENGTHS; i++) {
        xh_lines_init(&self->lines[i], SHORTEST + i);
    }
    for (self->count = 0; self->count < BATCH;) {
        play_series(room, self->lines);
    }
    xh_player_destroy(room->classic);
    xh_belief_destroy(room->mirror.belief);
    xh_belief_destroy(room->learner.belief);
    free(room);
}
