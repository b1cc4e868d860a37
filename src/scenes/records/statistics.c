/* Results by game and level, and a plot of the recent ones. */
#include "scenes/records/records.h"

#include "base/bits.h"
#include "scenes/board/panels.h"
#include "scenes/menus/menus.h"
#include "scenes/menus/page.h"
#include "ui/draw.h"
#include "ui/prompts.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "ui/words.h"

typedef struct {
    scene base;
    int tab, level;
} statistics_scene;

enum { WIDEST = 1152, TABS_HEIGHT = 48, TALLEST_ROW = 58, GAP = 5, FORM_GAMES = 10, PLOTTED = 40 };

static ui_color verdict_color(const ui_context *ui, xh_verdict verdict) {
    return verdict == XH_WON ? UI_GREEN : verdict == XH_LOST ? UI_PINK : ui->theme.quiet;
}

static int games_in(const xh_statistics *stats) {
    return stats->wins + stats->draws + stats->losses;
}

static void draw_split(ui_context *ui, ui_rect bar, const xh_statistics *stats) {
    const int counts[] = {
        [XH_WON] = stats->wins, [XH_DREW] = stats->draws, [XH_LOST] = stats->losses};
    double each = bar.w / xh_max(1, games_in(stats));
    ui_fill(ui, bar, ui->theme.board);
    for (int verdict = XH_WON; verdict >= XH_LOST; verdict--) {
        ui_fill(ui, ui_cut_left(&bar, each * counts[verdict], 0),
                verdict_color(ui, (xh_verdict)verdict));
    }
}

static void levels_frame(statistics_scene *page, arcade *a, const game_scene *game, ui_rect list) {
    ui_context *ui = a->ui;
    const xh_opponents *opponents = game->game->opponents;
    ui_text(ui, ui_inset(ui_cut_top(&list, 22, 4), 14, 0), ui_aligned(ui_quiet(ui), UI_END),
            tr(ui, "won · drawn · lost"));
    double height = fmin(TALLEST_ROW, (list.h + GAP) / opponents->level_count - GAP);
    for (int i = 0; i < opponents->level_count; i++) {
        xh_statistics stats = xh_store_statistics(a->store, game->game, opponents->levels[i].id);
        ui_widget row = {.id = {"level", i},
                         .label = game_level_name(ui, game, opponents->levels[i].id),
                         .value =
                             ui_format(ui, "%d · %d · %d", stats.wins, stats.draws, stats.losses),
                         .rect = ui_cut_top(&list, height, GAP)};
        ui_response response = ui_add(ui, row);
        page->level = response.focused ? i : page->level;
        ui_button_frame(ui, row.rect, response.lit);
        ui_rect inside = ui_inset(row.rect, 14, 0);
        ui_text(ui, ui_cut_left(&inside, 130, 6),
                ui_colored(ui_body(ui), i == page->level ? game->tint : ui->theme.text), row.label);
        ui_text_cut(ui, ui_cut_right(&inside, 136, 6), ui_aligned(ui_quiet(ui), UI_END),
                    ui_in_reading_order(ui, row.value));
        draw_split(ui, ui_around(ui_centre(inside), inside.w, 10), &stats);
    }
}

/* The share of the points over the games up to and including `last`. */
static double form_at(const xh_statistics *stats, int last) {
    int first = xh_max(0, last - FORM_GAMES + 1);
    double halves = 0;
    for (int i = first; i <= last; i++) {
        halves += (int)stats->recent[i].verdict;
    }
    return halves / (2 * (last - first + 1));
}

