#include "support/platform/path.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/* Absolute, and ending in a slash. Links are followed, since ".." leaves a link's target. */
static char *real_folder(Pool *pool, const char *file) {
    char real[PATH_MAX];
    const char *folder = path_beside(pool, file, ".");
    if (!folder)
        return NULL;
    if (realpath(folder, real))
        return pool_format(pool, "%s/", strcmp(real, "/") == 0 ? "" : real);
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
    char *way = pool_format(pool, "%s%s", to + shared, path_name(path));
    for (const char *rest = from + shared; way && *rest; rest++)
        if (*rest == '/')
            way = pool_format(pool, "../%s", way);
    return way;
}

char *path_beside(Pool *pool, const char *file, const char *path) {
    int folder_length = path[0] == '/' ? 0 : (int)(path_name(file) - file);
    return pool_format(pool, "%.*s%s", folder_length, file, path);
}

bool path_is_beside(const char *file, const char *path, const char *whole) {
    return strcmp(path, path[0] == '/' ? whole : path_from(file, whole)) == 0;
}

const char *path_from(const char *file, const char *path) {
    size_t folder = (size_t)(path_name(file) - file);
    return strncmp(path, file, folder) == 0 && path[folder] != '/' ? path + folder : path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_ends_in(const char *path, const char *ending) {
    size_t length = strlen(path), wanted = strlen(ending);
    return length >= wanted && strcasecmp(path + length - wanted, ending) == 0;
}

char *path_within(Pool *pool, const char *folder, const char *name) {
    return pool_format(pool, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

/* Respells `name`, the last part of `path`, as its folder has it. */
static bool respell(const char *path, char *name) {
    char first = *name;
    *name = '\0';
    DIR *folder = opendir(name == path ? "." : path);
    *name = first;
    if (!folder)
        return false;
    const struct dirent *entry = readdir(folder);
    while (entry && strcasecmp(entry->d_name, name) != 0)
        entry = readdir(folder);
    bool found = entry != NULL;
    if (found)
        memcpy(name, entry->d_name, strlen(name) + 1);
    closedir(folder);
    return found;
}

const char *path_in_other_case(Pool *pool, const char *path) {
    char *other = pool_string(pool, path);
    if (!other)
        return NULL;
    for (char *name = other + strspn(other, "/"); *name; name += strspn(name, "/")) {
        char *end = name + strcspn(name, "/");
        char after = *end;
        *end = '\0';
        if (access(other, F_OK) != 0 && !respell(other, name))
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
        if (access(marker, F_OK) == 0) {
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
