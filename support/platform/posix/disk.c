#include "support/platform/disk.h"

#include "support/random.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

_Static_assert(PATH_MAX <= LONGEST_PATH, "realpath fills up to PATH_MAX bytes");

const char DISK_SEPARATORS[] = "/";

size_t disk_root_length(const char *path) {
    return path[0] == '/';
}

uint64_t disk_name_hash(const char *name) {
    return hash_string(0, name);
}

static bool describe(const struct stat *status, DiskEntry *entry) {
    mode_t mode = status->st_mode;
    /* Copying tools set st_mtime as they please, and none can set st_ctime. */
    *entry = (DiskEntry){
        .kind = S_ISREG(mode)   ? DISK_FILE
                : S_ISDIR(mode) ? DISK_FOLDER
                : S_ISLNK(mode) ? DISK_LINK
                : S_ISCHR(mode) ? DISK_DEVICE
                                : DISK_OTHER,
        .permissions = mode & 0777,
        .size = status->st_size,
        .identity = {status->st_dev, status->st_ino},
        .times = {status->st_mtime, status->st_ctim.tv_sec, status->st_ctim.tv_nsec},
    };
    return true;
}

bool disk_look(const char *path, DiskEntry *entry) {
    struct stat status;
    return stat(path, &status) == 0 && describe(&status, entry);
}

bool disk_look_at_name(const char *path, DiskEntry *entry) {
    struct stat status;
    return lstat(path, &status) == 0 && describe(&status, entry);
}

bool disk_may_read(const char *path) {
    return access(path, R_OK) == 0;
}

bool disk_read_link(const char *path, char target[LONGEST_PATH]) {
    ssize_t length = readlink(path, target, LONGEST_PATH - 1);
    if (length >= 0)
        target[length] = '\0';
    return length >= 0;
}

bool disk_real_path(const char *path, char real[LONGEST_PATH]) {
    return realpath(path, real) != NULL;
}

bool disk_list(const char *folder, DiskVisitor *visit, void *user) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    const struct dirent *entry;
    while (errno = 0, (entry = readdir(listing))) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !visit(user, name))
            break;
    }
    int failure = entry ? 0 : errno;
    closedir(listing);
    errno = failure;
    return failure == 0;
}

int disk_open_to_read(const char *path, DiskEntry *entry) {
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (file < 0 || (fstat(file, &status) == 0 && describe(&status, entry)))
        return file;
    close(file);
    return -1;
}

int disk_open_to_append(const char *path) {
    return open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

int disk_create(const char *path, unsigned permissions) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
}

bool disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_remove(const char *path) {
    return unlink(path) == 0;
}

bool disk_make_folder(const char *path, unsigned permissions) {
    return mkdir(path, (mode_t)permissions) == 0;
}

bool disk_remove_folder(const char *path) {
    return rmdir(path) == 0;
}
