/* Spreads independent tasks that allocate over the cores. The outcome is that of running them in
 * order. */
#pragma once

#include "support/pool.h"

/* It may write only what belongs to its `index`, and must keep no pointer to `pool` itself. */
typedef bool TaskBody(Pool *pool, const void *context, size_t index);

/* What they allocate ends up in `pool`, and the first error too. Each may use all that `pool` has
 * left. */
bool tasks_run(Pool *pool, int threads, size_t count, TaskBody *body, const void *context);
