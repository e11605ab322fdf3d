#include "support/platform/staging.h"

#include "support/platform/backup.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8 };

static bool cannot_write(const Staging *staging, const char *path, int reason) {
    return FAIL(staging->pool->error, RINGPROOF_IO_FAILED, NOWHERE, "cannot write %s: %s", path,
                strerror(reason));
}

bool path_spares(const char *path, const Paths *spared, Error *error) {
    for (size_t i = 0; i < spared->count; i++)
        if (path_same_file(spared->items[i], path))
            return REFUSE(error, NOWHERE,
                          "writing %s would replace the original %s; choose another folder", path,
                          spared->items[i]);
    return true;
}

static bool make_folders_for(Staging *staging, const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *folder = pool_format(staging->pool, "%.*s", (int)(slash - path), path);
        if (!folder || !RESERVE(staging->pool, staging->made, 1))
            return false;
        if (is_folder(folder))
            continue;
        if (mkdir(folder, 0777) != 0)
            return cannot_write(staging, folder, errno == EEXIST ? ENOTDIR : errno);
        staging->made.items[staging->made.count++] = folder;
    }
    return true;
}

bool staging_begin(Pool *pool, const char *folder, Paths spared, Staging *staging) {
    *staging =
        (Staging){.pool = pool, .folder = folder, .spared = spared, .held = interrupt_hold()};
    char *pattern = path_within(pool, folder, DRAFT_PREFIX "XXXXXX");
    if (!pattern || !make_folders_for(staging, pattern))
        return false;
    staging->hidden = mkdtemp(pattern);
    return staging->hidden || cannot_write(staging, folder, errno);
}

const char *staging_add(Staging *staging, const char *name) {
    Pool *pool = staging->pool;
    Staged file = {pool_format(pool, "%s/new/%s", staging->hidden, name),
                   path_within(pool, staging->folder, name),
                   pool_format(pool, "%s/old-%zu", staging->hidden, staging->files.count), NULL};
    /* Only once its folders exist is it known where a path leads. */
    bool ok = file.draft && file.path && file.aside && make_folders_for(staging, file.path) &&
              path_spares(file.path, &staging->spared, pool->error) &&
              (!is_folder(file.path) || cannot_write(staging, file.path, EISDIR)) &&
              make_folders_for(staging, file.draft) && PUSH(pool, staging->files, file);
    return ok ? file.draft : NULL;
}

static bool move_in(const Staged *file) {
    return (rename(file->path, file->aside) == 0 || errno == ENOENT) &&
           rename(file->draft, file->path) == 0;
}

static bool move_all_in(Staging *staging) {
    if (interrupt_is_waiting(&staging->held))
        return cannot_write(staging, staging->folder, EINTR);
    const Staged *files = staging->files.items;
    size_t moved = 0;
    while (moved < staging->files.count && move_in(&files[moved]))
        moved++;
    if (moved == staging->files.count)
        return true;
    int reason = errno;
    for (size_t i = 0; i <= moved; i++)
        if (rename(files[i].aside, files[i].path) != 0 && i < moved)
            unlink(files[i].path);
    return cannot_write(staging, files[moved].path, reason);
}

bool staging_commit(Staging *staging) {
    Staged *files = staging->files.items;
    bool ok = true;
    for (size_t i = 0; ok && i < staging->files.count; i++)
        ok = backup_make(staging->pool, files[i].path, &files[i].backup);
    ok = ok && move_all_in(staging);
    for (size_t i = 0; i < staging->files.count; i++)
        backup_settle(files[i].path, files[i].backup);
    return ok;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void staging_end(Staging *staging) {
    if (staging->hidden)
        nftw(staging->hidden, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    /* rmdir leaves those that hold a file. */
    for (size_t i = staging->made.count; i-- > 0;)
        rmdir(staging->made.items[i]);
    interrupt_release(&staging->held);
}
