/* Counts of states. Fixed in size, because GMP's growing integers abort when memory runs out. */
#pragma once

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

/* Enough for 3600 positions to the power of 256 rings. */
enum { COUNT_BITS = 3072, COUNT_LIMBS = COUNT_BITS / GMP_NUMB_BITS, COUNT_DIGITS = 930 };

typedef struct {
    mp_limb_t limbs[COUNT_LIMBS]; /* least significant first */
    /* The true count may be more. This passes to sums and differences, and shows wherever it is
     * written out, so that a bound is never taken for a count. */
    bool at_least;
} Count;

typedef struct {
    char text[COUNT_DIGITS];
} Decimal;

Count count_of(uint64_t value);
Count count_plus(Count a, Count b);
/* `a` is at least `b`. */
Count count_minus(Count a, Count b);
Count count_times(Count count, uint32_t factor);
bool count_equal(Count a, Count b);
/* The count, or UINT64_MAX if it is more. */
uint64_t count_capped(Count count);
/* How many limbs hold it: at least one. */
int count_width(Count count);
/* A lower bound begins with ">=". */
Decimal count_decimal(Count count);

static inline bool any(Count count) {
    return count_capped(count) != 0 || count.at_least;
}
