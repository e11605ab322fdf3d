/* Searching folders for files. The order does not depend on the file system. */
#pragma once

#include "support/intern.h"
#include "support/platform/file.h"

/* Start from `{.pool = pool, .entered.pool = pool, .wants = test}`. */
typedef struct {
    Pool *pool;
    bool (*wants)(const char *path);
    Intern entered; /* no folder is searched twice, by whatever path */
    Paths found;
} Search;

bool is_folder(const char *path);
/* Makes it, and those above it, unless they are there. */
bool folder_make(Pool *pool, const char *path);

/* The names in it, in byte order. */
bool folder_list(Pool *pool, const char *folder, Paths *names);
/* With all that is in it, as far as that can be done. Links are removed, not followed. */
void folder_remove(const char *path);

/* Adds the wanted files at any depth to `found`, in byte order. Follows links, except to a folder
 * that holds the link. Leaves out the stores of version control, and our own drafts. Adds whatever
 * it cannot look into as well, so that reading it gives the reason and nothing is missed in
 * silence. */
bool folder_search(Search *search, const char *folder);
