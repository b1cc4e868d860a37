#include "weights_file.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 8 * XH_WEIGHT_COUNT + 4096, PER_LINE = 32 };

char *text_file_read(const char *path, size_t limit, const char **start, xh_error *error) {
    size_t size = 0;
    char *text = xh_file_read(path, limit, &size, error);
    if (text && strlen(text) != size) {
        xh_fail(error, "%s is not UTF-8 text", path);
        free(text);
        return NULL;
    }
    *start = text && strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    return text;
}

static bool scan_number(const char **text, int *number) {
    *text = xh_skip_spaces(*text);
    if (!xh_scan_int(text, INT16_MIN, INT16_MAX, number) || **text != ',') {
        return false;
    }
    ++*text;
    return true;
}

static bool parse(const char *text, int16_t *weights, xh_error *error) {
    int format = 0;
    int channels = 0;
    if (!scan_number(&text, &format) || !scan_number(&text, &channels) ||
        format != XH_NETWORK_FORMAT || channels != XH_CHANNELS) {
        return xh_fail(error, "these are not weights of format %d with %d channels",
                       XH_NETWORK_FORMAT, XH_CHANNELS);
    }
    for (int i = 0; i < XH_WEIGHT_COUNT; i++) {
        int weight = 0;
        if (!scan_number(&text, &weight)) {
            return xh_fail(error, "weight %d is missing or not a 16-bit number", i + 1);
        }
        weights[i] = (int16_t)weight;
    }
    return !*xh_skip_spaces(text) || xh_fail(error, "more follows the last weight");
}

int16_t *weights_read(const char *path, xh_error *error) {
    const char *start = NULL;
    char *text = text_file_read(path, MOST_BYTES, &start, error);
    if (!text) {
        return NULL;
    }
    int16_t *weights = xh_allocate(XH_WEIGHT_COUNT, sizeof *weights);
    if (!parse(start, weights, error)) {
        xh_fail_within(error, "%s", path);
        free(weights);
        weights = NULL;
    }
    free(text);
    return weights;
}

bool weights_write(const char *path, const int16_t *weights, xh_error *error) {
    char *text = xh_allocate(MOST_BYTES, 1);
    size_t size = (size_t)snprintf(text, MOST_BYTES, "%d,%d,\n", XH_NETWORK_FORMAT, XH_CHANNELS);
    for (int i = 0; i < XH_WEIGHT_COUNT; i++) {
        bool ends_line = (i + 1) % PER_LINE == 0 || i + 1 == XH_WEIGHT_COUNT;
        size += (size_t)snprintf(text + size, MOST_BYTES - size, "%d,%s", weights[i],
                                 ends_line ? "\n" : "");
    }
    bool written = xh_file_replace(path, text, size, error);
    free(text);
    return written;
}
