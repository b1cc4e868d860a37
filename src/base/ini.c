#include "base/ini.h"

#include "base/decode.h"
#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 128, LINE_LIMIT = 4096 };

typedef struct {
    char *text;    /* as it is written */
    char *section; /* in lower case: the one that the line is in, or heads */
    char *key;     /* "section.key" in lower case; NULL for a line that sets nothing */
    char *value;
} ini_line;

struct xh_ini {
    ini_line *lines;
    int count;
};

xh_ini *xh_ini_create(void) {
    return xh_allocate(1, sizeof(xh_ini));
}

void xh_ini_destroy(xh_ini *ini) {
    if (!ini) {
        return;
    }
    for (int i = 0; i < ini->count; i++) {
        free(ini->lines[i].text);
        free(ini->lines[i].section);
        free(ini->lines[i].key);
        free(ini->lines[i].value);
    }
    free(ini->lines);
    free(ini);
}

static ini_line *insert(xh_ini *ini, int at, const char *text, const char *section) {
    ini->lines = xh_resize(ini->lines, (size_t)ini->count + 1, sizeof *ini->lines);
    memmove(&ini->lines[at + 1], &ini->lines[at], (size_t)(ini->count++ - at) * sizeof *ini->lines);
    ini->lines[at] = (ini_line){xh_duplicate_text(text), xh_duplicate_text(section), NULL, NULL};
    return &ini->lines[at];
}

static char *full_key(const char *section, const char *name) {
    xh_buffer key = {0};
    xh_buffer_format(&key, "%s%s%s", section, *section ? "." : "", name);
    char *text = xh_buffer_take(&key);
    xh_text_lower(text);
    return text;
}

static bool is_comment(const char *text) {
    return !*text || *text == '#' || *text == ';';
}

static bool read_heading(char *text, char *section, xh_error *error) {
    char *end = strchr(text, ']');
    if (!end || !is_comment(xh_skip_spaces(end + 1))) {
        return xh_fail(error, "a [section] heading must end with ]");
    }
    if (!xh_text_copy_trimmed(section, NAME_SIZE, text + 1, (size_t)(end - text - 1))) {
        return xh_fail(error, "the section's name is too long");
    }
    xh_text_lower(section);
    return true;
}

/* `section` is the one in force, which a heading changes. */
static bool read_line(xh_ini *ini, char *text, char *section, xh_error *error) {
    if (ini->count == LINE_LIMIT) {
        return xh_fail(error, "there are more than %d lines", LINE_LIMIT);
    }
    ini_line *line = insert(ini, ini->count, text, section);
    text = xh_trim(text);
    if (is_comment(text)) {
        return true;
    }
    if (*text == '[') {
        bool sound = read_heading(text, section, error);
        free(line->section);
        line->section = xh_duplicate_text(section);
        return sound;
    }
    char *equals = strchr(text, '=');
    if (!equals || equals == text) {
        return xh_fail(error, "'%.*s' is not of the form key = value", xh_quote_length(text), text);
    }
    *equals = '\0';
    line->key = full_key(section, xh_trim(text));
    char *value = xh_trim(equals + 1);
    xh_value_drop_comment(value);
    line->value = xh_duplicate_text(xh_trim(value));
    xh_value_unquote(line->value);
    return true;
}

xh_ini *xh_ini_parse(const char *bytes, size_t size, xh_error *error) {
    if (size > XH_INI_SIZE_LIMIT) {
        xh_fail(error, "it is larger than the limit of %d kB", XH_INI_SIZE_LIMIT / 1024);
        return NULL;
    }
    char *text = xh_decode(bytes, size, error);
    xh_ini *ini = text ? xh_ini_create() : NULL;
    char section[NAME_SIZE] = "";
    xh_lines lines = {text, 0};
    for (char *line; ini && (line = xh_lines_next(&lines));) {
        if (!read_line(ini, line, section, error)) {
            xh_fail_within(error, "line %d", lines.number);
            xh_ini_destroy(ini);
            ini = NULL;
        }
    }
    free(text);
    return ini;
}

/* Of a key that is set twice, the later line holds. */
static ini_line *find(const xh_ini *ini, const char *key) {
    char *lowered = xh_duplicate_text(key);
    xh_text_lower(lowered);
    int i = ini->count - 1;
    while (i >= 0 && (!ini->lines[i].key || strcmp(ini->lines[i].key, lowered) != 0)) {
        i--;
    }
    free(lowered);
    return i < 0 ? NULL : &ini->lines[i];
}

const char *xh_ini_get(const xh_ini *ini, const char *key) {
    const ini_line *line = find(ini, key);
    return line ? line->value : NULL;
}

/* Where a new key of `section` goes; starts the section if there is none. */
static int end_of_section(xh_ini *ini, const char *section) {
    for (int i = ini->count; i > 0; i--) {
        const ini_line *line = &ini->lines[i - 1];
        if (strcmp(line->section, section) == 0 && !is_comment(xh_skip_spaces(line->text))) {
            return i;
        }
    }
    if (!*section) {
        return 0;
    }
    if (ini->count > 0) {
        insert(ini, ini->count, "", ini->lines[ini->count - 1].section);
    }
    char heading[NAME_SIZE + 2];
    xh_text_format(heading, sizeof heading, "[%s]", section);
    insert(ini, ini->count, heading, section);
    return ini->count;
}

static ini_line *add_key(xh_ini *ini, const char *key) {
    char section[NAME_SIZE];
    const char *dot = strchr(key, '.');
    xh_text_copy_span(section, sizeof section, key, dot ? (size_t)(dot - key) : 0);
    xh_text_lower(section);
    ini_line *line = insert(ini, end_of_section(ini, section), "", section);
    line->key = full_key("", key);
    return line;
}

void xh_ini_set(xh_ini *ini, const char *key, const char *value) {
    ini_line *line = find(ini, key);
    if (line && strcmp(line->value, value) == 0) {
        return;
    }
    line = line ? line : add_key(ini, key);
    xh_buffer text = {0};
    xh_buffer_format(&text, "%s = ", line->key + strlen(line->section) + (*line->section != '\0'));
    xh_buffer_add_value(&text, value);
    char *copy = xh_duplicate_text(value); /* first, since `value` may be part of the old one */
    free(line->text);
    free(line->value);
    line->text = xh_buffer_take(&text);
    line->value = copy;
}

void xh_ini_each(const xh_ini *ini,
                 void (*visit)(void *context, const char *key, const char *value), void *context) {
    for (int i = 0; i < ini->count; i++) {
        const ini_line *line = &ini->lines[i];
        if (line->key && find(ini, line->key) == line) {
            visit(context, line->key, line->value);
        }
    }
}

static void set_in(void *ini, const char *key, const char *value) {
    xh_ini_set(ini, key, value);
}

void xh_ini_merge(xh_ini *ini, const xh_ini *changes) {
    xh_ini_each(changes, set_in, ini);
}

char *xh_ini_write(const xh_ini *ini) {
    xh_buffer text = {0};
    for (int i = 0; i < ini->count; i++) {
        xh_buffer_format(&text, "%s\n", ini->lines[i].text);
    }
    return xh_buffer_take(&text);
}
