#include "support/platform/paths.h"

#include "support/platform/file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
