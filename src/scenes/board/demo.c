#include "scenes/board/demo.h"

#include "base/memory.h"
#include "ui/motion.h"

static const double PAUSE = 0.55, FINAL_PAUSE = 2.6, STAGGER = 0.21;

xh_match *demo_match(const game_scene *game, xh_error *error) {
    xh_options options = xh_options_default(game->game);
    for (int i = 0; i < XH_COUNT(game->demo.options) && game->demo.options[i]; i++) {
        xh_options_assign(&options, game->demo.options[i], NULL);
    }
    xh_heading heading = xh_heading_default(&options, 0);
    xh_match *match = xh_match_create(&heading, error);
    if (match && !xh_match_play_text(match, game->demo.moves, error)) {
        xh_match_destroy(match);
        return NULL;
    }
    return match;
}

static bool begin(demo *d, const ui_context *ui, const game_scene *game) {
    xh_match *match = demo_match(game, NULL);
    if (match) {
        d->script = xh_record_copy(xh_match_record(match));
        table_lay(&d->table, match);
        table_rewind(&d->table, game->demo.first_shown);
        d->next = ui->now + PAUSE + STAGGER * game_scene_index(game->game);
    }
    return match != NULL;
}

static void advance(demo *d, ui_context *ui) {
    int made = xh_match_status(d->table.match).moves;
    if (made == d->script.moves.count) {
        table_rewind(&d->table, 0);
        made = 0;
    }
    table_play(&d->table, ui, &d->script.moves.moves[made], XH_AS_FIRST, NULL);
    d->next = d->table.settled + (made + 1 == d->script.moves.count ? FINAL_PAUSE : PAUSE);
}

void demo_draw(demo *d, ui_context *ui, const game_scene *game, ui_rect area) {
    if (!d->table.match && !begin(d, ui, game)) {
        return;
    }
    if (!ui->still && ui_reached(ui, d->next)) {
        advance(d, ui);
    }
    stage s = table_stage(&d->table, ui, XH_AS_FIRST);
    ui->hushed = true;
    game->sketch(ui, &s, area);
    ui->hushed = false;
}

void demo_clear(demo *d) {
    table_clear(&d->table);
    xh_record_clear(&d->script);
}
