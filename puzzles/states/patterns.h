/* The states that `solutions` and `allowed` name. They are never listed one by one, so `any` costs
 * nothing. */
#pragma once

#include "puzzles/states/state_set.h"

/* With `whole`, also every state that turning all the rings together makes of them. */
StateSet set_of_patterns(StateSpace *space, const Patterns *patterns, bool whole);
/* As the file would have it: "[any, 2..4, 7]". */
void text_add_pattern(Text *out, const Puzzle *puzzle, const Pattern *pattern);
