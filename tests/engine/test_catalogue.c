#include "support/test.h"

#include "base/buffer.h"
#include "base/catalogue.h"
#include "base/memory.h"
#include "base/plural.h"
#include "base/unicode.h"

#include <string.h>

#define POLISH "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"

static const char SAMPLE[] = "#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\"Language: pl\\n\"\n"
                             "\"Plural-Forms: nplurals=3; plural=" POLISH "\\n\"\n\n"
                             "# a note\nmsgid \"Play\"\nmsgstr \"Graj\"\n"
                             "msgctxt \"tab\"\nmsgid \"Play\"\nmsgstr \"Gra\"\n\n"
                             "msgid \"a \"\n\"\\\"b\\\"\\n\"\nmsgstr \"\\\\\"\n\"ż\"\n\n"
                             "#, fuzzy, c-format\nmsgid \"Doubt\"\nmsgstr \"Może\"\n\n"
                             "msgid \"Empty\"\nmsgstr \"\"\n\n"
                             "msgid \"%d ship\"\nmsgid_plural \"%d ships\"\nmsgstr[0] \"statek\"\n"
                             "msgstr[1] \"statki\"\nmsgstr[2] \"statków\"\n"
                             "#~ msgid \"Old\"\n#~ msgstr \"Stare\"";

static void check_sample(const char *bytes, size_t size) {
    xh_catalogue *c = xh_catalogue_parse(bytes, size, NULL);
    assert_non_null(c);
    assert_string_equal(xh_catalogue_find(c, "Play"), "Graj");
    assert_string_equal(xh_catalogue_find(c, XH_PHRASE_IN("tab", "Play")), "Gra");
    assert_string_equal(xh_catalogue_find(c, "a \"b\"\n"), "\\ż");
    assert_null(xh_catalogue_find(c, "Doubt"));
    assert_null(xh_catalogue_find(c, "Empty"));
    assert_null(xh_catalogue_find(c, "Old"));
    assert_string_equal(xh_catalogue_find_plural(c, "%d ship", 1), "statek");
    assert_string_equal(xh_catalogue_find_plural(c, "%d ship", 22), "statki");
    assert_string_equal(xh_catalogue_find_plural(c, "%d ship", 12), "statków");
    char field[16];
    xh_catalogue_field(c, "language", field, sizeof field);
    assert_string_equal(field, "pl");
    xh_catalogue_destroy(c);
}

static void a_catalogue_is_read_however_it_was_saved(void **state) {
    (void)state;
    check_sample(SAMPLE, strlen(SAMPLE));
    xh_buffer saved = {0};
    xh_buffer_add(&saved, "\xef\xbb\xbf");
    for (const char *c = SAMPLE; *c; c++) {
        xh_buffer_add_span(&saved, *c == '\n' ? " \r\n\r\n\t" : c, *c == '\n' ? 6 : 1);
    }
    check_sample(saved.bytes, saved.length);
    xh_buffer_clear(&saved);
}

static void damage_is_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"msgid \"a\"\nmsgstr \"b", "line 2: the line does not end"},
        {"\n\n\"stray\"", "line 3: expected msgid"},
        {"msgid \"a\"\nmsgstr[7] \"b\"", "line 2: expected"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n +;\"", "Plural-Forms"}};
    for (int i = 0; i < XH_COUNT(CASES); i++) {
        xh_error error;
        assert_null(xh_catalogue_parse(CASES[i][0], strlen(CASES[i][0]), &error));
        assert_contains(error.text, CASES[i][1]);
    }
    assert_null(xh_catalogue_parse("", XH_CATALOGUE_LIMIT + 1, NULL));
}

static void plural_rules_agree_with_c(void **state) {
    (void)state;
    for (unsigned long n = 0, form = 0; n < 250; n++) {
        assert_true(xh_plural_form(POLISH, n, &form));
        bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        assert_int_equal(form, n == 1 ? 0 : few ? 1 : 2);
        assert_true(xh_plural_form("300 - n - 2 * 3 + !n + !!n + n / 0", n, &form));
        assert_int_equal(form, 295 - n);
    }
    char deep[4096] = "";
    memset(deep, '(', sizeof deep - 1);
    unsigned long form = 0;
    assert_false(xh_plural_form(deep, 1, &form));
    assert_false(xh_plural_form("n ? 1", 1, &form));
}

static void characters_survive_a_round_trip(void **state) {
    (void)state;
    for (uint32_t c = 1; c < 0x110000; c += c < 0x900 ? 1 : 97) {
        char bytes[5];
        const char *at = bytes;
        size_t length = xh_utf8_put(bytes, c);
        if (c < 0xd800 || c > 0xdfff) {
            assert_int_equal(xh_utf8_next(&at), c);
            assert_ptr_equal(at, bytes + length);
        }
    }
    const char *small = "aóąłńśżçğışяё7د";
    for (const char *capitals = "AÓĄŁŃŚŻÇĞIŞЯЁ7د"; *capitals;) {
        uint32_t capital = xh_utf8_next(&capitals);
        assert_int_equal(xh_capital_of(xh_utf8_next(&small)), capital);
        assert_int_equal(xh_capital_of(capital), capital);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_catalogue_is_read_however_it_was_saved),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(plural_rules_agree_with_c),
        cmocka_unit_test(characters_survive_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
