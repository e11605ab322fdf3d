#include "support/count.h"

#include <assert.h>

_Static_assert(GMP_NUMB_BITS == 64, "counts need limbs of 64 bits");

Count count_of(uint64_t value) {
    return (Count){.limbs = {value}};
}

Count count_plus(Count a, Count b) {
    mpn_add_n(a.limbs, a.limbs, b.limbs, COUNT_LIMBS);
    a.at_least |= b.at_least;
    return a;
}

Count count_minus(Count a, Count b) {
    assert(mpn_cmp(a.limbs, b.limbs, COUNT_LIMBS) >= 0);
    mpn_sub_n(a.limbs, a.limbs, b.limbs, COUNT_LIMBS);
    return a;
}

Count count_times(Count count, uint32_t factor) {
    mpn_mul_1(count.limbs, count.limbs, COUNT_LIMBS, factor);
    return count;
}

bool count_equal(Count a, Count b) {
    return mpn_cmp(a.limbs, b.limbs, COUNT_LIMBS) == 0;
}

int count_width(Count count) {
    int width = COUNT_LIMBS;
    while (width > 1 && count.limbs[width - 1] == 0)
        width--;
    return width;
}

uint64_t count_capped(Count count) {
    return count_width(count) == 1 ? count.limbs[0] : UINT64_MAX;
}

Decimal count_decimal(Count count) {
    /* Not mpz_get_str, which allocates in mini-gmp, and aborts if it cannot. */
    unsigned char digits[COUNT_DIGITS] = {0};
    size_t size =
        count_capped(count) == 0 ? 1 : mpn_get_str(digits, 10, count.limbs, count_width(count));
    size_t first = 0;
    while (first + 1 < size && digits[first] == 0)
        first++;
    Decimal decimal = {">="};
    char *end = decimal.text + (count.at_least ? 2 : 0);
    while (first < size)
        *end++ = (char)('0' + digits[first++]);
    *end = '\0';
    return decimal;
}
