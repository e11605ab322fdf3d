#include "support/platform/backup.h"

#include "support/platform/file.h"
#include "support/platform/interrupt.h"
#include "support/platform/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Makes an empty file, so that no other run can take the name. Returns 0, or an errno. */
static int claim_name(const char *path, char name[LONGEST_PATH]) {
    DiskEntry old;
    if (!disk_look(path, &old))
        return errno;
    for (unsigned number = 1;; number++) {
        if (snprintf(name, LONGEST_PATH, "%s.~%u~", path, number) >= LONGEST_PATH)
            return ENAMETOOLONG;
        int file = disk_create(name, old.permissions);
        if (file >= 0) {
            close(file);
            return 0;
        }
        if (errno != EEXIST)
            return errno;
    }
}

static const char *write_backup(Pool *pool, const char *path, Bytes old) {
    char name[LONGEST_PATH];
    int failure = claim_name(path, name);
    if (failure != 0) {
        error_set(pool->error, RINGPROOF_IO_FAILED, NOWHERE,
                  "cannot write %s, since the old one cannot be kept beside it: %s", path,
                  strerror(failure));
        return NULL;
    }
    const char *backup = pool_string(pool, name);
    if (backup && file_write(backup, old.data, old.size, pool->error))
        return backup;
    disk_remove(name);
    return NULL;
}

bool backup_make(Pool *pool, const char *path, const char **backup) {
    *backup = NULL;
    if (!file_would_be_replaced(path))
        return true;
    SCOPED Pool scratch = pool_scratch(pool);
    Bytes old;
    if (file_read(&scratch, path, SIZE_MAX, NOWHERE, &old)) {
        Held held = interrupt_hold();
        *backup = write_backup(pool, path, old);
        interrupt_release(&held);
    }
    return *backup != NULL;
}

static bool have_same_bytes(const char *a, const char *b) {
    DiskEntry first, second;
    int one = disk_open_to_read(a, &first), other = disk_open_to_read(b, &second);
    bool is_same = one >= 0 && other >= 0 && first.size == second.size;
    for (ssize_t count = 1; is_same && count > 0;) {
        char these[4096], those[sizeof these];
        count = read(one, these, sizeof these);
        is_same = count >= 0 && read(other, those, sizeof those) == count &&
                  memcmp(these, those, (size_t)count) == 0;
    }
    if (one >= 0)
        close(one);
    if (other >= 0)
        close(other);
    return is_same;
}

bool backup_settle(const char *path, const char *backup) {
    return backup && !(have_same_bytes(path, backup) && disk_remove(backup));
}

bool is_backup(const char *path) {
    return path_ends_in(path, "~");
}
