/* Disjoint sets over an array of parents. A group's root is its lowest member. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline void groups_reset(uint32_t *parents, size_t count) {
    for (size_t member = 0; member < count; member++)
        parents[member] = (uint32_t)member;
}

static inline uint32_t groups_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

/* False if the two were in one group already. */
static inline bool groups_join(uint32_t *parents, uint32_t a, uint32_t b) {
    a = groups_root(parents, a);
    b = groups_root(parents, b);
    parents[a < b ? b : a] = a < b ? a : b;
    return a != b;
}
