/* Exact odds, without listing layouts. */
#pragma once

#include "items/odds/unopened.h"

/* Leaves `odds->exact` false, soon, if the deck is too large. */
bool odds_count(Pool *pool, const Deck *deck, Odds *odds);
