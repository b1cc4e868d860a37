#include "base/escape.h"

#include "base/text.h"

#include <string.h>

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == 0x7f;
}

static bool needs_quotes(const char *text) {
    size_t length = strlen(text);
    for (size_t i = 0; i < length; i++) {
        bool at_end = i == 0 || i == length - 1;
        if (is_control(text[i]) || (at_end && (text[i] == ' ' || text[i] == '"'))) {
            return true;
        }
    }
    return false;
}

void xh_buffer_add_value(xh_buffer *buffer, const char *text) {
    if (needs_quotes(text)) {
        xh_buffer_add_quoted(buffer, text);
    } else {
        xh_buffer_add(buffer, text);
    }
}

void xh_buffer_add_quoted(xh_buffer *buffer, const char *text) {
    xh_buffer_add_char(buffer, '"');
    for (; *text; text++) {
        if (*text == '\n') {
            xh_buffer_add(buffer, "\\n");
        } else if (is_control(*text)) {
            xh_buffer_format(buffer, "\\x%02x", (unsigned)*text);
        } else {
            xh_buffer_format(buffer, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
        }
    }
    xh_buffer_add_char(buffer, '"');
}

/* The ASCII character that "xHH" stands for, or 0. */
static char hex_escape(const char *at) {
    static const char digits[] = "0123456789abcdef";
    if (at[0] != 'x' || at[1] < '0' || at[1] > '7' || !at[2]) {
        return 0;
    }
    const char *low = strchr(digits, xh_lower(at[2]));
    return (char)(low ? (at[1] - '0') * 16 + (low - digits) : 0);
}

void xh_value_unquote(char *value) {
    size_t length = strlen(value);
    if (length < 2 || value[0] != '"' || value[length - 1] != '"') {
        return;
    }
    value[length - 1] = '\0';
    for (const char *at = value + 1; *at; at++) {
        char c = *at;
        if (c == '\\' && hex_escape(at + 1)) {
            c = hex_escape(at + 1);
            at += 3;
        } else if (c == '\\' && at[1] && strchr("n\"\\", at[1])) {
            at++;
            c = (char)(*at == 'n' ? '\n' : *at);
        }
        *value++ = c;
    }
    *value = '\0';
}
