/* Any text as the value on a line of one of the project's own files. */
#ifndef XH_BASE_ESCAPE_H
#define XH_BASE_ESCAPE_H

#include "base/buffer.h"

/* Plain text goes as it is. Text that holds a control character or what looks like a comment, or
 * has a space or a quote at either end, goes in double quotes, with \\, \", \n and \xHH. */
void xh_buffer_add_value(xh_buffer *buffer, const char *text);
/* In quotes, whatever it holds. */
void xh_buffer_add_quoted(xh_buffer *buffer, const char *text);
/* Undoes that, in place. A backslash means nothing outside quotes. */
void xh_value_unquote(char *value);
/* Cuts off a # or ; that follows a space outside the quotes, and all after it. */
void xh_value_drop_comment(char *value);

#endif
