#include "platform/runs.h"

#include "base/unicode.h"

#include <fribidi.h>
#include <stdlib.h>

typedef struct {
    FriBidiChar characters[RUNS_LONGEST_LINE];
    FriBidiStrIndex order[RUNS_LONGEST_LINE]; /* the character at each place from the left */
    FriBidiLevel levels[RUNS_LONGEST_LINE];
    int faces[RUNS_LONGEST_LINE];
    int length;
} line;

static bool only_steers(uint32_t c) {
    return c == FRIBIDI_CHAR_LRM || c == FRIBIDI_CHAR_RLM ||
           (c >= FRIBIDI_CHAR_LRE && c <= FRIBIDI_CHAR_RLO) ||
           (c >= FRIBIDI_CHAR_LRI && c <= FRIBIDI_CHAR_PDI);
}

/* FriBidi's usual call would also move a vowel sign ahead of its letter, and so split the word. The
 * shaper wants them in the order in which they were written. */
static bool put_in_order(line *l, bool right_to_left) {
    FriBidiCharType types[RUNS_LONGEST_LINE];
    FriBidiBracketType brackets[RUNS_LONGEST_LINE];
    FriBidiParType base = right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(l->characters, l->length, types);
    fribidi_get_bracket_types(l->characters, l->length, types, brackets);
    return fribidi_get_par_embedding_levels_ex(types, brackets, l->length, &base, l->levels) &&
           fribidi_reorder_line(0, types, l->length, 0, base, l->levels, NULL, l->order);
}

static void read_line(line *l, const char *text, bool right_to_left, const run_reader *reader) {
    bool mixed = right_to_left || xh_has_right_to_left(text);
    for (l->length = 0; *text && l->length < RUNS_LONGEST_LINE; l->length++) {
        int i = l->length;
        uint32_t c = l->characters[i] = xh_utf8_next(&text);
        l->faces[i] =
            only_steers(c) ? -1 : reader->face_of(reader->context, c, i ? l->faces[i - 1] : -1);
        l->order[i] = i;
        l->levels[i] = 0;
    }
    if (mixed && !put_in_order(l, right_to_left)) {
        l->length = 0; /* out of memory */
    }
}

static bool continues(const line *l, int place) {
    int one = l->order[place - 1];
    int next = l->order[place];
    return abs(next - one) == 1 && l->levels[one] == l->levels[next] &&
           l->faces[one] == l->faces[next];
}

static void give_run(const line *l, int first, int count, const run_reader *reader) {
    char text[4 * RUNS_LONGEST_LINE + 1] = "";
    size_t used = 0;
    for (int i = first; i < first + count; i++) {
        used += xh_utf8_put(text + used, l->characters[i]);
    }
    reader->take(reader->context, &(text_run){text, l->faces[first], l->levels[first] % 2});
}

void runs_split(const char *text, bool right_to_left, const run_reader *reader) {
    line l;
    read_line(&l, text, right_to_left, reader);
    for (int start = 0, end = 1; start < l.length; start = end++) {
        while (end < l.length && continues(&l, end)) {
            end++;
        }
        int first = l.order[start] < l.order[end - 1] ? l.order[start] : l.order[end - 1];
        if (l.faces[first] >= 0) {
            give_run(&l, first, end - start, reader);
        }
    }
}
