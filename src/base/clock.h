/* Time. */
#ifndef XH_BASE_CLOCK_H
#define XH_BASE_CLOCK_H

#include <stdint.h>

/* From an arbitrary start; never goes back. */
int64_t xh_clock_ns(void);
double xh_clock_seconds(void);
/* Seconds since 1970, UTC. */
int64_t xh_clock_unix(void);
void xh_sleep_ms(int milliseconds);

#endif