static void draw_plot(ui_context *ui, ui_rect plot, const xh_statistics *stats) {
    ui_rect axis = ui_cut_left(&plot, 50, 12);
    ui_rect results = ui_cut_bottom(&plot, 22, 20);
    plot = ui_inset(plot, 0, 10);
    for (int i = 0; i <= 2; i++) {
        double y = plot.y + plot.h * i / 2;
        ui_fill(ui, (ui_rect){plot.x, y, plot.w, 1.4}, ui->theme.edge);
        ui_text(ui, (ui_rect){axis.x, y - 10, axis.w, 20},
                (ui_style){UI_SMALL, UI_REGULAR, ui->theme.quiet, UI_END},
                tr(ui, "%d%%", 100 - 50 * i));
    }
    int first = xh_max(0, stats->recent_count - PLOTTED);
    double step = plot.w / xh_max(FORM_GAMES, stats->recent_count - first);
    ui_point before = {0, 0};
    for (int i = first; i < stats->recent_count; i++) {
        ui_point at = {plot.x + step * (i - first + 0.5),
                       plot.y + plot.h * (1 - form_at(stats, i))};
        ui_line(ui, i > first ? before : at, at, 3.5, ui->accent, 0);
        before = at;
        /* A result is told by its height as well as by its colour. */
        xh_verdict verdict = stats->recent[i].verdict;
        double height = results.h * (1 + 2 * verdict) / 5;
        ui_fill(ui,
                (ui_rect){at.x - step * 0.32, results.y + results.h - height, step * 0.64, height},
                verdict_color(ui, verdict));
    }
    ui_dot(ui, before, 5.5, UI_WHITE);
}

static void draw_figure(ui_context *ui, ui_rect card, int value, const char *label) {
    ui_panel(ui, card);
    ui_rect inside = ui_inset(card, 4, 12);
    ui_text(ui, ui_cut_top(&inside, 36, 0), (ui_style){30, UI_HEAVY, ui->theme.text, UI_MIDDLE},
            value ? ui_format(ui, "%d", value) : "–");
    ui_text(ui, inside, ui_aligned(ui_quiet(ui), UI_MIDDLE), label);
}

static void detail_frame(ui_context *ui, ui_rect side, const xh_statistics *stats,
                         const char *level) {
    if (!stats->recent_count) {
        ui_panel(ui, side);
        page_empty(ui, side, tr(ui, "No games against %s yet.", level),
                   tr(ui, "Finish one, and your form is plotted here."));
        return;
    }
    ui_rect figures = ui_cut_bottom(&side, 84, PANEL_GAP);
    draw_figure(ui, ui_column(figures, 0, 3, 8), stats->streak, tr(ui, "Wins in a row"));
    draw_figure(ui, ui_column(figures, 1, 3, 8), stats->best_streak, tr(ui, "Best run"));
    draw_figure(ui, ui_column(figures, 2, 3, 8), stats->fewest_moves, tr(ui, "Fewest moves"));
    ui_rect inside = titled_panel(ui, side, tr(ui, "Your form against %s", level));
    ui_cut_top(
        &inside,
        ui_paragraph(
            ui, inside, ui_quiet(ui),
            tr(ui, "Your share of the points over ten games. Below: each result, tall for a win.")),
        8);
    draw_plot(ui, inside, stats);
}

static int most_played(arcade *a, const xh_game *game) {
    int best = 0;
    int most = 0;
    for (int i = 0; i < game->opponents->level_count; i++) {
        xh_statistics stats = xh_store_statistics(a->store, game, game->opponents->levels[i].id);
        best = games_in(&stats) > most ? i : best;
        most = xh_max(most, games_in(&stats));
    }
    return best;
}

static void frame(scene *self, arcade *a) {
    statistics_scene *page = (statistics_scene *)self;
    ui_context *ui = a->ui;
    ui->in_order = true;
    ui_rect area =
        page_begin(ui, tr(ui, "STATISTICS"), tr(ui, "Your games against the computer"), WIDEST);
    if (page_game_tabs(ui, ui_cut_top(&area, TABS_HEIGHT, 12), NULL, &page->tab)) {
        page->level = most_played(a, game_scene_at(page->tab)->game);
    }
    const game_scene *game = game_scene_at(page->tab);
    ui->accent = game->tint;
    levels_frame(page, a, game, ui_cut_left(&area, area.w * 0.44, PAGE_GAP));
    const char *level = game->game->opponents->levels[page->level].id;
    xh_statistics stats = xh_store_statistics(a->store, game->game, level);
    detail_frame(ui, area, &stats, game_level_name(ui, game, level));
    ui_explain_directions(ui, tr(ui, "Game and level"));
    page_back(a);
}

void statistics_open(arcade *a) {
    static const scene_kind KIND = {"statistics", frame, NULL, false};
    statistics_scene *page = arcade_open(a, &KIND, sizeof *page, MENU_TINT);
    page->level = most_played(a, game_scene_at(0)->game);
}
