#include "support/notes.h"

#include <stdarg.h>
#include <stdio.h>

bool notes_add(Pool *pool, Notes *notes, Source source, const char *format, ...) {
    char place[1024];
    char remark[1024];
    source_describe(source, place, sizeof place);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark, sizeof remark, format, arguments);
    va_end(arguments);

    Note note = {source, pool_format(pool, "%s%s", place, remark)};
    return note.text && PUSH(pool, *notes, note);
}

bool notes_append(Pool *pool, Notes *notes, const Notes *more) {
    for (size_t i = 0; i < more->count; i++) {
        Note note = more->items[i];
        note.text = pool_string(pool, note.text);
        if (note.source.file && !(note.source.file = pool_string(pool, note.source.file)))
            return false;
        if (!note.text || !PUSH(pool, *notes, note))
            return false;
    }
    return true;
}
