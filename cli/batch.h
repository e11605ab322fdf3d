/* Checks many puzzles at once. One that cannot be checked does not stop the others. */
#pragma once

#include "cli/request.h"
#include "support/platform/folder.h"

/* An outcome for each file, in their order; NULL if memory runs out. The caller frees the results.
 * `delegate` may be NULL. */
ringproof_outcome *batch_check(Pool *pool, const Paths *files, ringproof_options verifying,
                               Delegate *delegate);
