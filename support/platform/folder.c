#include "support/platform/folder.h"

#include "support/numbers.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Folders to search. Links wait for the others, so that a file is found under its real name. */
typedef struct {
    Paths plain, linked;
} Pending;

bool is_folder(const char *path) {
    DiskEntry entry;
    return disk_look(path, &entry) && entry.kind == DISK_FOLDER;
}

bool folder_make(Pool *pool, const char *path) {
    for (size_t length = 0; path[length] && !is_folder(path);) {
        length = MAX(length + 1, disk_root_length(path));
        length += strcspn(path + length, DISK_SEPARATORS);
        const char *part = pool_format(pool, "%.*s", (int)length, path);
        if (!part)
            return false;
        if (!is_folder(part) && !disk_make_folder(part, 0777))
            return FAIL(pool->error, RINGPROOF_IO_FAILED, NOWHERE, "cannot make the folder %s: %s",
                        part, strerror(errno));
    }
    return true;
}

typedef struct {
    Pool *pool;
    Paths *names;
    bool ok;
} Listing;

static bool add_name(void *user, const char *name) {
    Listing *listing = user;
    const char *copy = pool_string(listing->pool, name);
    return listing->ok = copy && PUSH(listing->pool, *listing->names, copy);
}

static int by_path(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(Pool *pool, const char *folder, Paths *names) {
    *names = (Paths){0};
    Listing listing = {pool, names, true};
    if (!disk_list(folder, add_name, &listing))
        return FAIL(pool->error, RINGPROOF_IO_FAILED, NOWHERE, "cannot read the folder %s: %s",
                    folder, strerror(errno));
    if (names->count > 0)
        qsort(names->items, names->count, sizeof(char *), by_path);
    return listing.ok;
}

/* It allocates nothing, since it also clears up after a lack of memory. */
static bool remove_within(void *folder, const char *name) {
    char path[LONGEST_PATH];
    DiskEntry entry;
    if (snprintf(path, sizeof path, "%s/%s", (const char *)folder, name) >= (int)sizeof path ||
        !disk_look_at_name(path, &entry))
        return true;
    if (entry.kind == DISK_FOLDER)
        folder_remove(path);
    else
        disk_remove(path);
    return true;
}

void folder_remove(const char *path) {
    disk_list(path, remove_within, (void *)path);
    disk_remove_folder(path);
}

static bool leads_upwards(const char *link, const char *folder) {
    char target[LONGEST_PATH], here[LONGEST_PATH];
    if (!disk_real_path(link, target) || !disk_real_path(folder, here))
        return false;
    size_t length = strlen(target) - (*path_name(target) == '\0');
    return strncmp(here, target, length) == 0 && (here[length] == '/' || here[length] == '\0');
}

static bool is_left_out(const char *name) {
    static const char *const names[] = {".git", ".hg", ".svn"};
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

    DiskEntry entry, target;
    if (!disk_look_at_name(path, &entry))
        return errno == ENOENT || PUSH(pool, search->found, path);
    if (entry.kind == DISK_FOLDER)
        return PUSH(pool, pending->plain, path);
    bool is_dangling = !disk_look(path, &target);
    if (!is_dangling && target.kind == DISK_FOLDER)
        return leads_upwards(path, folder) || PUSH(pool, pending->linked, path);
    bool is_wanted = (is_dangling || target.kind == DISK_FILE) && search->wants(path);
    return !is_wanted || PUSH(pool, search->found, path);
}

static bool enter(Search *search, Pending *pending, const char *folder) {
    DiskEntry entry;
    if (!disk_look(folder, &entry))
        return PUSH(search->pool, search->found, folder);
    if (intern_find(&search->entered, entry.identity, sizeof entry.identity) != INTERN_NONE)
        return true;
    if (intern_add(&search->entered, entry.identity, sizeof entry.identity) == INTERN_NONE)
        return false;

    SCOPED Pool scratch = pool_scratch(search->pool);
    Paths names;
    bool ok = folder_list(&scratch, folder, &names);
    if (!ok && scratch.error->kind == RINGPROOF_IO_FAILED)
        return PUSH(search->pool, search->found, folder);
    for (size_t i = 0; ok && i < names.count; i++)
        ok = take_entry(search, pending, folder, names.items[i]);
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
