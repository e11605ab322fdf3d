/* The odds of a world: counted where that is quick, and sampled otherwise. */
#pragma once

#include "items/odds/unopened.h"
#include "support/text.h"

typedef struct {
    const ringproof_odds_options *options; /* with their defaults filled in */
    Deck deck;
    Odds odds;
    const char **places, **items; /* printable names of the rows and columns */
} Forecast;

static inline double forecast_at(const Forecast *forecast, size_t row, size_t column) {
    return forecast->odds.expected[row * forecast->deck.items.count + column];
}

/* Start from `{.options = options}`. A find that no winnable layout has is refused. */
bool odds_find(Pool *pool, const Logic *logic, Forecast *forecast);
