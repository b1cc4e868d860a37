/* Text as editors and other programs save it, made plain in one place for every reader. */
#ifndef XH_BASE_DECODE_H
#define XH_BASE_DECODE_H

#include "crosshatch/message.h"

/* Valid UTF-8 with \n for each line end and no byte-order mark, which the caller frees. Takes
 * UTF-8 and UTF-16, and reads any other byte as Windows-1252. NULL for bytes that are not text. */
char *xh_decode(const char *bytes, size_t size, xh_error *error);
/* The length of the valid UTF-8 character that `bytes` starts with, or 0. */
size_t xh_utf8_length(const char *bytes, size_t size);
/* Turns the no-break spaces and typographic dashes that word processors and web pages put in
 * into their ASCII forms, and drops zero-width marks. In place. */
void xh_text_plain(char *text);
/* The same, and then lower case with one space between words and none at the ends. */
void xh_text_squeeze(char *text);

/* The number, from 1, of the line that `place` is on. */
int xh_line_at(const char *text, const char *place);

/* Cuts a text into lines, in place. Start it as {text}. */
typedef struct {
    char *rest;
    int number; /* of the line last given, from 1 */
} xh_lines;

/* NULL after the last. */
char *xh_lines_next(xh_lines *lines);
/* The bytes of the space or no-break space that `text` starts with, or 0. */
int xh_blank_length(const char *text);
/* Drops those at both ends, in place. */
char *xh_trim(char *text);

#endif
