/* Seeded random numbers that are the same on every machine (the SplitMix64 method). They are not
 * fit for secrets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* the seed, to begin with */
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* In [0, bound). The bias is below bound / 2^64. */
static inline int random_below(Random *random, int bound) {
    return (int)(random_next(random) % (uint64_t)bound);
}

/* In [0, 1). */
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* Mixes a word into a hash. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    return random_next(&(Random){hash ^ word});
}

static inline uint64_t hash_string(uint64_t hash, const char *string) {
    for (; *string; string++)
        hash = hash_mix(hash, (unsigned char)*string);
    return hash;
}
