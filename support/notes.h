/* Remarks for the user that do not stop the work: warnings, and how the art was read. They keep the
 * order of adding. */
#pragma once

#include "support/pool.h"

/* What a note is about, if there can be one like it for each key, gate, ring or entry. */
typedef struct {
    const char *kind;    /* a literal in the plural, such as "rings with no walls" */
    const char *subject; /* such as "ring 2" */
} Topic;

typedef struct {
    Source source;
    const char *text; /* starts with the source, as an error's message does */

    /* For notes_add_like alone. */
    Topic topic;
    size_t unnamed;      /* how many more it stands for than it names */
    size_t named_length; /* of the text, up to that number */
} Note;

typedef LIST(Note) Notes;

bool notes_add(Pool *pool, Notes *notes, Source source, const char *format, ...) PRINTF_LIKE(4);
/* Up to five of a kind stay apart. More become one: the first, which goes on to name the next four
 * with their lines, and to count the rest. */
bool notes_add_like(Pool *pool, Notes *notes, Topic topic, Source source, const char *format, ...)
    PRINTF_LIKE(5);
/* Appends copies that live in `pool`. */
bool notes_append(Pool *pool, Notes *notes, const Notes *more);
