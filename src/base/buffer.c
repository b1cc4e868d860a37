#include "base/buffer.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Lengthens the text, and returns where the new bytes go. */
static char *extend(xh_buffer *buffer, size_t length) {
    size_t start = buffer->length;
    buffer->length += length;
    if (!buffer->bytes || buffer->length >= buffer->room) {
        buffer->room = 2 * buffer->length + 64;
        buffer->bytes = xh_resize(buffer->bytes, buffer->room, 1);
    }
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + start;
}

void xh_buffer_add_span(xh_buffer *buffer, const char *bytes, size_t length) {
    memcpy(extend(buffer, length), bytes, length);
}

void xh_buffer_add(xh_buffer *buffer, const char *text) {
    xh_buffer_add_span(buffer, text, strlen(text));
}

void xh_buffer_add_char(xh_buffer *buffer, char c) {
    *extend(buffer, 1) = c;
}

void xh_buffer_format(xh_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length > 0) {
        va_start(arguments, format);
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
}

bool xh_buffer_read_line(xh_buffer *buffer, FILE *file, size_t limit) {
    buffer->length = 0;
    extend(buffer, 0);
    int c = getc(file);
    bool any = c != EOF;
    for (; c != EOF && c != '\n'; c = getc(file)) {
        if (buffer->length <= limit) {
            xh_buffer_add_char(buffer, (char)c);
        }
    }
    return any;
}

const char *xh_buffer_text(const xh_buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

char *xh_buffer_take(xh_buffer *buffer) {
    extend(buffer, 0);
    char *text = buffer->bytes;
    *buffer = (xh_buffer){0};
    return text;
}

void xh_buffer_clear(xh_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (xh_buffer){0};
}
