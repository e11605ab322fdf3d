#include "support/object.h"

#include "support/numbers.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_OPTIONS = 4096 };

typedef struct {
    Pool pool;
    void (*finish)(void *object);
    alignas(max_align_t) unsigned char memory[];
} Header;

void *object_new(size_t size, void (*finish)(void *object), Pool **pool, Error *error) {
    Pool own = {.error = error};
    Header *header = pool_alloc(&own, 1, sizeof *header + size);
    if (!header)
        return NULL;
    *header = (Header){own, finish};
    *pool = &header->pool;
    return header->memory;
}

void *object_if(bool ok, void *object, const char *file, Error *error) {
    if (ok)
        return object;
    if (file)
        error_name_file(error, file);
    ringproof_release(object);
    return NULL;
}

void ringproof_release(const void *object) {
    if (!object)
        return;
    Header *header = (Header *)((const unsigned char *)object - offsetof(Header, memory));
    if (header->finish)
        header->finish(header->memory);
    pool_free(&header->pool);
}

void ringproof_free(char *text) {
    free(text);
}

bool options_read(void *own, size_t size, const void *given, Error *error) {
    memset(own, 0, size);
    if (!given)
        return true;
    size_t known = *(const size_t *)given;
    if (known < sizeof known || known > LARGEST_OPTIONS)
        return REFUSE(error, NOWHERE, "set `size` in the options to their sizeof, not %zu", known);
    for (size_t at = size; at < known; at++)
        if (((const unsigned char *)given)[at] != 0)
            return REFUSE(error, NOWHERE, "these options are for a newer ringproof than %s",
                          RINGPROOF_VERSION);
    memcpy(own, given, MIN(size, known));
    return true;
}
