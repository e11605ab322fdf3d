#include "support/platform/file.h"

#include "support/numbers.h"
#include "support/platform/interrupt.h"
#include "support/platform/path.h"
#include "support/random.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

#ifdef __APPLE__
#define NANOSECONDS_OF_CHANGE(status) ((status).st_ctimensec)
#else
#define NANOSECONDS_OF_CHANGE(status) ((status).st_ctim.tv_nsec)
#endif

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
                    "cannot read %s: it has %zu bytes, and the limit is %zu; save it smaller", name,
                    size, size_limit);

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

size_t file_read_start(const char *path, void *data, size_t size) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return 0;
    ssize_t count = read(file, data, size);
    close(file);
    return count < 0 ? 0 : (size_t)count;
}

/* The helpers of file_write return 0, or the errno of what went wrong. */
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
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return file < 0 ? errno : write_and_close(file, data, size);
}

/* Not mkstemp, whose files are private whatever the umask. */
static int write_and_rename(const char *path, mode_t mode, const void *data, size_t size,
                            const sigset_t *held) {
    char draft[PATH_MAX];
    int folder_length = (int)(path_name(path) - path);
    int file = -1;
    for (unsigned attempt = 0; file < 0; attempt++) {
        if (snprintf(draft, sizeof draft, "%.*s" DRAFT_PREFIX "%ld-%u.tmp", folder_length, path,
                     (long)getpid(), attempt) >= (int)sizeof draft)
            return ENAMETOOLONG;
        file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST)
            return errno;
    }
    int failure = write_and_close(file, data, size);
    if (failure == 0 && interrupt_is_waiting(held))
        failure = EINTR;
    if (failure == 0 && rename(draft, path) != 0)
        failure = errno;
    if (failure != 0)
        unlink(draft);
    return failure;
}

/* Such a path stands for a stream that is already open, even if that leads to a plain file. */
static bool names_a_stream(const char *path) {
    static const char *const starts[] = {"/dev/std", "/dev/fd/", "/proc/"};
    for (size_t i = 0; i < LENGTH(starts); i++)
        if (strncmp(path, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* Not realpath, since the last link may lead to a file that is yet to be written. */
static int follow_links(const char *path, char end[PATH_MAX]) {
    size_t kept = 0;
    char target[PATH_MAX];
    for (int links = 0; links <= MOST_LINKS; links++) {
        if (kept + strlen(path) >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(end + kept, path, strlen(path) + 1);
        ssize_t length = names_a_stream(end) ? -1 : readlink(end, target, sizeof target - 1);
        if (length < 0)
            return 0;
        target[length] = '\0';
        kept = target[0] == '/' ? 0 : (size_t)(path_name(end) - end);
        path = target;
    }
    return ELOOP;
}

bool file_would_be_replaced(const char *path) {
    char end[PATH_MAX];
    struct stat old;
    return follow_links(path, end) == 0 && !names_a_stream(end) && stat(end, &old) == 0 &&
           S_ISREG(old.st_mode) && old.st_size > 0;
}

static int write_whole(const char *path, const void *data, size_t size) {
    /* A rename would replace a pipe or a device, not write to it. */
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (names_a_stream(path) || (exists && !S_ISREG(old.st_mode)))
        return write_in_place(path, data, size);
    sigset_t held = interrupt_hold();
    int failure = write_and_rename(path, exists ? old.st_mode & 0777 : 0666, data, size, &held);
    interrupt_release(&held);
    return failure;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    char end[PATH_MAX];
    int failure = follow_links(path, end);
    if (failure == 0)
        failure = write_whole(end, data, size);
    return failure == 0 || FAIL(error, RINGPROOF_IO_FAILED, NOWHERE, "cannot write %s: %s", path,
                                strerror(failure));
}

uint64_t file_stamp(uint64_t stamp, const char *path) {
    for (const char *next = path; *next; next++)
        stamp = hash_mix(stamp, (unsigned char)*next);
    struct stat status;
    if (stat(path, &status) != 0)
        return hash_mix(stamp, (uint64_t)errno);
    /* Copying tools set st_mtime as they please, and none can set st_ctime. */
    const uint64_t facts[] = {status.st_ino, status.st_size, status.st_mtime, status.st_ctime,
                              NANOSECONDS_OF_CHANGE(status)};
    for (size_t i = 0; i < LENGTH(facts); i++)
        stamp = hash_mix(stamp, facts[i]);
    return stamp;
}

static bool same_identity(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino && !S_ISCHR(first.st_mode);
}

bool path_same_file(const char *a, const char *b) {
    if (access(a, F_OK) == 0)
        return same_identity(a, b);
    char first[PATH_MAX], second[PATH_MAX];
    if (follow_links(a, first) != 0 || follow_links(b, second) != 0 || !*path_name(first) ||
        strcmp(path_name(first), path_name(second)) != 0)
        return false;
    memcpy(first + (path_name(first) - first), ".", sizeof ".");
    memcpy(second + (path_name(second) - second), ".", sizeof ".");
    return same_identity(first, second);
}

uint64_t path_identity(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0)
        return hash_mix(hash_mix(0, status.st_dev), status.st_ino);
    char target[PATH_MAX];
    uint64_t hash = 0;
    for (const char *next = follow_links(path, target) == 0 ? path_name(target) : ""; *next; next++)
        hash = hash_mix(hash, (unsigned char)*next);
    return hash;
}

bool file_read_text(Pool *pool, const char *path, size_t size_limit, Source source, Chars *text) {
    Bytes bytes = {0};
    bool ok = file_read(pool, path, size_limit, source, &bytes);
    *text = (Chars){(const char *)bytes.data, bytes.size};
    return ok;
}

size_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : SIZE_MAX;
}

bool file_is_readable(const char *path) {
    return access(path, R_OK) == 0;
}
