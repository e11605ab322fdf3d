/* The files that a puzzle seems to name although it does not load, so that no output takes their
 * place. Only files that exist are added, and one too many does no harm. */
#pragma once

#include "support/platform/folder.h"

/* False only if memory runs out. */
bool mentions_in_puzzle(Pool *pool, const char *path, Paths *files);
