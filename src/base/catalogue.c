#include "base/catalogue.h"

#include "base/buffer.h"
#include "base/decode.h"
#include "base/memory.h"
#include "base/plural.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *id;
    char *forms[XH_PLURAL_FORMS];
} entry;

struct xh_catalogue {
    entry *entries; /* sorted by id, once read */
    size_t count, room;
    char plural_rule[512];
};

/* The entry being read. */
typedef struct {
    xh_buffer context, id, plural_id, forms[XH_PLURAL_FORMS];
    xh_buffer *open; /* where the next string goes */
    bool fuzzy, translated;
} draft;

static void finish_entry(xh_catalogue *catalogue, draft *d) {
    if (d->translated && (!d->fuzzy || !d->id.length)) {
        if (catalogue->count == catalogue->room) {
            catalogue->room = 2 * catalogue->room + 256;
            catalogue->entries = xh_resize(catalogue->entries, catalogue->room, sizeof(entry));
        }
        xh_buffer_add(&d->context, d->context.length ? XH_CONTEXT_END : "");
        xh_buffer_add(&d->context, xh_buffer_text(&d->id));
        entry *added = &catalogue->entries[catalogue->count++];
        *added = (entry){.id = xh_buffer_take(&d->context)};
        for (int i = 0; i < XH_PLURAL_FORMS; i++) {
            added->forms[i] = d->forms[i].length ? xh_buffer_take(&d->forms[i]) : NULL;
        }
    }
    xh_buffer_clear(&d->context);
    xh_buffer_clear(&d->id);
    xh_buffer_clear(&d->plural_id);
    for (int i = 0; i < XH_PLURAL_FORMS; i++) {
        xh_buffer_clear(&d->forms[i]);
    }
    *d = (draft){0};
}

static bool read_string(const char *text, xh_buffer *out, xh_error *error) {
    if (!out || *text != '"') {
        return xh_fail(error, "expected msgid or msgstr, and then text in quotes");
    }
    for (text++; *text && *text != '"'; text++) {
        char c = *text;
        if (c == '\\' && text[1]) {
            c = *++text;
            c = (char)(c == 'n' ? '\n' : c == 't' ? '\t' : c);
        }
        xh_buffer_add_char(out, c);
    }
    return (*text && !text[1]) || xh_fail(error, "the line does not end with its closing quote");
}

/* Opens the part of the entry that the line's keyword names, and returns the rest of the line. */
static const char *read_keyword(draft *d, const char *line) {
    const char *rest = xh_text_after(line, "msgstr");
    if (rest) {
        bool numbered =
            rest[0] == '[' && rest[1] >= '0' && rest[1] < '0' + XH_PLURAL_FORMS && rest[2] == ']';
        d->open = &d->forms[numbered ? rest[1] - '0' : 0];
        d->translated = true;
        return rest + (numbered ? 3 : 0);
    }
    static const char *const KEYWORDS[] = {"msgctxt", "msgid_plural", "msgid"};
    xh_buffer *parts[] = {&d->context, &d->plural_id, &d->id};
    for (int i = 0; !rest && i < XH_COUNT(KEYWORDS); i++) {
        rest = xh_text_after(line, KEYWORDS[i]);
        d->open = rest ? parts[i] : d->open;
    }
    return rest ? rest : line;
}

static bool read_line(xh_catalogue *catalogue, draft *d, const char *line, xh_error *error) {
    if (d->translated && *line && *line != '"' && !xh_text_after(line, "msgstr")) {
        finish_entry(catalogue, d);
    }
    d->fuzzy |= xh_text_after(line, "#,") && strstr(line, "fuzzy");
    if (!*line || *line == '#') {
        return true;
    }
    const char *string = xh_skip_spaces(read_keyword(d, line));
    return read_string(string, d->open, error);
}

static int by_id(const void *one, const void *other) {
    return strcmp(((const entry *)one)->id, ((const entry *)other)->id);
}

static bool read_plural_rule(xh_catalogue *catalogue, xh_error *error) {
    char field[sizeof catalogue->plural_rule];
    xh_catalogue_field(catalogue, "Plural-Forms", field, sizeof field);
    const char *rule = strchr(field, ';') ? strchr(strchr(field, ';'), '=') : NULL;
    xh_text_copy(catalogue->plural_rule, sizeof field, rule ? rule + 1 : *field ? "" : "n != 1");
    unsigned long form = 0;
    return xh_plural_form(catalogue->plural_rule, 1, &form) ||
           xh_fail(error, "the header's Plural-Forms cannot be understood");
}

static bool read_entries(xh_catalogue *catalogue, char *text, xh_error *error) {
    xh_lines lines = {.rest = text};
    draft d = {0};
    bool sound = true;
    for (char *line; sound && (line = xh_lines_next(&lines));) {
        sound = read_line(catalogue, &d, xh_trim(line), error) ||
                xh_fail_within(error, "line %d", lines.number);
    }
    finish_entry(catalogue, &d);
    if (catalogue->count) {
        qsort(catalogue->entries, catalogue->count, sizeof(entry), by_id);
    }
    return sound;
}

xh_catalogue *xh_catalogue_parse(const char *bytes, size_t size, xh_error *error) {
    if (size > XH_CATALOGUE_LIMIT) {
        xh_fail(error, "a catalogue may be at most %d MB", XH_CATALOGUE_LIMIT >> 20);
        return NULL;
    }
    char *text = xh_decode(bytes, size, error);
    xh_catalogue *catalogue = xh_allocate(1, sizeof *catalogue);
    if (!text || !read_entries(catalogue, text, error) || !read_plural_rule(catalogue, error)) {
        xh_catalogue_destroy(catalogue);
        catalogue = NULL;
    }
    free(text);
    return catalogue;
}

void xh_catalogue_destroy(xh_catalogue *catalogue) {
    if (catalogue) {
        for (size_t i = 0; i < catalogue->count; i++) {
            free(catalogue->entries[i].id);
            for (int form = 0; form < XH_PLURAL_FORMS; form++) {
                free(catalogue->entries[i].forms[form]);
            }
        }
        free(catalogue->entries);
        free(catalogue);
    }
}

static const char *find_form(const xh_catalogue *catalogue, const char *id, unsigned long form) {
    if (!catalogue->count || form >= XH_PLURAL_FORMS) {
        return NULL;
    }
    const entry *found = bsearch(&(entry){.id = (char *)id}, catalogue->entries, catalogue->count,
                                 sizeof(entry), by_id);
    return found ? found->forms[form] : NULL;
}

const char *xh_catalogue_find(const xh_catalogue *catalogue, const char *id) {
    return find_form(catalogue, id, 0);
}

const char *xh_catalogue_find_plural(const xh_catalogue *catalogue, const char *id, int count) {
    unsigned long form = 0;
    xh_plural_form(catalogue->plural_rule, (unsigned long)llabs(count), &form);
    return find_form(catalogue, id, form);
}

void xh_catalogue_field(const xh_catalogue *catalogue, const char *name, char *out, size_t size) {
    out[0] = '\0';
    for (const char *line = xh_catalogue_find(catalogue, ""); line; line = strchr(line, '\n')) {
        line = xh_skip_spaces(line);
        const char *rest = xh_text_after(line, name);
        if (rest && *rest == ':') {
            xh_text_copy_trimmed(out, size, rest + 1, strcspn(rest + 1, "\n"));
            return;
        }
    }
}
