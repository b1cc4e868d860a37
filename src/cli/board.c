#include "cli/board.h"

#include "base/bits.h"
#include "base/memory.h"
#include "crosshatch/battleship.h"
#include "crosshatch/buzz.h"
#include "crosshatch/gomoku.h"
#include "crosshatch/tictactoe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 3, WIDEST_SIGHT = 8 };

/* What to draw for a cell of a game's own view, or of a part of it. */
typedef char painter(const void *subject, int size, xh_cell cell);

static void print_letters(int size) {
    printf("   ");
    for (int x = 0; x < size; x++) {
        printf(" %c", 'a' + x);
    }
}

/* Draws `count` boards side by side. */
static void print_boards(const void *const *subjects, int count, int size, bool upwards,
                         painter *paint) {
    for (int i = 0; i < count; i++) {
        print_letters(size);
        printf(i + 1 < count ? "    " : "\n");
    }
    for (int y = 0; y < size; y++) {
        for (int i = 0; i < count; i++) {
            printf("%3d", upwards ? size - y : y + 1);
            for (int x = 0; x < size; x++) {
                printf(" %c", paint(subjects[i], size, xh_cell_at(x, y)));
            }
            printf(i + 1 < count ? "    " : "\n");
        }
    }
}

static char mark_of(int owner) {
    return ".XO"[owner + 1];
}

static void print_own_mark(bool starts) {
    printf("You are %c.", starts ? 'X' : 'O');
}

static char paint_owner(const void *owners, int size, xh_cell cell) {
    return mark_of(((const int8_t *)owners)[cell.y * size + cell.x]);
}

static void print_tictactoe(const xh_view *view) {
    const void *owners = ((const xh_tictactoe_view *)view)->owners;
    print_boards(&owners, 1, 3, false, paint_owner);
    print_own_mark(view->observer == XH_AS_FIRST);
}

static void print_buzz(const xh_view *base) {
    const xh_buzz_view *view = (const xh_buzz_view *)base;
    const void *owners = view->owners;
    xh_seat other = base->observer == XH_AS_FIRST ? XH_SECOND : XH_FIRST;
    int unseen = view->marks[other];
    for (int cell = 0; cell < XH_BUZZ_CELLS; cell++) {
        unseen -= view->owners[cell] == other;
    }
    print_boards(&owners, 1, XH_BUZZ_SIZE, false, paint_owner);
    print_own_mark(other == XH_SECOND);
    printf(" %d in a row wins. Marks that you cannot see: %d.", view->line_length, unseen);
}

static char paint_stone(const void *subject, int size, xh_cell cell) {
    (void)size;
    const xh_gomoku_view *view = subject;
    int stone = xh_gomoku_stone_at(view, cell);
    if (stone >= 0) {
        return mark_of(stone % 2);
    }
    return view->stone_count % 2 == 0 && xh_gomoku_foul_at(view, cell) != XH_NO_FOUL ? '-' : '.';
}

/* The stones round the last move, with a margin. */
static void print_unbounded(const xh_gomoku_view *view) {
    xh_cell last = view->stones[xh_max(view->stone_count - 1, 0)];
    xh_cell low = last;
    xh_cell high = last;
    for (int i = 0; i < view->stone_count; i++) {
        xh_cell stone = view->stones[i];
        if (abs(stone.x - last.x) <= WIDEST_SIGHT && abs(stone.y - last.y) <= WIDEST_SIGHT) {
            low = xh_cell_at(xh_min(low.x, stone.x), xh_min(low.y, stone.y));
            high = xh_cell_at(xh_max(high.x, stone.x), xh_max(high.y, stone.y));
        }
    }
    int width = snprintf(NULL, 0, " -%d", xh_max(abs(low.x), abs(high.x)) + MARGIN);
    printf("%6s", "y \\ x");
    for (int x = low.x - MARGIN; x <= high.x + MARGIN; x++) {
        printf("%*d", width, x);
    }
    for (int y = low.y - MARGIN; y <= high.y + MARGIN; y++) {
        printf("\n%6d", -y);
        for (int x = low.x - MARGIN; x <= high.x + MARGIN; x++) {
            printf("%*c", width, paint_stone(view, 0, xh_cell_at(x, y)));
        }
    }
    putchar('\n');
}

