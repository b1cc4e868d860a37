/* Sentences kept as a format and its arguments, so that they can be translated after the fact. */
#ifndef CROSSHATCH_MESSAGE_H
#define CROSSHATCH_MESSAGE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__) /* where `printf` would mean Microsoft's old one   \
                                                 */
#define XH_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define XH_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define XH_PRINTF(format_at, first_at)
#endif

/* Marks a string that is translated where it is shown, not where it is written. */
#define XH_PHRASE(text) text
/* The same, for a word with two meanings; only the translator sees `context`. */
#define XH_PHRASE_IN(context, text) context XH_CONTEXT_END text
#define XH_CONTEXT_END "\004"

enum { XH_MESSAGE_ARGUMENTS = 5, XH_ARGUMENT_SIZE = 256, XH_ERROR_PARTS = 3, XH_ERROR_SIZE = 768 };

/* A plain value. `format` must be a string that lives for ever, and may hold %s, %.*s, %c, %d
 * and %%. Longer arguments are cut at a character boundary. */
typedef struct {
    const char *format;
    char arguments[XH_MESSAGE_ARGUMENTS][XH_ARGUMENT_SIZE];
} xh_message;

void xh_message_set(xh_message *message, const char *format, ...) XH_PRINTF(2, 3);
void xh_message_set_list(xh_message *message, const char *format, va_list arguments);

/* Fills `format`, the message's own or a translation that may reorder with %2$s, into `out`. */
void xh_message_render(const xh_message *message, const char *format, char *out, size_t size);

/* Why a call failed. Every function that takes one accepts NULL, and fills it only on failure. */
typedef struct {
    char text[XH_ERROR_SIZE];         /* in English: the parts, joined by ": " */
    xh_message parts[XH_ERROR_PARTS]; /* outermost first; the last is the cause */
    int part_count;
} xh_error;

/* Both return false, so that a caller can `return xh_fail(...)`. */
bool xh_fail(xh_error *error, const char *format, ...) XH_PRINTF(2, 3);
/* Says where an error that is already set arose: "line 3" in front of "e5 is taken". */
bool xh_fail_within(xh_error *error, const char *format, ...) XH_PRINTF(2, 3);

#endif
