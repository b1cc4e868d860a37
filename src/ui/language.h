/* The languages on offer: English, and one for each catalogue in a folder. */
#ifndef UI_LANGUAGE_H
#define UI_LANGUAGE_H

#include "base/catalogue.h"
#include "base/file.h"

enum { UI_LANGUAGE_CODE_SIZE = 16, UI_MAX_LANGUAGES = 64 };

/* Until it is loaded, only `code` is set. */
typedef struct {
    char code[UI_LANGUAGE_CODE_SIZE];
    char name[64];           /* in the language itself */
    xh_catalogue *catalogue; /* NULL for English */
    bool right_to_left;
} ui_language;

typedef struct {
    xh_path folder;
    ui_language list[UI_MAX_LANGUAGES]; /* English first */
    int count;
} ui_languages;

/* Lists the folder, but reads no catalogue yet. The caller closes the set. */
void ui_languages_open(ui_languages *set, const char *folder);
void ui_languages_close(ui_languages *set);

/* The place in the list of the first that is on offer among `locales`, such as "pt_BR.UTF-8:ru".
 * A region that has no catalogue of its own takes its language's. -1 if there is none. */
int ui_languages_find(const ui_languages *set, const char *locales);
/* Borrowed until the set is closed. NULL, naming the file, if its catalogue cannot be read. */
const ui_language *ui_languages_load(ui_languages *set, int index, xh_error *error);

#endif
