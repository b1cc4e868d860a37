#include "base/clock.h"

#include <time.h>

#ifdef _WIN32
#include <windows.h>

int64_t xh_clock_ns(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000000 +
           ticks.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart;
}

void xh_sleep_ms(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
#else
int64_t xh_clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

void xh_sleep_ms(int milliseconds) {
    struct timespec span = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    nanosleep(&span, NULL);
}
#endif

double xh_clock_seconds(void) {
    return (double)xh_clock_ns() / 1e9;
}

int64_t xh_clock_unix(void) {
    return (int64_t)time(NULL);
}
