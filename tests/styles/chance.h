/* Seeded choices. */
#pragma once

#include "support/numbers.h"
#include "support/random.h"

#include <stdbool.h>

static inline bool chance(Random *random, double probability) {
    return random_fraction(random) < probability;
}

static inline double uniform(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

/* In tenths, so that it can be printed exactly. */
static inline double tenths(Random *random, double low, double high) {
    return (int)(10 * uniform(random, low, high) + 0.5) / 10.0;
}

#define PICK(random, array) ((array)[random_below(random, LENGTH(array))])
