#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_failed(Error *error, Source source, const char *name, const char *reason) {
    return FAIL(error, RINGPROOF_IO_FAILED, source, "cannot read %s: %s", name, reason);
}

static bool read_all(Pool *pool, int file, const char *name, size_t size_limit, Source source,
                     Bytes *bytes) {
    struct stat status;
    if (fstat(file, &status) != 0)
        return read_failed(pool->error, source, name, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return REFUSE(pool->error, source, "cannot read %s: it is a %s; name a plain file", name,
                      S_ISDIR(status.st_mode) ? "folder" : "pipe or device");
    size_t size = (size_t)status.st_size;
    if (size > size_limit)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, source,
                    "cannot read %s: it has %zu bytes, and the limit is %zu", name, size,
                    size_limit);

    unsigned char *data = NEW(pool, unsigned char, size + 1);
    if (!data)
        return false;
    for (size_t done = 0; done < size;) {
        ssize_t count = read(file, data + done, size - done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0)
            return read_failed(pool->error, source, name, "it changed while it was being read");
        else if (errno != EINTR)
            return read_failed(pool->error, source, name, strerror(errno));
    }
    *bytes = (Bytes){data, size};
    return true;
}

bool file_read(Pool *pool, const char *path, size_t size_limit, Source source, Bytes *bytes) {
    const char *name = source.file && strcmp(source.file, path) == 0 ? "this file" : path;
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return read_failed(pool->error, source, name, strerror(errno));
    bool ok = read_all(pool, file, name, size_limit, source, bytes);
    close(file);
    return ok;
}

/* This and the next two return 0, or the errno of what went wrong. */
static int write_and_close(int file, const unsigned char *data, size_t size) {
    int failure = 0;
    for (size_t done = 0; done < size && failure == 0;) {
        ssize_t count = write(file, data + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            failure = errno;
    }
    return close(file) != 0 && failure == 0 ? errno : failure;
}

static int write_in_place(const char *path, const void *data, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return file < 0 ? errno : write_and_close(file, data, size);
}

/* Not mkstemp, whose files are private whatever the umask. */
static int write_and_rename(const char *path, mode_t mode, const void *data, size_t size) {
    char draft[4096];
    int folder_length = (int)(path_name(path) - path);
    int file = -1;
    for (unsigned attempt = 0; file < 0; attempt++) {
        if (snprintf(draft, sizeof draft, "%.*s.ringproof-%ld-%u.tmp", folder_length, path,
                     (long)getpid(), attempt) >= (int)sizeof draft)
            return ENAMETOOLONG;
        file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST)
            return errno;
    }
    int failure = write_and_close(file, data, size);
    if (failure == 0 && rename(draft, path) != 0)
        failure = errno;
    if (failure != 0)
        unlink(draft);
    return failure;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    /* A rename would replace a pipe, a device or a link such as /dev/stdout, not write to it. */
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    int failure = exists && !S_ISREG(old.st_mode)
                      ? write_in_place(path, data, size)
                      : write_and_rename(path, exists ? old.st_mode & 0777 : 0666, data, size);
    return failure == 0 || FAIL(error, RINGPROOF_IO_FAILED, NOWHERE, "cannot write %s: %s", path,
                                strerror(failure));
}

char *path_beside(Pool *pool, const char *file, const char *path) {
    int folder_length = path[0] == '/' ? 0 : (int)(path_name(file) - file);
    return pool_format(pool, "%.*s%s", folder_length, file, path);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
