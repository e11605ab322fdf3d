#include "support/platform/backup.h"

#include "support/platform/file.h"
#include "support/platform/interrupt.h"
#include "support/platform/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Makes an empty file, so that no other run can take the name. Returns 0, or an errno. */
static int claim_name(const char *path, char name[PATH_MAX]) {
    struct stat old;
    if (stat(path, &old) != 0)
        return errno;
    for (unsigned number = 1;; number++) {
        if (snprintf(name, PATH_MAX, "%s.~%u~", path, number) >= PATH_MAX)
            return ENAMETOOLONG;
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old.st_mode & 0777);
        if (file >= 0) {
            close(file);
            return 0;
        }
        if (errno != EEXIST)
            return errno;
    }
}

static const char *write_backup(Pool *pool, const char *path, Bytes old) {
    char name[PATH_MAX];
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
    unlink(name);
    return NULL;
}

bool backup_make(Pool *pool, const char *path, const char **backup) {
    *backup = NULL;
    if (!file_would_be_replaced(path))
        return true;
    SCOPED Pool scratch = pool_scratch(pool);
    Bytes old;
    if (file_read(&scratch, path, SIZE_MAX, NOWHERE, &old)) {
        sigset_t held = interrupt_hold();
        *backup = write_backup(pool, path, old);
        interrupt_release(&held);
    }
    return *backup != NULL;
}

static bool have_same_bytes(FILE *a, FILE *b) {
    for (int byte; (byte = getc(a)) == getc(b);)
        if (byte == EOF)
            return !ferror(a) && !ferror(b);
    return false;
}

bool backup_settle(const char *path, const char *backup) {
    if (!backup)
        return false;
    FILE *now = fopen(path, "rb"), *old = fopen(backup, "rb");
    bool is_same = now && old && have_same_bytes(now, old);
    if (now)
        fclose(now);
    if (old)
        fclose(old);
    return !is_same || unlink(backup) != 0;
}

bool is_backup(const char *path) {
    return path_ends_in(path, "~");
}
