/* Numbers distinct byte strings 0, 1, 2... in the order they are first seen. It keeps copies of
 * them. */
#pragma once

#include "support/pool.h"

#define INTERN_NONE UINT32_MAX

/* Start from `{.pool = pool}`. */
typedef struct {
    Pool *pool;
    LIST(unsigned char) bytes; /* the keys, end to end */
    LIST(size_t) ends;         /* where each key ends in `bytes` */
    uint64_t *slots;           /* hash in the high half, id + 1 in the low; at most half full */
    size_t slot_count;
} Intern;

/* The key's id, or INTERN_NONE. Threads may share this while nobody adds. */
uint32_t intern_find(const Intern *table, const void *key, size_t size);
/* The key's id, new if need be; INTERN_NONE if memory runs out. */
uint32_t intern_add(Intern *table, const void *key, size_t size);
/* Returns the table to its empty start. */
void intern_clear(Intern *table);

static inline size_t intern_count(const Intern *table) {
    return table->ends.count;
}

/* Valid until the next add. Aligned as far as every key's size is a multiple of the alignment. */
static inline const void *intern_key(const Intern *table, uint32_t id) {
    return table->bytes.items + (id == 0 ? 0 : table->ends.items[id - 1]);
}

static inline size_t intern_size(const Intern *table, uint32_t id) {
    return table->ends.items[id] - (id == 0 ? 0 : table->ends.items[id - 1]);
}
