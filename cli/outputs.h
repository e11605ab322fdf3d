/* Writing over files that may hold someone's work. What is replaced is kept, and the user is told
 * on standard error. */
#pragma once

#include "support/platform/folder.h"

/* As backup_make, but only of a puzzle or a logic file. */
bool output_keep_work(Pool *pool, const char *path, const char **backup);
/* As file_write. Keeps such a file, or with `always_keep` any. */
bool output_write(Pool *pool, const char *path, const char *text, bool always_keep);
/* For a file that the library writes: as backup_settle, and tells of a backup that is left. */
void output_settle(const char *path, const char *backup);

/* For a folder that the library fills, and makes backups in. List them before, and afterwards tell
 * of those that are new. `folder` may be NULL. */
bool output_list_backups(Pool *pool, const char *folder, Paths *backups);
bool output_tell_of_backups(Pool *pool, const char *folder, const Paths *earlier);
