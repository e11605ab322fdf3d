/* Disjoint sets that also know whether two members are joined by an even or an odd number of
 * crossings. A node is twice a member, plus 1 once a way to it has crossed an odd number of times.
 * The array holds a node for each member, and a root's is its own. */
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline void parity_reset(uint32_t *parents, size_t count) {
    for (size_t member = 0; member < count; member++)
        parents[member] = 2 * (uint32_t)member;
}

static inline uint32_t parity_root(uint32_t *parents, uint32_t node) {
    for (uint32_t up; (up = parents[node / 2]) / 2 != node / 2;) {
        parents[node / 2] = parents[up / 2] ^ up % 2;
        node = parents[node / 2] ^ node % 2;
    }
    return node;
}

/* What an edge did: if its ends were in one group already, it closed a loop. */
typedef enum { EVEN_LOOP, ODD_LOOP, JOINED } Joint;

static inline Joint parity_join(uint32_t *parents, uint32_t a, uint32_t b) {
    a = parity_root(parents, a);
    b = parity_root(parents, b);
    if (a / 2 == b / 2)
        return a == b ? EVEN_LOOP : ODD_LOOP;
    uint32_t low = a < b ? a : b, high = a ^ b ^ low;
    parents[high / 2] = low ^ high % 2;
    return JOINED;
}