static void print_gomoku(const xh_view *base) {
    static const char *const tasks[] = {
        [XH_SWAP2_OPEN] = "Place X, O and X; the other side then picks a colour.",
        [XH_SWAP2_CHOOSE] = "Type swap to take X, stay to keep O, or add to place two more.",
        [XH_SWAP2_ADD] = "Place O and X; the other side then picks a colour.",
        [XH_SWAP2_SETTLE] = "Type swap to take O, or stay to keep X.",
    };
    const xh_gomoku_view *view = (const xh_gomoku_view *)base;
    const void *subject = view;
    if (view->size == XH_GOMOKU_UNBOUNDED) {
        print_unbounded(view);
    } else {
        print_boards(&subject, 1, view->size, true, paint_stone);
    }
    if (view->phase != XH_GOMOKU_PLAY) {
        fputs(tasks[view->phase], stdout);
        return;
    }
    print_own_mark(base->observer == xh_as(view->black));
    fputs(view->rule == XH_RENJU ? " X may not play on a -." : "", stdout);
}

static char paint_water(const void *subject, int size, xh_cell cell) {
    const xh_sea *sea = subject;
    xh_water water = sea->water[cell.y * size + cell.x];
    for (int i = 0; water == XH_WATER_UNKNOWN && i < sea->fleet.count; i++) {
        for (int part = 0; part < sea->fleet.ships[i].length; part++) {
            if (xh_same_cell(xh_ship_cell(sea->fleet.ships[i], part), cell)) {
                return 'O';
            }
        }
    }
    return ".~*#-"[water];
}

static void print_afloat(const xh_battleship_rules *rules, const xh_sea *sea) {
    int sunk[XH_MAX_SHIP_LENGTH + 1] = {0};
    for (int i = 0; i < sea->sunk.count; i++) {
        sunk[sea->sunk.ships[i].length]++;
    }
    printf("Their ships afloat:%s", sea->sunk.count == rules->ship_count ? " none" : "");
    for (int i = 0; i < rules->ship_count; i++) {
        if (sunk[rules->lengths[i]]-- <= 0) {
            printf(" %d", rules->lengths[i]);
        }
    }
}

static void print_battleship(const xh_view *base) {
    const xh_battleship_view *view = (const xh_battleship_view *)base;
    xh_seat own = base->observer == XH_AS_FIRST ? XH_FIRST : XH_SECOND;
    const void *seas[] = {&view->seas[own], &view->seas[xh_other(own)]};
    printf("    %-*s%s\n", 2 * view->rules.size + 7, "Your waters", "Their waters");
    print_boards(seas, 2, view->rules.size, false, paint_water);
    puts("O ship   ~ miss   * hit   # sunk   - known to be empty");
    print_afloat(&view->rules, &view->seas[xh_other(own)]);
    if (!view->seas[own].placed) {
        printf("\nType your fleet on one line (a1-a4 c1-e1 ... j10), or auto to have it placed.");
    }
}

void xh_board_print(const xh_view *view) {
    static const struct {
        const char *game;
        void (*print)(const xh_view *view);
    } printers[] = {{"tictactoe", print_tictactoe},
                    {"gomoku", print_gomoku},
                    {"buzz", print_buzz},
                    {"battleship", print_battleship}};
    for (int i = 0; i < XH_COUNT(printers); i++) {
        if (strcmp(printers[i].game, view->options.game->id) == 0) {
            putchar('\n');
            printers[i].print(view);
            putchar('\n');
        }
    }
}
