/* Files that arrive in a folder all together, or not at all. They are drafted in a hidden folder
 * inside it, and interruptions wait until that is gone. */
#pragma once

#include "support/platform/folder.h"
#include "support/platform/interrupt.h"

typedef struct {
    const char *draft, *path;
    const char *aside;  /* where the file that it replaces waits, in case it has to go back */
    const char *backup; /* the copy of that file that stays; or NULL */
} Staged;

typedef struct {
    Pool *pool;
    const char *folder;
    char *hidden;
    Paths spared; /* files that must not be replaced, by whatever name */
    Paths made;   /* folders that go again unless files arrive in them */
    LIST(Staged) files;
    Held held;
} Staging;

/* Refuses a path that leads to one of the `spared` files. */
bool path_spares(const char *path, const Paths *spared, Error *error);

/* Makes the folder if need be. Call staging_end even if this fails. */
bool staging_begin(Pool *pool, const char *folder, Paths spared, Staging *staging);
/* Where to draft the file `name`, which may have folders in it. NULL on failure. */
const char *staging_add(Staging *staging, const char *name);
/* Adds that file with these bytes. Gives its draft, or NULL. */
const char *staging_write(Staging *staging, const char *name, const void *data, size_t size);
/* Moves the drafts into place, in the order of adding. A link there is replaced, not followed.
 * A file that had other bytes is kept beside the new one: see backup.h. */
bool staging_commit(Staging *staging);
void staging_end(Staging *staging);
