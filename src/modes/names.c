#include "modes/names.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

int xh_name_length(const char *name) {
    int length = 0;
    for (; *name; name++) {
        length += !is_continuation(*name);
    }
    return length;
}

static bool is_space(uint32_t code) {
    return (code < 0x80 && xh_is_space((char)code)) || code == 0xa0 || code == 0x2028 ||
           code == 0x2029 || code == 0x3000;
}

/* The joiners, U+200C and U+200D, stay: Persian and other scripts spell with them. */
static bool is_unprintable(uint32_t code) {
    bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool directional = code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
                       (code >= 0x2066 && code <= 0x2069);
    return control || directional || code == 0x200b || code == 0xfeff || code == 0xfffd;
}

bool xh_name_add(char *name, const char *text, int longest) {
    int length = xh_name_length(name);
    while (*text) {
        uint32_t code = xh_utf8_next(&text);
        bool space = is_space(code);
        if (space ? *name && !xh_text_ends_with(name, " ") : !is_unprintable(code)) {
            if (length++ >= longest) {
                return false;
            }
            char character[5];
            xh_utf8_put(character, space                    ? ' '
                                   : longest == XH_INITIALS ? xh_capital_of(code)
                                                            : code);
            xh_text_append(name, XH_NAME_SIZE, character);
        }
    }
    return true;
}

void xh_name_set(char *name, const char *text, int longest) {
    char clean[XH_NAME_SIZE] = "";
    xh_name_add(clean, text, longest);
    xh_text_copy_trimmed(name, XH_NAME_SIZE, clean, strlen(clean));
}

void xh_name_erase(char *name) {
    size_t end = strlen(name);
    while (end > 0 && is_continuation(name[--end])) {
    }
    name[end] = '\0';
}
