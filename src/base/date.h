/* Calendar dates in UTC, for the years 1970 to 9999, without the C library's shared state. */
#ifndef XH_BASE_DATE_H
#define XH_BASE_DATE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int year, month, day, hour, minute, second;
} xh_date;

/* A moment outside those years gives the nearest within them. */
xh_date xh_date_of(int64_t seconds);
/* Reads "2026-03-09 17:05:00 UTC". The time, its seconds and "UTC" may be left out. */
bool xh_date_parse(const char *text, int64_t *seconds);

#endif
