#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *block) {
    if (!block) {
        fputs("crosshatch: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *xh_allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *xh_resize(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        return checked(NULL);
    }
    size_t total = count * size;
    return checked(realloc(block, total ? total : 1));
}

void *xh_duplicate(const void *block, size_t size) {
    void *copy = xh_allocate(1, size);
    if (size) {
        memcpy(copy, block, size);
    }
    return copy;
}

char *xh_duplicate_text(const char *text) {
    return xh_duplicate(text, strlen(text) + 1);
}
