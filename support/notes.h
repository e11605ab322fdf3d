/* Remarks for the user that do not stop the work: warnings, and how the art was read. They keep the
 * order of adding. */
#pragma once

#include "support/pool.h"

typedef struct {
    Source source;
    const char *text; /* starts with the source, as an error's message does */
} Note;

typedef LIST(Note) Notes;

bool notes_add(Pool *pool, Notes *notes, Source source, const char *format, ...) PRINTF_LIKE(4);
/* Appends copies that live in `pool`. */
bool notes_append(Pool *pool, Notes *notes, const Notes *more);
