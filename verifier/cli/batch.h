/* Checks many puzzles at once. */
#pragma once

#include "support/folder.h"
#include "verifier/cli/request.h"

/* An outcome for each file, in their order; NULL if memory runs out. The caller frees the results.
 * `delegate` may be NULL. */
ringproof_outcome *batch_check(Pool *pool, const Paths *files, ringproof_options verifying,
                               Delegate *delegate);
