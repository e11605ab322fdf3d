#include "support/intern.h"

#include <string.h>

static uint32_t hash_of(const unsigned char *key, size_t size) {
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t hash = size;
    for (; size >= sizeof hash; size -= sizeof hash, key += sizeof hash) {
        uint64_t word;
        memcpy(&word, key, sizeof word);
        hash = (hash ^ word) * odd;
        hash ^= hash >> 32;
    }
    while (size > 0)
        hash = (hash ^ key[--size]) * odd;
    return (uint32_t)(hash * odd >> 32);
}

static uint32_t find(const Intern *table, const void *key, size_t size, uint32_t hash) {
    if (table->slot_count == 0)
        return INTERN_NONE;
    size_t last = table->slot_count - 1;
    for (size_t at = hash & last; table->slots[at] != 0; at = (at + 1) & last) {
        uint32_t id = (uint32_t)table->slots[at] - 1;
        if (table->slots[at] >> 32 == hash && intern_size(table, id) == size &&
            (size == 0 || memcmp(intern_key(table, id), key, size) == 0))
            return id;
    }
    return INTERN_NONE;
}

static void place(uint64_t *slots, size_t slot_count, uint64_t slot) {
    size_t at = (slot >> 32) & (slot_count - 1);
    while (slots[at] != 0)
        at = (at + 1) & (slot_count - 1);
    slots[at] = slot;
}

static bool double_slots(Intern *table) {
    size_t slot_count = table->slot_count == 0 ? 16 : 2 * table->slot_count;
    if (slot_count > INT32_MAX)
        return FAIL(table->pool->error, RINGPROOF_OVER_LIMIT, NOWHERE, "a table is full");
    uint64_t *slots = NEW(table->pool, uint64_t, slot_count);
    if (!slots)
        return false;
    for (size_t at = 0; at < table->slot_count; at++)
        if (table->slots[at] != 0)
            place(slots, slot_count, table->slots[at]);
    pool_drop(table->pool, table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    return true;
}

uint32_t intern_find(const Intern *table, const void *key, size_t size) {
    return find(table, key, size, hash_of(key, size));
}

uint32_t intern_add(Intern *table, const void *key, size_t size) {
    uint32_t hash = hash_of(key, size);
    uint32_t id = find(table, key, size, hash);
    if (id != INTERN_NONE)
        return id;

    id = (uint32_t)intern_count(table);
    if ((2 * (size_t)id >= table->slot_count && !double_slots(table)) ||
        !RESERVE(table->pool, table->bytes, size + 1) ||
        !PUSH(table->pool, table->ends, table->bytes.count + size))
        return INTERN_NONE;
    if (size != 0)
        memcpy(table->bytes.items + table->bytes.count, key, size);
    table->bytes.count += size;
    place(table->slots, table->slot_count, (uint64_t)hash << 32 | (id + 1));
    return id;
}

void intern_clear(Intern *table) {
    pool_drop(table->pool, table->bytes.items);
    pool_drop(table->pool, table->ends.items);
    pool_drop(table->pool, table->slots);
    *table = (Intern){.pool = table->pool};
}
