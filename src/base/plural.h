/* The rule in a gettext catalogue that picks a plural form: a C expression in `n`. */
#ifndef XH_BASE_PLURAL_H
#define XH_BASE_PLURAL_H

#include <stdbool.h>

enum { XH_PLURAL_DEPTH = 32 };

/* The rule ends at a semicolon or with the text. False if it is malformed, or nested deeper than
 * XH_PLURAL_DEPTH. Dividing by zero gives zero. */
bool xh_plural_form(const char *rule, unsigned long n, unsigned long *form);

#endif
