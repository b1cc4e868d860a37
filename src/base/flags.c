#include "base/flags.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name; /* OPERAND for an operand */
    const char *value;
} argument;

struct xh_flags {
    argument *given;
    int count;
};

#define OPERAND ""

static const xh_flag everywhere[] = {
    {"--help", NULL, "Print this help"},
    {"--version", NULL, "Print the version"},
    {0},
};

static const xh_flag *find(const xh_flag *known, const char *word, size_t length) {
    for (; known->name; known++) {
        if (strlen(known->name) == length && xh_text_after(word, known->name)) {
            return known;
        }
    }
    return NULL;
}

/* Reads the flag at `words[0]`, and returns how many words it took: 0 if it is wrong. */
static int read_flag(xh_flags *flags, char *const *words, int left, const xh_flag *known,
                     xh_error *error) {
    const char *word = strcmp(words[0], "-h") == 0 ? "--help" : words[0];
    size_t length = strcspn(word, "=");
    const xh_flag *flag = find(known, word, length);
    flag = flag ? flag : find(everywhere, word, length);
    if (!flag) {
        return xh_fail(error, "there is no flag %.*s", (int)length, word);
    }
    bool attached = word[length] == '=';
    if (attached && !flag->value_name) {
        return xh_fail(error, "%s takes no value", flag->name);
    }
    bool follows = flag->value_name && !attached;
    if (follows && (left < 2 || xh_text_after(words[1], "--"))) {
        return xh_fail(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value_name);
    }
    flags->given[flags->count++] =
        (argument){flag->name, follows ? words[1] : word + length + attached};
    return 1 + follows;
}

/* A cell of the unbounded board may start with a minus. */
static bool looks_like_flag(const char *word) {
    return word[0] == '-' && word[1] && !xh_is_digit(word[1]);
}

xh_flags *xh_flags_read(int argc, char *const *argv, const xh_flag *known, xh_error *error) {
    xh_flags *flags = xh_allocate(1, sizeof *flags);
    flags->given = xh_allocate((size_t)argc, sizeof *flags->given);
    bool ended = false;
    for (int i = 1, taken; i < argc; i += taken) {
        taken = 1;
        if (ended || !looks_like_flag(argv[i])) {
            flags->given[flags->count++] = (argument){OPERAND, argv[i]};
        } else if (strcmp(argv[i], "--") == 0) {
            ended = true;
        } else {
            taken = read_flag(flags, argv + i, argc - i, known, error);
        }
        if (taken == 0) {
            xh_flags_destroy(flags);
            return NULL;
        }
    }
    return flags;
}

void xh_flags_destroy(xh_flags *flags) {
    if (flags) {
        free(flags->given);
        free(flags);
    }
}

const char *xh_flags_nth(const xh_flags *flags, const char *name, int index) {
    for (int i = 0; i < flags->count; i++) {
        if (strcmp(flags->given[i].name, name) == 0 && index-- == 0) {
            return flags->given[i].value;
        }
    }
    return NULL;
}

const char *xh_flags_get(const xh_flags *flags, const char *name) {
    for (int i = flags->count - 1; i >= 0; i--) {
        if (strcmp(flags->given[i].name, name) == 0) {
            return flags->given[i].value;
        }
    }
    return NULL;
}

const char *xh_flags_operand(const xh_flags *flags, int index) {
    return xh_flags_nth(flags, OPERAND, index);
}

bool xh_flags_int(const xh_flags *flags, const char *name, int low, int high, int *value,
                  xh_error *error) {
    const char *text = xh_flags_get(flags, name);
    return !text || xh_parse_int(text, low, high, value) ||
           xh_fail(error, "%s takes a whole number from %d to %d, not '%s'", name, low, high, text);
}

static void print_list(const xh_flag *known, FILE *out) {
    for (; known->name; known++) {
        char form[64];
        xh_text_format(form, sizeof form, "%s %s", known->name,
                       known->value_name ? known->value_name : "");
        fprintf(out, "  %-18s %s\n", form, known->help);
    }
}

void xh_flags_print_help(const xh_flag *known, FILE *out) {
    print_list(known, out);
    print_list(everywhere, out);
}

#ifdef _WIN32
#include <windows.h>

#include <shellapi.h>

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* A program with a window has no console, but may borrow the one that it was started from. */
static void borrow_console(void) {
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!has_output) {
        (void)freopen("CONOUT$", "w", stdout);
    }
    if (!has_errors && freopen("CONOUT$", "w", stderr)) {
        setvbuf(stderr, NULL, _IONBF, 0);
    }
}

bool xh_console_is_absent(void) {
    return !leads_somewhere(STD_ERROR_HANDLE);
}

char **xh_console_start(int *argc, char **argv) {
    borrow_console();
    SetConsoleOutputCP(CP_UTF8);
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!wide) {
        return argv;
    }
    char **words = xh_allocate((size_t)count + 1, sizeof *words);
    for (int i = 0; i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        words[i] = xh_allocate((size_t)size + 1, 1);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, words[i], size, NULL, NULL);
    }
    LocalFree(wide);
    *argc = count;
    return words;
}
#else
#include <unistd.h>

bool xh_console_is_absent(void) {
#ifdef __APPLE__
    return getppid() == 1; /* the Finder and the Dock have launchd start a program */
#else
    return false;
#endif
}

char **xh_console_start(int *argc, char **argv) {
    (void)argc;
    return argv;
}
#endif
