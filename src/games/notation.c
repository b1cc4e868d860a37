#include "games/notation.h"

#include "base/text.h"

#include <limits.h>

bool xh_notation_parse(xh_notation notation, const char **text, xh_cell *cell, xh_error *error) {
    const char *start = *text;
    char letter = xh_lower(*start);
    const char *at = start + (letter != '\0');
    int row = 0;
    if (letter < 'a' || letter > 'z' || !xh_is_digit(*at) || !xh_scan_int(&at, 0, INT_MAX, &row)) {
        return xh_fail(error, "'%.*s' is not a cell: write a letter and a number, such as b2",
                       xh_quote_length(start), start);
    }
    if (letter - 'a' >= notation.size || row < 1 || row > notation.size) {
        return xh_fail(error, "%c%d is off the board, which runs from a1 to %c%d", letter, row,
                       'a' + notation.size - 1, notation.size);
    }
    *cell = xh_cell_at(letter - 'a', notation.upwards ? notation.size - row : row - 1);
    *text = at;
    return true;
}

xh_cell_name xh_notation_name(xh_notation notation, xh_cell cell) {
    xh_cell_name name;
    xh_text_format(name.text, sizeof name.text, "%c%d", 'a' + cell.x,
                   notation.upwards ? notation.size - cell.y : cell.y + 1);
    return name;
}
