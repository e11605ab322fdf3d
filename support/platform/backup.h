/* Copies of files that are about to be replaced: maze.yaml.~1~, maze.yaml.~2~ and so on, as `cp
 * --backup=numbered` names them. An earlier copy is never overwritten. */
#pragma once

#include "support/pool.h"

/* Copies the file to the first of those names that is free. `*backup` is that name, or NULL if
 * writing `path` would lose nothing. */
bool backup_make(Pool *pool, const char *path, const char **backup);
/* Once `path` has been written, or could not be: removes a backup that has the same bytes, and says
 * whether one is left. `backup` may be NULL. */
bool backup_settle(const char *path, const char *backup);
/* Ours or an editor's. */
bool is_backup(const char *path);
