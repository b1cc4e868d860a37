/* The easy opponent: it dawdles along one row or column and never sets out to block. */
#include "games/buzz/ai/players.h"

enum { PERCENT_ON_LINE = 45 };

/* The cells that it still lacks in its fullest straight line; none if all are blocked. */
static xh_cells wanted_cells(const xh_buzz_view *view, xh_random *random) {
    xh_lines lines;
    xh_lines_init(&lines, view->line_length);
    xh_cells own = xh_buzz_marks(view, view->base.status.turn);
    xh_cells enemy = xh_buzz_marks(view, xh_other(view->base.status.turn));
    xh_cells wanted = {0};
    int fewest = lines.length + 1;
    int offset = xh_random_below(random, lines.first_diagonal);
    for (int i = 0; i < lines.first_diagonal; i++) {
        xh_cells line = lines.sets[(i + offset) % lines.first_diagonal];
        xh_cells lacking = xh_cells_without(line, own);
        if (!xh_cells_meet(line, enemy) && xh_cells_count(lacking) < fewest) {
            fewest = xh_cells_count(lacking);
            wanted = lacking;
        }
    }
    return wanted;
}

xh_move xh_buzz_easy_choose(void *memory, const xh_view *view, const xh_request *request) {
    (void)memory;
    const xh_buzz_view *board = (const xh_buzz_view *)view;
    xh_random random = xh_buzz_move_random(view, request);
    xh_cells choices = wanted_cells(board, &random);
    bool wins = xh_cells_count(choices) == 1;
    if (!xh_cells_any(choices) || (!wins && xh_random_below(&random, 100) >= PERCENT_ON_LINE)) {
        choices = xh_buzz_playable(board);
    }
    return xh_move_at(xh_buzz_cell(xh_cells_pick(choices, &random)));
}
