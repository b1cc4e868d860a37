/* Any bytes are refused with a reason, or give a match that survives every format that holds it. */
#include "fuzz/fuzz.h"

#include "crosshatch/formats.h"
#include "crosshatch/gomoku.h"

#include <string.h>

static xh_match *read_back(const char *text) {
    xh_match *match = xh_record_read(text, strlen(text), NULL, NULL);
    require(match);
    return match;
}

static void check_native(const xh_match *match) {
    char *text = xh_record_write(match, XH_FORMAT_XH, NULL, NULL);
    xh_match *copy = read_back(text);
    char *again = xh_record_write(copy, XH_FORMAT_XH, NULL, NULL);
    require(strcmp(text, again) == 0);
    free(again);
    xh_match_destroy(copy);
    free(text);
}

static void check_foreign(xh_match *match, xh_format format) {
    char *text = xh_record_write(match, format, NULL, NULL);
    if (!text) {
        return;
    }
    xh_match *copy = read_back(text);
    const xh_gomoku_view *before = (const xh_gomoku_view *)xh_match_view(match, XH_AS_PUBLIC);
    const xh_gomoku_view *after = (const xh_gomoku_view *)xh_match_view(copy, XH_AS_PUBLIC);
    require(before->size == after->size && before->rule == after->rule);
    require(before->stone_count == after->stone_count);
    require(memcmp(before->stones, after->stones, sizeof before->stones) == 0);
    xh_match_destroy(copy);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    xh_error error = {.text = ""};
    xh_notes notes = {0};
    xh_match *match = xh_record_read((const char *)data, size, &notes, &error);
    require(match || *error.text);
    if (match) {
        check_native(match);
        check_foreign(match, XH_FORMAT_PSQ);
        check_foreign(match, XH_FORMAT_SGF);
    }
    xh_match_destroy(match);
    return 0;
}
