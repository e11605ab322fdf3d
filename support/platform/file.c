#include "support/platform/file.h"

#include "support/numbers.h"
#include "support/platform/interrupt.h"
#include "support/platform/path.h"
#include "support/random.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };
/* Windows counts the bytes of one read or write in an int. */
#define MOST_AT_ONCE ((size_t)1 << 30)

static bool read_failed(Error *error, Source source, const char *name, const char *reason) {
    return FAIL(error, RINGPROOF_IO_FAILED, source, "cannot read %s: %s", name, reason);
}

static bool read_all(Pool *pool, int file, const DiskEntry *entry, const char *name,
                     size_t size_limit, Source source, Bytes *bytes) {
    if (entry->kind != DISK_FILE)
        return REFUSE(pool->error, source, "cannot read %s: it is a %s; name a plain file", name,
                      entry->kind == DISK_FOLDER ? "folder" : "pipe or device");
    size_t size = MIN(entry->size, SIZE_MAX);
    if (size > size_limit)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, source,
                    "cannot read %s: it has %zu bytes, and the limit is %zu; save it smaller", name,
                    size, size_limit);

    unsigned char *data = NEW(pool, unsigned char, (uint64_t)size + 1);
    if (!data)
        return false;
    for (size_t done = 0; done < size;) {
        ssize_t count = read(file, data + done, MIN(size - done, MOST_AT_ONCE));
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
    DiskEntry entry;
    int file = disk_open_to_read(path, &entry);
    if (file < 0)
        return read_failed(pool->error, source, name, strerror(errno));
    bool ok = read_all(pool, file, &entry, name, size_limit, source, bytes);
    close(file);
    return ok;
}

size_t file_read_start(const char *path, void *data, size_t size) {
    DiskEntry entry;
    if (!disk_look(path, &entry) || entry.kind != DISK_FILE)
        return 0;
    int file = disk_open_to_read(path, &entry);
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
        ssize_t count = write(file, data + done, MIN(size - done, MOST_AT_ONCE));
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            failure = errno;
    }
    return close(file) != 0 && failure == 0 ? errno : failure;
}

static int write_in_place(const char *path, const void *data, size_t size) {
    int file = disk_open_to_append(path);
    return file < 0 ? errno : write_and_close(file, data, size);
}

/* Not mkstemp, whose files are private whatever the umask. */
static int write_and_rename(const char *path, unsigned permissions, const void *data, size_t size,
                            const Held *held) {
    char draft[LONGEST_PATH];
    int folder_length = (int)(path_name(path) - path);
    int file = -1;
    for (unsigned attempt = 0; file < 0; attempt++) {
        if (snprintf(draft, sizeof draft, "%.*s" DRAFT_PREFIX "%ld-%u.tmp", folder_length, path,
                     (long)getpid(), attempt) >= (int)sizeof draft)
            return ENAMETOOLONG;
        file = disk_create(draft, permissions);
        if (file < 0 && errno != EEXIST)
            return errno;
    }
    int failure = write_and_close(file, data, size);
    if (failure == 0 && interrupt_is_waiting(held))
        failure = EINTR;
    if (failure == 0 && !disk_rename(draft, path))
        failure = errno;
    if (failure != 0)
        disk_remove(draft);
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
static int follow_links(const char *path, char end[LONGEST_PATH]) {
    size_t kept = 0;
    char target[LONGEST_PATH];
    for (int links = 0; links <= MOST_LINKS; links++) {
        if (kept + strlen(path) >= LONGEST_PATH)
            return ENAMETOOLONG;
        memcpy(end + kept, path, strlen(path) + 1);
        if (names_a_stream(end) || !disk_read_link(end, target))
            return 0;
        kept = path_is_absolute(target) ? 0 : (size_t)(path_name(end) - end);
        path = target;
    }
    return ELOOP;
}

bool file_would_be_replaced(const char *path) {
    char end[LONGEST_PATH];
    DiskEntry old;
    return follow_links(path, end) == 0 && !names_a_stream(end) && disk_look(end, &old) &&
           old.kind == DISK_FILE && old.size > 0;
}

static int write_whole(const char *path, const void *data, size_t size) {
    /* A rename would replace a pipe or a device, not write to it. */
    DiskEntry old;
    bool exists = disk_look(path, &old);
    if (exists && old.kind == DISK_FOLDER)
        return EISDIR;
    if (names_a_stream(path) || (exists && old.kind != DISK_FILE))
        return write_in_place(path, data, size);
    Held held = interrupt_hold();
    int failure = write_and_rename(path, exists ? old.permissions : 0666, data, size, &held);
    interrupt_release(&held);
    return failure;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    char end[LONGEST_PATH];
    int failure = follow_links(path, end);
    if (failure == 0)
        failure = write_whole(end, data, size);
    return failure == 0 || FAIL(error, RINGPROOF_IO_FAILED, NOWHERE, "cannot write %s: %s", path,
                                strerror(failure));
}

uint64_t file_stamp(uint64_t stamp, const char *path) {
    stamp = hash_string(stamp, path);
    DiskEntry entry;
    if (!disk_look(path, &entry))
        return hash_mix(stamp, (uint64_t)errno);
    const uint64_t facts[] = {entry.identity[1], entry.size, entry.times[0], entry.times[1],
                              entry.times[2]};
    for (size_t i = 0; i < LENGTH(facts); i++)
        stamp = hash_mix(stamp, facts[i]);
    return stamp;
}

static bool same_identity(const char *a, const char *b) {
    DiskEntry first, second;
    return disk_look(a, &first) && disk_look(b, &second) && first.kind != DISK_DEVICE &&
           memcmp(first.identity, second.identity, sizeof first.identity) == 0;
}

bool path_same_file(const char *a, const char *b) {
    if (path_exists(a))
        return same_identity(a, b);
    char first[LONGEST_PATH], second[LONGEST_PATH];
    if (follow_links(a, first) != 0 || follow_links(b, second) != 0 || !*path_name(first) ||
        disk_name_hash(path_name(first)) != disk_name_hash(path_name(second)))
        return false;
    memcpy(first + (path_name(first) - first), ".", sizeof ".");
    memcpy(second + (path_name(second) - second), ".", sizeof ".");
    return same_identity(first, second);
}

uint64_t path_identity(const char *path) {
    DiskEntry entry;
    if (disk_look(path, &entry))
        return hash_mix(hash_mix(0, entry.identity[0]), entry.identity[1]);
    char target[LONGEST_PATH];
    return disk_name_hash(follow_links(path, target) == 0 ? path_name(target) : "");
}

bool file_read_text(Pool *pool, const char *path, size_t size_limit, Source source, Chars *text) {
    Bytes bytes = {0};
    bool ok = file_read(pool, path, size_limit, source, &bytes);
    *text = (Chars){(const char *)bytes.data, bytes.size};
    return ok;
}

size_t file_size(const char *path) {
    DiskEntry entry;
    return disk_look(path, &entry) ? (size_t)entry.size : SIZE_MAX;
}

bool file_is_readable(const char *path) {
    return disk_may_read(path);
}
