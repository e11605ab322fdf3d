/* One repair: what was found, and then the same as an open puzzle or as files. Whatever it calls
 * repaired has been verified again, by both engines, in the form in which it is handed over. */
#pragma once

#include "author/fix/plan.h"
#include "support/platform/staging.h"
#include "verifier/result.h"

typedef struct {
    ringproof_repair data; /* first, since callers hold a pointer to it */
    Pool *pool;
    const ringproof_puzzle *original;
    ringproof_options verifying;
    Walls walls;

    /* Once files are drafted. `comparison` is NULL if there was nothing to draw. */
    const char *file, *comparison;
    Paths patched, layers, copied;
} Repair;

/* Fills in the data up to `before`, and `after` if that came on the way. For ringproof_release. */
Repair *repair_find(const ringproof_puzzle *original, const ringproof_options *options,
                    Error *error);
/* Either of these then gives it its `after`. The second drafts the repaired puzzle's files, and
 * fails unless they pass. */
bool repair_verify(Repair *repair);
bool repair_draft(Repair *repair, Staging *staging);

/* A fault before and after, with the walls circled. No pixels if it cannot be drawn. */
bool repair_draw(const Repair *repair, const ringproof_puzzle *repaired, Picture *picture);
