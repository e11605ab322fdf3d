/* Guesses the colour rule from the art alone, for `init`, and as a second opinion on the rule that
 * holds when a file gives none. It reads the pictures, and changes no sheet. */
#pragma once

#include "puzzles/art/parts.h"

/* Looks at each part's `maze`, and not at its rule or walls. If the art has marks that are no
 * walls, such as a solution line, `pen` gets their colour and a tolerance above 0. */
bool rule_guess(Pool *pool, const Parts *parts, Rule *rule, Color *pen);
