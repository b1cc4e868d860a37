#include "platform/alert.h"

#include <SDL.h>

void alert_show(const char *text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Crosshatch", text, NULL);
}
