/* Text that grows. Zero-initialise it, and clear it or take its text when done. */
#ifndef XH_BASE_BUFFER_H
#define XH_BASE_BUFFER_H

#include "crosshatch/message.h"

#include <stdio.h>

typedef struct {
    char *bytes;
    size_t length, room;
} xh_buffer;

void xh_buffer_add(xh_buffer *buffer, const char *text);
void xh_buffer_add_span(xh_buffer *buffer, const char *bytes, size_t length);
void xh_buffer_add_char(xh_buffer *buffer, char c);
void xh_buffer_format(xh_buffer *buffer, const char *format, ...) XH_PRINTF(2, 3);
/* Replaces the contents with the next line, without its end; false at the end of the file. Of a
 * line over `limit` bytes, `limit` + 1 are kept and the rest are skipped. */
bool xh_buffer_read_line(xh_buffer *buffer, FILE *file, size_t limit);

/* Never NULL. Borrowed until the next change. */
const char *xh_buffer_text(const xh_buffer *buffer);
/* Hands over the text, which the caller frees, and leaves the buffer empty. */
char *xh_buffer_take(xh_buffer *buffer);
void xh_buffer_clear(xh_buffer *buffer);

#endif
