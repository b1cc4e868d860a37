/* Names keys so that shortcuts work under any keyboard layout. */
#ifndef PLATFORM_KEYS_H
#define PLATFORM_KEYS_H

#include "ui/input.h"

#include <SDL.h>

/* Fills the press's `control`. False for a key that means nothing alone, such as Shift. */
bool keys_name(const SDL_Keysym *key, ui_input *press);
/* The same for a given system. On a Mac, Command does what Ctrl does. */
bool keys_name_on(bool mac, const SDL_Keysym *key, ui_input *press);

#endif
