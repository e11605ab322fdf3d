/* Sets, adds and removes values in the text of a puzzle file. Only what differs is written again,
 * so comments, layout and all other keys stay as they are. */
#pragma once

#include "support/text.h"

/* `path` is keys and indexes from the top, as in "rings/1/radii"; an index past the end of a list
 * adds to it. `value` is YAML, or NULL to remove. The new text is in `pool`. Setting `wall` takes
 * the place of `floor`, and the reverse. */
bool change_text(Pool *pool, Chars *text, const char *path, const char *value);
