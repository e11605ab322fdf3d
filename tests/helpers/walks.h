/* Checks the route of a state in a maze with keys. */
#pragma once

#include <ringproof.h>

enum { NO_WALK = -1 };

/* How many keys the route fetches, or NO_WALK. Asserts that it passes no gate without its keys,
 * fetches no key twice, and gets there with every other door shut. */
int keys_on_walk(const ringproof_puzzle *puzzle, const uint16_t *state);
