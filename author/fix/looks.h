/* Gives each wall of a repair the best look that changes nothing but the look. Walls are planned
 * plain, so what they look like never decides whether there is a repair. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"
#include "verifier/result.h"

/* `plain` is the original with the walls as they are, or NULL, and is closed here. `*after` gets
 * the result for the chosen looks, or NULL if that is still to be found. */
bool looks_choose(const ringproof_puzzle *original, ringproof_puzzle *plain,
                  const ringproof_options *options, Walls *walls, Result **after, Error *error);
