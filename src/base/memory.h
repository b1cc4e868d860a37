/* Allocation that cannot fail: a game this small has nothing better to do than say so and stop. */
#ifndef XH_BASE_MEMORY_H
#define XH_BASE_MEMORY_H

#include <stddef.h>

#define XH_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The caller releases all of these with free. */
void *xh_allocate(size_t count, size_t size); /* zeroed */
void *xh_resize(void *block, size_t count, size_t size);
void *xh_duplicate(const void *block, size_t size);
char *xh_duplicate_text(const char *text);

#endif
