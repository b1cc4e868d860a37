#include "base/random.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>

#include <bcrypt.h>
#else
#include <sys/random.h> /* getentropy is here on macOS, */
#include <unistd.h>     /* and here with musl */
#endif

static uint64_t rotate(uint64_t bits, int by) {
    return bits << by | bits >> (64 - by);
}

/* Add-rotate-xor rounds over 256 bits, of which only 64 come out: that loss makes it one-way. */
uint64_t xh_seed_derive(uint64_t seed, uint64_t stream) {
    uint64_t a = seed ^ 0x43726f7373686174U;
    uint64_t b = stream ^ 0x6368207365656473U;
    uint64_t c = ~seed;
    uint64_t d = stream + 0x9e3779b97f4a7c15U;
    for (int round = 0; round < 6; round++) {
        a += b;
        c += d;
        b = rotate(b, 13) ^ a;
        d = rotate(d, 16) ^ c;
        a = rotate(a, 32) + d;
        c += b;
        b = rotate(b, 17) ^ c;
        d = rotate(d, 21) ^ a;
        c = rotate(c, 32);
    }
    return a ^ b ^ c ^ d;
}

uint64_t xh_seed_fresh(void) {
    uint64_t seed = 0;
#ifdef _WIN32
    bool drawn =
        BCryptGenRandom(NULL, (PUCHAR)&seed, sizeof seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
#else
    bool drawn = getentropy(&seed, sizeof seed) == 0;
#endif
    if (!drawn) {
        fputs("crosshatch: the system gives no random numbers\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return seed;
}
