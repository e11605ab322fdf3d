/* What the writer of a new file needs to know of paths. */
#pragma once

#include "support/pool.h"

/* Whether anything has this name, even a link that leads nowhere. */
bool path_is_taken(const char *path);
/* The way to `path` from the folder that holds `file`: the reverse of path_beside. Both folders
 * must exist. */
char *path_relative(Pool *pool, const char *file, const char *path);
