/* Tells puzzle files from other YAML. To skip a broken puzzle would be to pass it, so in doubt the
 * answer is yes. */
#pragma once

#include "puzzles/file/chars.h"

/* Whether the text has a top-level `ringproof` or `rings` key, or would if its YAML were mended. */
bool sniff_text(Chars text);
/* The same for a file. True if it cannot be read. */
bool sniff_file(const char *path);
