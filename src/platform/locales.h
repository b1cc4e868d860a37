/* The languages that the player has chosen for the system. */
#ifndef PLATFORM_LOCALES_H
#define PLATFORM_LOCALES_H

#include <stddef.h>

/* The most wanted first, joined by colons: "pl_PL:en". Empty if the system names none. */
void locales_preferred(char *out, size_t size);

#endif
