#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 24 };

bool xh_text_same(const char *a, const char *b) {
    while (*a && xh_lower(*a) == xh_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

const char *xh_skip_spaces(const char *text) {
    while (xh_is_space(*text)) {
        text++;
    }
    return text;
}

int xh_word_length(const char *text) {
    int length = 0;
    while (text[length] && !xh_is_space(text[length])) {
        length++;
    }
    return length;
}

void xh_text_lower(char *text) {
    for (; *text; text++) {
        *text = xh_lower(*text);
    }
}

const char *xh_text_after(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++) {
        if (xh_lower(*text) != xh_lower(*prefix)) {
            return NULL;
        }
    }
    return text;
}

bool xh_text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && xh_text_same(text + length - strlen(ending), ending);
}

/* The length of `text` without a character that `length` cuts through. */
static size_t whole_characters(const char *text, size_t length) {
    size_t start = length;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xc0) == 0x80) {
        start--;
    }
    if (start == 0) {
        return length;
    }
    unsigned char lead = (unsigned char)text[start - 1];
    size_t needed = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    return length - (start - 1) < needed ? start - 1 : length;
}

int xh_quote_length(const char *text) {
    size_t length = 0;
    while (length < LONGEST_QUOTE && text[length] && !xh_is_space(text[length])) {
        length++;
    }
    return (int)whole_characters(text, length);
}

void xh_text_copy_span(char *out, size_t size, const char *text, size_t length) {
    if (length >= size) {
        length = whole_characters(text, size - 1);
    }
    memmove(out, text, length);
    out[length] = '\0';
}

void xh_text_copy(char *out, size_t size, const char *text) {
    xh_text_copy_span(out, size, text, strlen(text));
}

void xh_text_append(char *out, size_t size, const char *text) {
    size_t used = strlen(out);
    xh_text_copy(out + used, size - used, text);
}

void xh_text_list(char *out, size_t size, const char *item) {
    xh_text_append(out, size, *out ? ", " : "");
    xh_text_append(out, size, item);
}

bool xh_text_copy_trimmed(char *out, size_t size, const char *text, size_t length) {
    while (length > 0 && xh_is_space(text[length - 1])) {
        length--;
    }
    for (; length > 0 && xh_is_space(*text); length--) {
        text++;
    }
    xh_text_copy_span(out, size, text, length);
    return length < size;
}

void xh_text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out, size, format, arguments);
    va_end(arguments);
    if (length < 0) {
        out[0] = '\0';
    } else if ((size_t)length >= size) {
        out[whole_characters(out, size - 1)] = '\0';
    }
}

static bool scan_digits(const char **text, uint64_t *value) {
    const char *at = *text;
    uint64_t total = 0;
    for (; xh_is_digit(*at); at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (total > (UINT64_MAX - digit) / 10) {
            return false;
        }
        total = total * 10 + digit;
    }
    bool any = at != *text;
    *text = at;
    *value = total;
    return any;
}

bool xh_scan_int(const char **text, int low, int high, int *value) {
    bool negative = **text == '-';
    const char *at = *text + (negative || **text == '+');
    uint64_t size = 0;
    if (!scan_digits(&at, &size) || size > UINT32_MAX) {
        return false;
    }
    int64_t number = negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high) {
        return false;
    }
    *value = (int)number;
    *text = at;
    return true;
}

bool xh_parse_int(const char *text, int low, int high, int *value) {
    int number = 0;
    text = xh_skip_spaces(text);
    if (!xh_scan_int(&text, low, high, &number) || *xh_skip_spaces(text)) {
        return false;
    }
    *value = number;
    return true;
}

bool xh_parse_u64(const char *text, uint64_t *value) {
    uint64_t number = 0;
    text = xh_skip_spaces(text);
    if (!scan_digits(&text, &number) || *xh_skip_spaces(text)) {
        return false;
    }
    *value = number;
    return true;
}
