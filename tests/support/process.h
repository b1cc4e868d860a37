/* Runs one of the programs, which the test names by defining PROGRAM, as a POSIX process. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include "support/scratch.h"

#include "base/text.h"

#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 24, OUTPUT_SIZE = 1 << 16 };

typedef struct {
    int status;
    char out[OUTPUT_SIZE], err[OUTPUT_SIZE];
} outcome;

static xh_path folder;

static inline void become_program(const char *arguments) {
    char *words[MOST_WORDS] = {PROGRAM};
    char line[512];
    xh_text_copy(line, sizeof line, arguments);
    for (int i = 1; (words[i] = strtok(i == 1 ? line : NULL, " ")); i++) {
    }
    execv(BINARY_DIR "/" PROGRAM, words);
    _exit(127);
}

static inline int await_exit(pid_t child) {
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

static inline void collect(const char *name, char *out) {
    char *text = get_file(folder.text, name);
    xh_text_copy(out, OUTPUT_SIZE, text);
    free(text);
}

/* Runs it in the scratch folder. The outcome holds until the next run. */
static inline const outcome *run(const char *arguments, const char *input) {
    static outcome result;
    folder = *folder.text ? folder : fresh_folder(PROGRAM);
    put_file(folder.text, "in", input);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (chdir(folder.text) != 0 || !freopen("in", "r", stdin) || !freopen("out", "w", stdout) ||
            !freopen("err", "w", stderr)) {
            _exit(127);
        }
        become_program(arguments);
    }
    result.status = await_exit(child);
    collect("out", result.out);
    collect("err", result.err);
    return &result;
}

#endif
