#include "base/decode.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd, END_OF_FILE_MARK = 0x1a };

typedef enum { BYTES, UTF16_LITTLE, UTF16_BIG } encoding;

typedef struct {
    const unsigned char *at, *end;
    encoding form;
} source;

size_t xh_utf8_length(const char *bytes, size_t size) {
    const unsigned char *at = (const unsigned char *)bytes;
    if (size == 0 || at[0] < 0x80) {
        return size > 0;
    }
    size_t length = at[0] >= 0xf0 ? 4 : at[0] >= 0xe0 ? 3 : 2;
    if (at[0] < 0xc2 || at[0] > 0xf4 || length > size) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return 0;
        }
    }
    bool overlong = (at[0] == 0xe0 && at[1] < 0xa0) || (at[0] == 0xf0 && at[1] < 0x90);
    bool no_character = (at[0] == 0xed && at[1] >= 0xa0) || (at[0] == 0xf4 && at[1] >= 0x90);
    return overlong || no_character ? 0 : length;
}

/* Without a mark, UTF-16 shows by the zero beside each of its first two (ASCII) characters. */
static encoding encoding_of(const unsigned char *bytes, size_t size) {
    if (size >= 2 && bytes[0] + bytes[1] == 0xfe + 0xff) {
        return bytes[0] == 0xff ? UTF16_LITTLE : UTF16_BIG;
    }
    if (size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3]) {
        return bytes[0] ? UTF16_LITTLE : UTF16_BIG;
    }
    return BYTES;
}

static uint32_t unit_at(const source *in) {
    return in->form == UTF16_BIG ? in->at[0] * 256U + in->at[1] : in->at[1] * 256U + in->at[0];
}

static uint32_t next_wide(source *in) {
    if (in->end - in->at < 2) {
        return *in->at++ == '\n' ? '\n' : REPLACEMENT; /* a line end added by a byte-wise tool */
    }
    uint32_t unit = unit_at(in);
    in->at += 2;
    if (unit >> 10 == 0x36 && in->end - in->at >= 2 && unit_at(in) >> 10 == 0x37) {
        unit = 0x10000 + ((unit & 0x3ff) << 10 | (unit_at(in) & 0x3ff));
        in->at += 2;
    }
    return unit >> 11 == 0x1b ? REPLACEMENT : unit;
}

static uint32_t from_windows_1252(unsigned char byte) {
    static const uint16_t high[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? high[byte - 0x80] : byte;
}

static uint32_t next_narrow(source *in) {
    size_t length = xh_utf8_length((const char *)in->at, (size_t)(in->end - in->at));
    if (length <= 1) {
        return from_windows_1252(*in->at++);
    }
    uint32_t code = *in->at++ & (0x7fU >> length);
    while (--length) {
        code = code << 6 | (*in->at++ & 0x3fU);
    }
    return code;
}

static void add_utf8(xh_buffer *out, uint32_t code) {
    char bytes[5];
    xh_buffer_add_span(out, bytes, xh_utf8_put(bytes, code));
}

char *xh_decode(const char *bytes, size_t size, xh_error *error) {
    const unsigned char *start = (const unsigned char *)bytes;
    source in = {start, start + size, encoding_of(start, size)};
    xh_buffer out = {0};
    int line = 1;
    for (uint32_t code = 0, before = 0; in.at < in.end; before = code) {
        code = in.form == BYTES ? next_narrow(&in) : next_wide(&in);
        if (code == 0) {
            xh_buffer_clear(&out);
            xh_fail(error, "there is a zero byte, so this is not text");
            xh_fail_within(error, "line %d", line);
            return NULL;
        }
        if (code == '\r' || (code == '\n' && before != '\r')) {
            xh_buffer_add_char(&out, '\n');
            line++;
        } else if (code != '\n' && (code != BYTE_ORDER_MARK || out.length > 0) &&
                   (code != END_OF_FILE_MARK || in.at < in.end)) {
            add_utf8(&out, code);
        }
    }
    return xh_buffer_take(&out);
}

void xh_text_plain(char *text) {
    static const struct {
        const char *fancy;
        char plain;
    } forms[] = {
        {"\xc2\xa0", ' '},     {"\xe2\x80\xaf", ' '}, {"\xe2\x80\x89", ' '}, {"\xe3\x80\x80", ' '},
        {"\xe2\x80\x93", '-'}, {"\xe2\x80\x94", '-'}, {"\xe2\x88\x92", '-'}, {"\xe2\x80\x8b", 0},
        {"\xe2\x80\x8e", 0},   {"\xe2\x80\x8f", 0},   {"\xef\xbb\xbf", 0},
    };
    char *out = text;
    for (const char *at = text; *at; out += *out != '\0') {
        const char *rest = NULL;
        int i = (unsigned char)*at < 0x80 ? XH_COUNT(forms) : 0;
        while (i < XH_COUNT(forms) && !(rest = xh_text_after(at, forms[i].fancy))) {
            i++;
        }
        *out = (char)(rest ? forms[i].plain : *at);
        at = rest ? rest : at + 1;
    }
    *out = '\0';
}

void xh_text_squeeze(char *text) {
    xh_text_plain(text);
    char *out = text;
    for (const char *at = xh_skip_spaces(text); *at;) {
        const char *word = xh_skip_spaces(at);
        if (word == at) {
            *out++ = xh_lower(*at++);
        } else {
            *out = ' ';
            out += *word != '\0';
            at = word;
        }
    }
    *out = '\0';
}

int xh_line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

char *xh_lines_next(xh_lines *lines) {
    char *line = lines->rest;
    if (!*line) {
        return NULL;
    }
    lines->rest += strcspn(line, "\n");
    if (*lines->rest) {
        *lines->rest++ = '\0';
    }
    lines->number++;
    return line;
}

int xh_blank_length(const char *text) {
    return xh_is_space(*text) ? 1 : text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}

char *xh_trim(char *text) {
    while (xh_blank_length(text)) {
        text += xh_blank_length(text);
    }
    char *end = text;
    for (char *at = text; *at;) {
        int blank = xh_blank_length(at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
    return text;
}
