/* File names that differ only in letter case. */
#pragma once

#include "support/pool.h"

/* If nothing is at `path`, a path that exists and differs only in the case of A to Z. Or NULL. */
const char *path_in_other_case(Pool *pool, const char *path);
