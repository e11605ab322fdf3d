/* Tells puzzle files from other files. To skip a broken puzzle would be to pass it, so YAML that
 * may be one is taken for one. A file of another name may be anything, and must show more. */
#pragma once

#include "support/chars.h"

bool is_yaml_name(const char *path);

/* Whether the text has a top-level `ringproof` or `rings` key, or would if its YAML were mended,
 * and is not one of our JSON reports. */
bool sniff_text(Chars text);
/* The same, but `ringproof` must be a number, or `rings` must have `positions`. Prose and code that
 * quote a puzzle do not count. */
bool sniff_other_text(Chars text);
