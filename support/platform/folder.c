#include "support/platform/folder.h"

#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Folders to search. Links wait for the others, so that a file is found under its real name. */
typedef struct {
    Paths plain, linked;
} Pending;

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(Pool *pool, const char *path) {
    for (size_t length = 0; path[length] && !is_folder(path);) {
        length += 1 + strcspn(path + length + 1, "/");
        const char *part = pool_format(pool, "%.*s", (int)length, path);
        if (!part)
            return false;
        if (!is_folder(part) && mkdir(part, 0777) != 0)
            return FAIL(pool->error, RINGPROOF_IO_FAILED, NOWHERE, "cannot make the folder %s: %s",
                        part, strerror(errno));
    }
    return true;
}

static bool leads_upwards(const char *link, const char *folder) {
    char target[PATH_MAX], here[PATH_MAX];
    if (!realpath(link, target) || !realpath(folder, here))
        return false;
    size_t length = strcmp(target, "/") == 0 ? 0 : strlen(target);
    return strncmp(here, target, length) == 0 && (here[length] == '/' || here[length] == '\0');
}

static bool is_left_out(const char *name) {
    static const char *const names[] = {".", "..", ".git", ".hg", ".svn"};
    for (size_t i = 0; i < LENGTH(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0;
}

static bool take_entry(Search *search, Pending *pending, const char *folder, const char *name) {
    if (is_left_out(name))
        return true;
    Pool *pool = search->pool;
    const char *path = path_within(pool, folder, name);
    if (!path)
        return false;

    struct stat entry, target;
    if (lstat(path, &entry) != 0)
        return errno == ENOENT || PUSH(pool, search->found, path);
    if (S_ISDIR(entry.st_mode))
        return PUSH(pool, pending->plain, path);
    bool is_dangling = stat(path, &target) != 0;
    if (!is_dangling && S_ISDIR(target.st_mode))
        return leads_upwards(path, folder) || PUSH(pool, pending->linked, path);
    bool is_wanted = (is_dangling || S_ISREG(target.st_mode)) && search->wants(path);
    return !is_wanted || PUSH(pool, search->found, path);
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static int by_path(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool enter(Search *search, Pending *pending, const char *folder) {
    struct stat status;
    if (stat(folder, &status) != 0)
        return PUSH(search->pool, search->found, folder);
    const uint64_t identity[] = {status.st_dev, status.st_ino};
    if (intern_find(&search->entered, identity, sizeof identity) != INTERN_NONE)
        return true;
    if (intern_add(&search->entered, identity, sizeof identity) == INTERN_NONE)
        return false;

    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0)
        return PUSH(search->pool, search->found, folder);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && take_entry(search, pending, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool folder_search(Search *search, const char *folder) {
    size_t first = search->found.count;
    Pending pending = {0};
    bool ok = enter(search, &pending, folder);
    for (size_t plain = 0, linked = 0; ok;) {
        if (plain < pending.plain.count)
            ok = enter(search, &pending, pending.plain.items[plain++]);
        else if (linked < pending.linked.count)
            ok = enter(search, &pending, pending.linked.items[linked++]);
        else
            break;
    }
    if (search->found.count > first)
        qsort(search->found.items + first, search->found.count - first, sizeof(char *), by_path);
    return ok;
}
