#include "modes/names.h"

#include "base/decode.h"
#include "base/text.h"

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

static uint32_t code_of(const char *bytes, size_t size) {
    uint32_t code = (unsigned char)*bytes & (size == 1 ? 0x7fU : 0xffU >> (size + 1));
    for (size_t i = 1; i < size; i++) {
        code = code << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    return code;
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
    return control || directional || code == 0x200b || code == 0xfeff;
}

bool xh_name_add(char *name, const char *text, int longest) {
    size_t used = strlen(name);
    int length = xh_name_length(name);
    for (const char *end = text + strlen(text); text < end;) {
        size_t size = xh_utf8_length(text, (size_t)(end - text));
        uint32_t code = size ? code_of(text, size) : 0;
        bool space = is_space(code);
        if (space ? used > 0 && name[used - 1] != ' ' : !is_unprintable(code)) {
            if (length++ >= longest) {
                return false;
            }
            xh_text_copy_span(name + used, XH_NAME_SIZE - used, space ? " " : text,
                              space ? 1 : size);
            used = strlen(name);
        }
        text += size ? size : 1;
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
