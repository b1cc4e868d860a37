/* Stands in for libFuzzer in ordinary builds: gives a target each file of a folder once. */
#include "fuzz/fuzz.h"

#include "base/file.h"

int main(int argc, char **argv) {
    require(argc == 2);
    xh_names list = xh_folder_list(argv[1]);
    require(list.count > 0);
    for (int i = 0; i < list.count; i++) {
        size_t size = 0;
        char *bytes = xh_file_read(xh_path_join(argv[1], list.names[i]).text, 1 << 20, &size, NULL);
        require(bytes);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    xh_names_clear(&list);
    return 0;
}
