#include "base/unicode.h"

#include "base/decode.h"

enum { LONGEST = 4, REPLACEMENT = 0xfffd };

uint32_t xh_utf8_next(const char **text) {
    size_t available = 1;
    while (available < LONGEST && (*text)[available]) {
        available++;
    }
    const unsigned char *bytes = (const unsigned char *)*text;
    size_t length = xh_utf8_length(*text, available);
    *text += length ? length : 1;
    if (length <= 1) {
        return length ? bytes[0] : REPLACEMENT;
    }
    uint32_t character = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    return character;
}

size_t xh_utf8_put(char out[5], uint32_t character) {
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    out[length] = '\0';
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(length == 1 ? character : (0xf00U >> length & 0xff) | character);
    return length;
}

bool xh_is_right_to_left(uint32_t c) {
    return (c >= 0x590 && c <= 0x8ff) || c == 0x200f || (c >= 0xfb1d && c <= 0xfdff) ||
           (c >= 0xfe70 && c <= 0xfefc);
}

bool xh_has_right_to_left(const char *text) {
    while (*text) {
        if (xh_is_right_to_left(xh_utf8_next(&text))) {
            return true;
        }
    }
    return false;
}

uint32_t xh_capital_of(uint32_t c) {
    /* Small letters, every `step` from `first` to `last`, and how far back their capitals are. */
    static const struct {
        uint32_t first, last, step, back;
    } RANGES[] = {{'a', 'z', 1, 32},     {0xe0, 0xf6, 1, 32},
                  {0xf8, 0xfe, 1, 32},   {0x131, 0x131, 1, 0x131 - 'I'},
                  {0x101, 0x137, 2, 1},  {0x13a, 0x148, 2, 1},
                  {0x14b, 0x177, 2, 1},  {0x17a, 0x17e, 2, 1},
                  {0x3b1, 0x3c1, 1, 32}, {0x3c3, 0x3cb, 1, 32},
                  {0x430, 0x44f, 1, 32}, {0x450, 0x45f, 1, 80}};
    for (size_t i = 0; i < sizeof RANGES / sizeof RANGES[0]; i++) {
        if (c >= RANGES[i].first && c <= RANGES[i].last &&
            (c - RANGES[i].first) % RANGES[i].step == 0) {
            return c - RANGES[i].back;
        }
    }
    return c;
}
