#include "base/thread.h"

#include "base/bits.h"
#include "base/memory.h"
#include "crosshatch/player.h"

#include <stdlib.h>

enum { STACK_SIZE = 8 << 20 };

#ifdef _WIN32
#include <process.h>
#include <windows.h>

struct xh_thread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

struct xh_monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

static unsigned __stdcall run(void *argument) {
    xh_thread *thread = argument;
    thread->work(thread->context);
    return 0;
}

static bool launch(xh_thread *thread) {
    thread->handle = (HANDLE)_beginthreadex(NULL, STACK_SIZE, run, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

static void await(xh_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

xh_monitor *xh_monitor_create(void) {
    xh_monitor *monitor = xh_allocate(1, sizeof *monitor);
    InitializeSRWLock(&monitor->lock);
    InitializeConditionVariable(&monitor->changed);
    return monitor;
}

void xh_monitor_destroy(xh_monitor *monitor) {
    free(monitor);
}

void xh_monitor_enter(xh_monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void xh_monitor_leave(xh_monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void xh_monitor_wait(xh_monitor *monitor) {
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void xh_monitor_notify_all(xh_monitor *monitor) {
    WakeAllConditionVariable(&monitor->changed);
}

int xh_processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return xh_max(1, (int)system.dwNumberOfProcessors);
}

int xh_process_id(void) {
    return (int)GetCurrentProcessId();
}

void xh_stop_set(xh_stop *stop, bool raised) {
    InterlockedExchange(&stop->raised, raised);
}

bool xh_stop_raised(const xh_stop *stop) {
    return stop && stop->raised;
}
#else
#include <pthread.h>
#include <unistd.h>

struct xh_thread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

struct xh_monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void *run(void *argument) {
    xh_thread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

static bool launch(xh_thread *thread) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(&thread->handle, &attributes, run, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void await(xh_thread *thread) {
    pthread_join(thread->handle, NULL);
}

xh_monitor *xh_monitor_create(void) {
    xh_monitor *monitor = xh_allocate(1, sizeof *monitor);
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_cond_init(&monitor->changed, NULL);
    return monitor;
}

void xh_monitor_destroy(xh_monitor *monitor) {
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void xh_monitor_enter(xh_monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

void xh_monitor_leave(xh_monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

void xh_monitor_wait(xh_monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void xh_monitor_notify_all(xh_monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}

int xh_processor_count(void) {
    return xh_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

int xh_process_id(void) {
    return (int)getpid();
}

void xh_stop_set(xh_stop *stop, bool raised) {
    __atomic_store_n(&stop->raised, raised, __ATOMIC_RELEASE);
}

bool xh_stop_raised(const xh_stop *stop) {
    return stop && __atomic_load_n(&stop->raised, __ATOMIC_ACQUIRE);
}
#endif

xh_thread *xh_thread_start(void (*work)(void *context), void *context) {
    xh_thread *thread = xh_allocate(1, sizeof *thread);
    thread->work = work;
    thread->context = context;
    if (!launch(thread)) {
        free(thread);
        return NULL;
    }
    return thread;
}

void xh_thread_join(xh_thread *thread) {
    if (thread) {
        await(thread);
        free(thread);
    }
}
