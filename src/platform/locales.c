#include "platform/locales.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL.h>

/* As gettext reads them. SDL knows only two of these, and takes them in the other order. */
static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};

void locales_preferred(char *out, size_t size) {
    for (int i = 0; i < XH_COUNT(VARIABLES); i++) {
        const char *value = SDL_getenv(VARIABLES[i]);
        if (value && *value) {
            xh_text_copy(out, size, value);
            return;
        }
    }
    out[0] = '\0';
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        char one[32];
        xh_text_format(one, sizeof one, "%s_%s:", locale->language,
                       locale->country ? locale->country : "");
        xh_text_append(out, size, one);
    }
    SDL_free(locales);
}
