#include "ui/text.h"

#include "base/text.h"
#include "ui/draw.h"

#include <string.h>

enum { LINE_SIZE = 512 };

static const double LINE_SPACING = 1.36;

ui_style ui_body(const ui_context *ui) {
    return (ui_style){UI_BODY, UI_REGULAR, ui->theme.text, UI_START};
}

ui_style ui_quiet(const ui_context *ui) {
    return (ui_style){UI_SMALL + 1, UI_REGULAR, ui->theme.quiet, UI_START};
}

ui_style ui_heading(const ui_context *ui) {
    return (ui_style){UI_HEADING, UI_BOLD, ui->theme.text, UI_START};
}

int ui_text_pixels(const ui_context *ui, double size) {
    return (int)fmax(1, round(size * ui->scale));
}

double ui_text_width(const ui_context *ui, ui_style style, const char *text) {
    int pixels = ui_text_pixels(ui, style.size);
    return ui->measure(ui->measure_context, text, pixels, style.weight) / ui->scale;
}

static void push_line(ui_context *ui, ui_rect rect, ui_style style, const char *text, bool spills) {
    double width = ui_text_width(ui, style, text);
    double slack = rect.w - width;
    double x = rect.x + (style.align == UI_START ? 0 : style.align == UI_END ? slack : slack / 2);
    ui_push(ui, (ui_draw){.kind = DRAW_TEXT,
                          .rect = {x, rect.y + (rect.h - style.size) / 2, width, style.size},
                          .alpha = 1,
                          .text = text,
                          .style = style,
                          .overflows = spills || slack < -0.5 || rect.h + 0.5 < style.size});
}

void ui_text(ui_context *ui, ui_rect rect, ui_style style, const char *text) {
    while (style.size >= UI_SMALL + 1 && ui_text_width(ui, style, text) > rect.w) {
        style.size -= 1;
    }
    if (*text) {
        push_line(ui, rect, style, text, false);
    }
}

void ui_text_cut(ui_context *ui, ui_rect rect, ui_style style, const char *text) {
    static const char ELLIPSIS[] = "…";
    char *cut = ui_text_space(ui, LINE_SIZE + sizeof ELLIPSIS);
    xh_text_copy(cut, LINE_SIZE, text);
    for (char *at = cut; *at; at++) {
        *at = (char)(xh_is_space(*at) ? ' ' : *at);
    }
    ui_style smallest = style;
    smallest.size = fmin(style.size, UI_SMALL);
    for (size_t kept = strlen(cut); kept > 0 && ui_text_width(ui, smallest, cut) > rect.w;) {
        do {
            kept--;
        } while (kept > 0 && ((unsigned char)cut[kept] & 0xc0) == 0x80);
        memcpy(cut + kept, ELLIPSIS, sizeof ELLIPSIS);
    }
    int line = ui->draw_count;
    ui_text(ui, rect, style, cut);
    if (line < ui->draw_count) {
        ui->draws[line].shortened = ui_text_width(ui, smallest, text) > rect.w;
    }
}

static bool span_fits(const ui_context *ui, ui_style style, const char *text, size_t length,
                      double width) {
    char line[LINE_SIZE];
    xh_text_copy_span(line, sizeof line, text, length);
    return length < sizeof line && ui_text_width(ui, style, line) <= width;
}

/* A word wider than the line, such as a path, is broken between characters. */
static size_t characters_that_fit(const ui_context *ui, ui_style style, const char *text,
                                  double width) {
    size_t fitting = 0;
    for (size_t end = 1; text[end - 1]; end++) {
        if (((unsigned char)text[end] & 0xc0) != 0x80) {
            if (fitting && !span_fits(ui, style, text, end, width)) {
                break;
            }
            fitting = end;
        }
    }
    return fitting;
}

static size_t line_length(const ui_context *ui, ui_style style, const char *text, double width) {
    size_t fitting = 0;
    for (size_t end = strcspn(text, " \n"); span_fits(ui, style, text, end, width);
         end += 1 + strcspn(text + end + 1, " \n")) {
        if (text[end] != ' ') {
            return end;
        }
        fitting = end;
    }
    return fitting ? fitting : characters_that_fit(ui, style, text, width);
}

static const char *after_line(const char *text, size_t length) {
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

double ui_paragraph_height(const ui_context *ui, double width, ui_style style, const char *text) {
    int lines = 0;
    for (; *text; lines++) {
        text = after_line(text, line_length(ui, style, text, width));
    }
    return lines * style.size * LINE_SPACING;
}

double ui_paragraph(ui_context *ui, ui_rect rect, ui_style style, const char *text) {
    while (style.size >= UI_SMALL + 1 && ui_paragraph_height(ui, rect.w, style, text) > rect.h) {
        style.size -= 1;
    }
    double top = rect.y;
    while (*text) {
        size_t length = line_length(ui, style, text, rect.w);
        size_t size = length < LINE_SIZE ? length + 1 : LINE_SIZE;
        char *line = ui_text_space(ui, size);
        xh_text_copy_span(line, size, text, length);
        ui_rect row = ui_cut_top(&rect, style.size * LINE_SPACING, 0);
        if (*line) {
            push_line(ui, row, style, line, rect.h < -3);
        }
        text = after_line(text, length);
    }
    return rect.y - top;
}
