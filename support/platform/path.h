/* File names: taking them apart, joining them, and telling where they lead. No function here
 * changes a file. Those that return a new path give NULL on failure, with the pool's error filled
 * in. */
#pragma once

#include "support/platform/disk.h"
#include "support/pool.h"

/* Whether it starts from a root or, on Windows, from a drive. */
bool path_is_absolute(const char *path);
/* The part after the last slash. On Windows a backslash counts as one, here and below. */
const char *path_name(const char *path);
/* The name's last dot and what follows it, or else the empty string at the path's end. */
const char *path_ending(const char *path);
/* In any letter case. */
bool path_ends_in(const char *path, const char *ending);

/* `path` as seen from the folder that holds `file`. */
char *path_beside(Pool *pool, const char *file, const char *path);
/* Whether that would give `whole`. */
bool path_is_beside(const char *file, const char *path, const char *whole);
/* Undoes that, for a path that it gave. */
const char *path_from(const char *file, const char *path);
/* The way to any `path` from that folder. Both folders must exist. Absolute if they are on
 * different drives. */
char *path_relative(Pool *pool, const char *file, const char *path);
char *path_within(Pool *pool, const char *folder, const char *name);
/* `path` from the top of the Git repository that holds the current folder, or from that folder if
 * none does. Absolute if it lies elsewhere. */
const char *path_in_repository(Pool *pool, const char *path);

bool path_exists(const char *path);
/* Whether anything has this name, even a link that leads nowhere. */
bool path_is_taken(const char *path);
/* If nothing is at `path`, a path that exists and differs only in the case of A to Z. Or NULL. */
const char *path_in_other_case(Pool *pool, const char *path);
