/* UTF-8 text, read and written without regard to the locale. */
#ifndef XH_BASE_TEXT_H
#define XH_BASE_TEXT_H

#include "crosshatch/message.h"

#include <stdint.h>

static inline bool xh_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool xh_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char xh_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char xh_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

/* Equality that ignores the case of ASCII letters. */
bool xh_text_same(const char *a, const char *b);
const char *xh_skip_spaces(const char *text);
/* The bytes before the first space or the end. */
int xh_word_length(const char *text);
/* The same, but no more whole characters than a message should quote. */
int xh_quote_length(const char *text);

/* Lowers the ASCII letters in place. */
void xh_text_lower(char *text);
/* If `text` starts with `prefix`, in any letter case, what follows it; else NULL. */
const char *xh_text_after(const char *text, const char *prefix);
/* In any letter case. */
bool xh_text_ends_with(const char *text, const char *ending);

/* These always end `out` with a NUL, and cut what does not fit at a character boundary. */
void xh_text_copy(char *out, size_t size, const char *text);
void xh_text_copy_span(char *out, size_t size, const char *text, size_t length);
void xh_text_append(char *out, size_t size, const char *text);
/* Appends `item`, after a comma unless it is the first. */
void xh_text_list(char *out, size_t size, const char *item);
/* Leaves out the spaces at both ends. False if the rest had to be cut. */
bool xh_text_copy_trimmed(char *out, size_t size, const char *text, size_t length);
void xh_text_format(char *out, size_t size, const char *format, ...) XH_PRINTF(3, 4);

/* Reads a signed decimal at `*text` and advances; false, not advancing, if none or out of range. */
bool xh_scan_int(const char **text, int low, int high, int *value);
/* The same for a text that holds nothing else but spaces. */
bool xh_parse_int(const char *text, int low, int high, int *value);
bool xh_parse_u64(const char *text, uint64_t *value);

#endif
