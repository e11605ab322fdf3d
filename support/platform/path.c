#include "support/platform/path.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

bool path_is_absolute(const char *path) {
    return disk_root_length(path) > 0;
}

bool path_exists(const char *path) {
    DiskEntry entry;
    return disk_look(path, &entry);
}

bool path_is_taken(const char *path) {
    DiskEntry entry;
    return disk_look_at_name(path, &entry);
}

/* Absolute, and ending in a slash. Links are followed, since ".." leaves a link's target. */
static char *real_folder(Pool *pool, const char *file) {
    char real[LONGEST_PATH];
    const char *folder = path_beside(pool, file, ".");
    if (!folder)
        return NULL;
    if (disk_real_path(folder, real))
        return path_within(pool, real, "");
    error_set(pool->error, RINGPROOF_IO_FAILED, NOWHERE, "cannot find the folder of %s: %s", file,
              strerror(errno));
    return NULL;
}

char *path_relative(Pool *pool, const char *file, const char *path) {
    const char *from = real_folder(pool, file);
    const char *to = from ? real_folder(pool, path) : NULL;
    if (!to)
        return NULL;
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    if (shared < disk_root_length(to))
        return path_within(pool, to, path_name(path));
    char *way = pool_format(pool, "%s%s", to + shared, path_name(path));
    for (const char *rest = from + shared; way && *rest; rest++)
        if (*rest == '/')
            way = pool_format(pool, "../%s", way);
    return way;
}

char *path_beside(Pool *pool, const char *file, const char *path) {
    int folder_length = path_is_absolute(path) ? 0 : (int)(path_name(file) - file);
    return pool_format(pool, "%.*s%s", folder_length, file, path);
}

bool path_is_beside(const char *file, const char *path, const char *whole) {
    return strcmp(path, path_is_absolute(path) ? whole : path_from(file, whole)) == 0;
}

const char *path_from(const char *file, const char *path) {
    size_t folder = (size_t)(path_name(file) - file);
    return strncmp(path, file, folder) == 0 && !path_is_absolute(path + folder) ? path + folder
                                                                                : path;
}

const char *path_name(const char *path) {
    const char *name = path + (disk_root_length(path) == 2 ? 2 : 0); /* as in C:maze.yaml */
    for (const char *slash; (slash = strpbrk(name, DISK_SEPARATORS));)
        name = slash + 1;
    return name;
}

bool path_ends_in(const char *path, const char *ending) {
    size_t length = strlen(path), wanted = strlen(ending);
    return length >= wanted && strcasecmp(path + length - wanted, ending) == 0;
}

char *path_within(Pool *pool, const char *folder, const char *name) {
    return pool_format(pool, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

static bool respell_as(void *name, const char *entry) {
    bool is_other = strcasecmp(entry, name) != 0;
    if (!is_other)
        memcpy(name, entry, strlen(entry));
    return is_other;
}

/* Respells `name`, the last part of `path`, as its folder has it. */
static bool respell(Pool *pool, const char *path, char *name) {
    const char *folder = path_beside(pool, path, ".");
    return folder && disk_list(folder, respell_as, name) && path_is_taken(path);
}

const char *path_in_other_case(Pool *pool, const char *path) {
    char *other = pool_string(pool, path);
    if (!other)
        return NULL;
    for (char *name = other + strspn(other, "/"); *name; name += strspn(name, "/")) {
        char *end = name + strcspn(name, "/");
        char after = *end;
        *end = '\0';
        if (!path_exists(other) && !respell(pool, other, name))
            return NULL;
        *end = after;
        name = end;
    }
    return strcmp(other, path) == 0 ? NULL : other;
}

/* Cuts `folder` back to the nearest one that has a .git, if there is one. */
static bool cut_to_top(Pool *pool, char *folder) {
    for (size_t end = strlen(folder); end > 0; end--) {
        if (folder[end - 1] != '/')
            continue;
        const char *marker = pool_format(pool, "%.*s.git", (int)end, folder);
        if (!marker)
            return false;
        if (path_exists(marker)) {
            folder[end] = '\0';
            break;
        }
    }
    return true;
}

const char *path_in_repository(Pool *pool, const char *path) {
    const char *folder = real_folder(pool, path);
    char *top = folder ? real_folder(pool, ".") : NULL;
    if (!top)
        return pool->error->kind == RINGPROOF_IO_FAILED ? path : NULL;
    if (!cut_to_top(pool, top))
        return NULL;
    size_t shared = strncmp(folder, top, strlen(top)) == 0 ? strlen(top) : 0;
    return pool_format(pool, "%s%s", folder + shared, path_name(path));
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}
