/* Folders and files that a test makes under the build folder. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "support/test.h"

#include "base/file.h"

static inline void remove_tree(const char *path) {
    xh_names list = xh_folder_list(path);
    for (int i = 0; i < list.count; i++) {
        remove_tree(xh_path_join(path, list.names[i]).text);
    }
    xh_names_clear(&list);
    xh_file_remove(path, NULL);
}

/* An empty folder, on a path that is not ASCII. */
static inline xh_path fresh_folder(const char *name) {
    xh_path path = xh_path_join(BINARY_DIR "/tests/scratch/Zoë и 名", name);
    remove_tree(path.text);
    assert_true(xh_folder_make(path.text, NULL));
    return path;
}

static inline void put_file(const char *folder, const char *name, const char *text) {
    xh_path path = xh_path_join(folder, name);
    assert_true(xh_folder_make(xh_path_folder(path.text).text, NULL));
    FILE *file = xh_file_open(path.text, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

/* The caller frees it. */
static inline char *get_file(const char *folder, const char *name) {
    xh_error error;
    char *text = xh_file_read(xh_path_join(folder, name).text, 1 << 20, NULL, &error);
    if (!text) {
        fail_msg("%s", error.text);
        abort();
    }
    return text;
}

static inline void assert_file_holds(const char *folder, const char *name, const char *expected) {
    char *text = get_file(folder, name);
    assert_string_equal(text, expected);
    free(text);
}

static inline int count_files(const char *folder, const char *name) {
    xh_names list = xh_folder_list(xh_path_join(folder, name).text);
    int count = list.count;
    xh_names_clear(&list);
    return count;
}

#endif
