#include "base/plural.h"

#include "base/memory.h"
#include "base/text.h"

#include <limits.h>
#include <string.h>

typedef struct {
    const char *at;
    unsigned long n;
    int depth;
    bool failed;
} reader;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO
} operation;

/* In the order of `operation`; a sign comes before any that it starts with. */
static const struct {
    const char *sign;
    int binding;
} OPERATIONS[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                  {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static unsigned long apply(operation op, unsigned long a, unsigned long b) {
    const unsigned long results[] = {a || b, a && b,        a == b,       a != b, a <= b,
                                     a >= b, (a < b),       (a > b),      a + b,  a - b,
                                     a * b,  b ? a / b : 0, b ? a % b : 0};
    return results[op];
}

static bool take(reader *r, const char *sign) {
    const char *after = xh_text_after(xh_skip_spaces(r->at), sign);
    r->at = after ? after : r->at;
    return after != NULL;
}

static unsigned long read_choice(reader *r);

static unsigned long read_operand(reader *r) {
    if (take(r, "!")) {
        r->failed |= ++r->depth > XH_PLURAL_DEPTH;
        bool zero = !r->failed && !read_operand(r);
        r->depth--;
        return zero;
    }
    unsigned long value = r->n;
    if (take(r, "(")) {
        value = read_choice(r);
        r->failed |= !take(r, ")");
    } else if (!take(r, "n")) {
        int number = 0;
        r->at = xh_skip_spaces(r->at);
        r->failed |= !xh_scan_int(&r->at, 0, INT_MAX, &number);
        value = (unsigned long)number;
    }
    return value;
}

static unsigned long read_operations(reader *r, int least_binding) {
    unsigned long value = read_operand(r);
    for (int op = 0; !r->failed && op < XH_COUNT(OPERATIONS); op++) {
        if (OPERATIONS[op].binding >= least_binding && take(r, OPERATIONS[op].sign)) {
            value = apply((operation)op, value, read_operations(r, OPERATIONS[op].binding + 1));
            op = -1;
        }
    }
    return value;
}

static unsigned long read_choice(reader *r) {
    r->failed |= ++r->depth > XH_PLURAL_DEPTH;
    unsigned long value = r->failed ? 0 : read_operations(r, 1);
    if (!r->failed && take(r, "?")) {
        unsigned long if_so = read_choice(r);
        r->failed |= !take(r, ":");
        unsigned long if_not = read_choice(r);
        value = value ? if_so : if_not;
    }
    r->depth--;
    return value;
}

bool xh_plural_form(const char *rule, unsigned long n, unsigned long *form) {
    reader r = {.at = rule, .n = n};
    *form = read_choice(&r);
    return !r.failed && (take(&r, ";") || !*xh_skip_spaces(r.at));
}
