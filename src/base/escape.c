#include "base/escape.h"

#include "base/decode.h"
#include "base/text.h"

#include <string.h>

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == 0x7f;
}

static bool starts_comment(const char *text) {
    int blank = xh_blank_length(text);
    return blank && (text[blank] == '#' || text[blank] == ';');
}

static bool needs_quotes(const char *text) {
    for (const char *at = text; *at; at++) {
        int special = *at == '"' ? 1 : xh_blank_length(at);
        if (is_control(*at) || starts_comment(at) || (special && (at == text || !at[special]))) {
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

void xh_value_drop_comment(char *value) {
    bool quoted = *value == '"';
    for (char *at = value + quoted; *at; at++) {
        if (quoted) {
            quoted = *at != '"';
            at += *at == '\\' && at[1];
        } else if (starts_comment(at)) {
            *at = '\0';
            return;
        }
    }
}
