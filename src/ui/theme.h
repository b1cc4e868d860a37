/* Colours and type. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBBAA; 0 is nothing at all. */
typedef uint32_t ui_color;

#define UI_WHITE 0xffffffffU
#define UI_INK 0x0b0d22ffU /* text on a bright fill */
#define UI_AMBER 0xffa53dffU
#define UI_CYAN 0x3fd8ffffU
#define UI_GREEN 0x8dff9effU
#define UI_VIOLET 0xb592ffffU
#define UI_PINK 0xff4f8bffU

typedef struct {
    ui_color ground, board, panel, button, edge, text, quiet;
    double ruling; /* how strongly a board's lines show, from 0 to 1 */
    bool lit;      /* the ground has its glow and its squares */
} ui_theme;

ui_theme ui_theme_for(bool high_contrast);
ui_color ui_blend(ui_color from, ui_color to, double t);
ui_color ui_with_alpha(ui_color color, double alpha);

typedef enum { UI_REGULAR, UI_BOLD, UI_HEAVY, UI_WEIGHT_COUNT } ui_weight;
typedef enum { UI_START, UI_MIDDLE, UI_END } ui_align;

typedef struct {
    double size;
    ui_weight weight;
    ui_color color;
    ui_align align;
} ui_style;

/* Text shrinks to fit its place, but never below the smallest size that reads from a couch. */
enum { UI_SMALL = 17, UI_BODY = 19, UI_HEADING = 22, UI_TITLE = 36 };

#endif
