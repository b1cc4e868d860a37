/* A gettext catalogue, read straight from its .po file, so that no system locale is needed. */
#ifndef XH_BASE_CATALOGUE_H
#define XH_BASE_CATALOGUE_H

#include "crosshatch/message.h"

typedef struct xh_catalogue xh_catalogue;

enum { XH_CATALOGUE_LIMIT = 4 << 20, XH_PLURAL_FORMS = 6 };

/* The caller destroys it (NULL is fine). NULL, naming the line, for a damaged or oversized one. */
xh_catalogue *xh_catalogue_parse(const char *bytes, size_t size, xh_error *error);
void xh_catalogue_destroy(xh_catalogue *catalogue);

/* What these return is borrowed, and NULL for a message that is absent, empty or marked fuzzy.
 * A context goes in front of `id`, as XH_PHRASE_IN puts it. */
const char *xh_catalogue_find(const xh_catalogue *catalogue, const char *id);
const char *xh_catalogue_find_plural(const xh_catalogue *catalogue, const char *id, int count);

/* Copies a field of the header, such as "Language"; an absent one is empty. */
void xh_catalogue_field(const xh_catalogue *catalogue, const char *name, char *out, size_t size);

#endif
