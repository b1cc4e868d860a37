#include "base/system.h"

#ifndef _WIN32
#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *xh_file_open(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (file) {
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC); /* a child must not inherit a lock */
    }
    return file;
}

bool xh_file_exists(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0;
}

bool xh_system_sync(FILE *file) {
#ifdef F_FULLFSYNC
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) { /* macOS's fsync stops at the drive's cache */
        return true;
    }
#endif
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

void xh_system_sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool xh_system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool xh_system_remove(const char *path) {
    return remove(path) == 0;
}

bool xh_system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool xh_system_is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

void xh_system_list(const char *path, void (*visit)(void *context, const char *name),
                    void *context) {
    DIR *folder = opendir(path);
    if (folder) {
        for (const struct dirent *entry; (entry = readdir(folder));) {
            visit(context, entry->d_name);
        }
        closedir(folder);
    }
}

bool xh_system_lock(FILE *file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}
#endif
