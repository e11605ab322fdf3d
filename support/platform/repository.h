/* Paths as a code host knows them. */
#pragma once

#include "support/pool.h"

/* `path` from the top of the Git repository that holds the current folder, or from that folder if
 * none does. Absolute if it lies elsewhere. NULL if memory runs out. */
const char *repository_path(Pool *pool, const char *path);
