/* Ratings, and the order that they put puzzles in. */
#pragma once

#include "support/error.h"
#include "support/numbers.h"

#include <math.h>

/* As ringproof_find_rating, but quicker, since `walk` is left 0. */
const ringproof_rating *rating_without_walk(const ringproof_puzzle *puzzle, Error *error);

/* Reports give figures to two decimals, and an order must agree with what they show. */
static inline double in_hundredths(double figure) {
    return round(figure * 100) / 100;
}

typedef struct {
    double difficulty, walk;
} Hardness;

static inline Hardness hardness_of(const ringproof_rating *rating) {
    return (Hardness){in_hundredths(rating->difficulty), in_hundredths(rating->walk)};
}

/* Negative if `a` is the easier: by difficulty, and then by walk. */
static inline int hardness_compare(Hardness a, Hardness b) {
    return a.difficulty != b.difficulty ? COMPARE(a.difficulty, b.difficulty)
                                        : COMPARE(a.walk, b.walk);
}
