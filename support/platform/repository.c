#include "support/platform/repository.h"

#include "support/platform/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The folder's true path with a slash at its end, or "" if it has none. */
static char *resolved(Pool *pool, const char *folder) {
    char found[PATH_MAX];
    if (!realpath(folder, found))
        return pool_format(pool, "%s", "");
    return pool_format(pool, "%s%s", found, strcmp(found, "/") == 0 ? "" : "/");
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

const char *repository_path(Pool *pool, const char *path) {
    /* Only the folder is resolved, since the file may be a link or not exist. */
    const char *beside = path_beside(pool, path, ".");
    const char *folder = beside ? resolved(pool, beside) : NULL;
    char *top = resolved(pool, ".");
    if (!folder || !top || !cut_to_top(pool, top))
        return NULL;
    if (!*folder)
        return path;
    size_t shared = strncmp(folder, top, strlen(top)) == 0 ? strlen(top) : 0;
    return pool_format(pool, "%s%s", folder + shared, path_name(path));
}
