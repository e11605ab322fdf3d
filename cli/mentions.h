/* The files that a text names, where no loader can say: in a puzzle that does not load, and in an
 * SVG. Only files that exist are added, and one too many does no harm. */
#pragma once

#include "support/platform/folder.h"

bool is_svg_file(const char *path);

/* Both are false only if memory runs out. */
bool mentions_in_puzzle(Pool *pool, const char *path, Paths *files);
bool mentions_in_svg(Pool *pool, const char *path, Paths *files);
