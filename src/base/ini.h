/* The settings file: `key = value` lines under `[section]` headings, addressed as "section.key".
 * Lines that the program does not know, comments included, survive a rewrite. */
#ifndef XH_BASE_INI_H
#define XH_BASE_INI_H

#include "crosshatch/message.h"

typedef struct xh_ini xh_ini;

enum { XH_INI_SIZE_LIMIT = 256 * 1024 };

/* The caller destroys what these return (NULL is fine). */
xh_ini *xh_ini_create(void);
/* NULL for a damaged file; the error names the line and the cause. */
xh_ini *xh_ini_parse(const char *bytes, size_t size, xh_error *error);
void xh_ini_destroy(xh_ini *ini);

/* Keys ignore letter case. The value is borrowed until the next change; NULL if it is not set. */
const char *xh_ini_get(const xh_ini *ini, const char *key);
void xh_ini_set(xh_ini *ini, const char *key, const char *value);
/* Sets every key that `changes` has. */
void xh_ini_merge(xh_ini *ini, const xh_ini *changes);
/* Visits each key that is set, in lower case and in the file's order. */
void xh_ini_each(const xh_ini *ini,
                 void (*visit)(void *context, const char *key, const char *value), void *context);
/* The whole file as UTF-8, which the caller frees. */
char *xh_ini_write(const xh_ini *ini);

#endif
