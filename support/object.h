/* What the library hands to its callers, and takes from them: objects that ringproof_release can
 * free without knowing their type, and options whose size differs between releases. */
#pragma once

#include "support/pool.h"

/* Zeroed memory in a pool of its own, which is also for all that it points to. `finish`, unless
 * NULL, releases what else it owns. */
void *object_new(size_t size, void (*finish)(void *object), Pool **pool, Error *error);
/* The object if `ok`. If not, releases it, names `file` in the error unless NULL, and gives NULL.
 */
void *object_if(bool ok, void *object, const char *file, Error *error);

/* Copies options that begin with their size, and zeroes what an older program knows nothing of.
 * Refuses to ignore a field that a newer program has set. `given` may be NULL. */
bool options_read(void *own, size_t size, const void *given, Error *error);
