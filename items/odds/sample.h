/* Odds from many independent chains. Their standard errors come only from how the chains differ, so
 * they hold whether or not each chain has mixed. */
#pragma once

#include "items/odds/unopened.h"
#include "support/job.h"

/* Above this R-hat, chains stay near their starts and more of them are needed. */
#define MIXED_R_HAT 1.1

/* Runs until no standard error is above `target`, or a fixed amount of work is done. Fails if too
 * few winnable layouts turn up. */
bool odds_sample(Pool *pool, const Unopened *unopened, uint64_t seed, double target, Job *job,
                 Odds *odds);
