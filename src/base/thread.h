/* Threads and locks over POSIX and Windows, since neither macOS nor MSVC has all of C11's. */
#ifndef XH_BASE_THREAD_H
#define XH_BASE_THREAD_H

#include <stdint.h>

typedef struct xh_thread xh_thread;

/* Runs `work` on a stack of 8 MB. NULL if the system has no thread to give. */
xh_thread *xh_thread_start(void (*work)(void *context), void *context);
/* Waits for the thread to end, and frees it. NULL is fine. */
void xh_thread_join(xh_thread *thread);

/* A mutex with one condition. */
typedef struct xh_monitor xh_monitor;

xh_monitor *xh_monitor_create(void);
void xh_monitor_destroy(xh_monitor *monitor);
void xh_monitor_enter(xh_monitor *monitor);
void xh_monitor_leave(xh_monitor *monitor);
/* Leaves, sleeps until notified (or for no reason), and enters again. */
void xh_monitor_wait(xh_monitor *monitor);
void xh_monitor_notify_all(xh_monitor *monitor);

int xh_processor_count(void);
int xh_process_id(void);

/* Whole-word access without ordering, for tables that threads share without a lock. */
static inline uint64_t xh_shared_load(const volatile uint64_t *word) {
#if defined(__GNUC__)
    return __atomic_load_n(word, __ATOMIC_RELAXED);
#else
    return *word;
#endif
}

static inline void xh_shared_store(volatile uint64_t *word, uint64_t value) {
#if defined(__GNUC__)
    __atomic_store_n(word, value, __ATOMIC_RELAXED);
#else
    *word = value;
#endif
}

static inline int16_t xh_shared_load_16(const volatile int16_t *number) {
#if defined(__GNUC__)
    return __atomic_load_n(number, __ATOMIC_RELAXED);
#else
    return *number;
#endif
}

static inline void xh_shared_store_16(volatile int16_t *number, int16_t value) {
#if defined(__GNUC__)
    __atomic_store_n(number, value, __ATOMIC_RELAXED);
#else
    *number = value;
#endif
}

#endif
