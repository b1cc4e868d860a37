#include "ui/language.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char ENDING[] = ".po";

void ui_languages_open(ui_languages *set, const char *folder) {
    *set = (ui_languages){.list = {{.code = "en", .name = "English"}}, .count = 1};
    xh_text_copy(set->folder.text, sizeof set->folder.text, folder);
    xh_names files = xh_folder_list(folder);
    for (int i = 0; i < files.count && set->count < UI_MAX_LANGUAGES; i++) {
        const char *name = files.names[i];
        if (xh_text_ends_with(name, ENDING) && strlen(name) < UI_LANGUAGE_CODE_SIZE) {
            xh_text_copy_span(set->list[set->count++].code, UI_LANGUAGE_CODE_SIZE, name,
                              strlen(name) - strlen(ENDING));
        }
    }
    xh_names_clear(&files);
}

void ui_languages_close(ui_languages *set) {
    while (set->count) {
        xh_catalogue_destroy(set->list[--set->count].catalogue);
    }
}

static int find_code(const ui_languages *set, const char *locale, size_t length) {
    char code[UI_LANGUAGE_CODE_SIZE];
    xh_text_copy_span(code, sizeof code, locale, length);
    if (strchr(code, '-')) {
        *strchr(code, '-') = '_';
    }
    int index = set->count - 1;
    while (index >= 0 && !xh_text_same(set->list[index].code, code)) {
        index--;
    }
    return index;
}

int ui_languages_find(const ui_languages *set, const char *locales) {
    int index = -1;
    while (index < 0 && *locales) {
        index = find_code(set, locales, strcspn(locales, ".@:"));
        index = index >= 0 ? index : find_code(set, locales, strcspn(locales, "-_.@:"));
        locales += strcspn(locales, ":");
        locales += *locales == ':';
    }
    return index;
}

static void read_header(ui_language *language) {
    char direction[8];
    xh_catalogue_field(language->catalogue, "X-Direction", direction, sizeof direction);
    language->right_to_left = xh_text_same(direction, "rtl");
    xh_catalogue_field(language->catalogue, "X-Language-Name", language->name,
                       sizeof language->name);
    if (!language->name[0]) {
        xh_text_copy(language->name, sizeof language->name, language->code);
    }
}

const ui_language *ui_languages_load(ui_languages *set, int index, xh_error *error) {
    ui_language *language = &set->list[index];
    if (language->name[0]) {
        return language;
    }
    xh_path file = xh_path_join(set->folder.text, language->code);
    xh_text_append(file.text, sizeof file.text, ENDING);
    size_t size = 0;
    char *bytes = xh_file_read(file.text, XH_CATALOGUE_LIMIT, &size, error);
    if (!bytes) {
        return NULL;
    }
    language->catalogue = xh_catalogue_parse(bytes, size, error);
    free(bytes);
    if (!language->catalogue) {
        xh_fail_within(error, "%s", file.text);
        return NULL;
    }
    read_header(language);
    return language;
}
