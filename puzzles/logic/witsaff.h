/* Reads Witsaff, which docs/item-logic.md describes. A mistake is refused with its line and
 * column. */
#pragma once

#include "puzzles/logic/world.h"

enum { MAX_WITSAFF_BYTES = 16 << 20, MAX_TECHNIQUE_DEPTH = 32, MAX_SPENT_KINDS = 32 };

/* The world refers to `file` and `text`. All its tags count for its groups. */
bool witsaff_parse(Pool *pool, const char *file, Chars text, World *world);
