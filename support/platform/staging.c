#include "support/platform/staging.h"

#include "support/platform/backup.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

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
    for (const char *slash = path + disk_root_length(path);
         (slash = strpbrk(slash, DISK_SEPARATORS)); slash++) {
        const char *folder = pool_format(staging->pool, "%.*s", (int)(slash - path), path);
        if (!folder || !RESERVE(staging->pool, staging->made, 1))
            return false;
        if (is_folder(folder))
            continue;
        if (!disk_make_folder(folder, 0777))
            return cannot_write(staging, folder, errno == EEXIST ? ENOTDIR : errno);
        staging->made.items[staging->made.count++] = folder;
    }
    return true;
}

bool staging_begin(Pool *pool, const char *folder, Paths spared, Staging *staging) {
    *staging =
        (Staging){.pool = pool, .folder = folder, .spared = spared, .held = interrupt_hold()};
    for (unsigned attempt = 0; !staging->hidden; attempt++) {
        const char *name = pool_format(pool, DRAFT_PREFIX "%ld-%u", (long)getpid(), attempt);
        char *hidden = name ? path_within(pool, folder, name) : NULL;
        if (!hidden || !make_folders_for(staging, hidden))
            return false;
        if (disk_make_folder(hidden, 0700))
            staging->hidden = hidden;
        else if (errno != EEXIST)
            return cannot_write(staging, folder, errno);
    }
    return true;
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

const char *staging_write(Staging *staging, const char *name, const void *data, size_t size) {
    const char *draft = staging_add(staging, name);
    return draft && file_write(draft, data, size, staging->pool->error) ? draft : NULL;
}

static bool move_in(const Staged *file) {
    return (disk_rename(file->path, file->aside) || errno == ENOENT) &&
           disk_rename(file->draft, file->path);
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
        if (!disk_rename(files[i].aside, files[i].path) && i < moved)
            disk_remove(files[i].path);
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

void staging_end(Staging *staging) {
    if (staging->hidden)
        folder_remove(staging->hidden);
    /* Those that hold a file stay. */
    for (size_t i = staging->made.count; i-- > 0;)
        disk_remove_folder(staging->made.items[i]);
    interrupt_release(&staging->held);
}
