/* What verifying a puzzle found: plain data for the reports, with no link back to the puzzle. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/count.h"

enum { LIST_KINDS = RINGPROOF_MISSING + 1 };

typedef struct {
    Count count;
    Decimal decimal;
    /* At most the options' limit, ascending. A solved list that is cut keeps unwanted states
     * before all others. */
    LIST(ringproof_state) listed;
} Finding;

struct ringproof_result {
    Pool pool;
    const char *file, *name;
    int ring_count;
    Ring *rings; /* only label, name, positions, direction, angle and source are set */
    Source solutions_source;

    bool passed;
    ringproof_engine engines; /* those that ran */
    const char *engine_note;  /* why one did not run, or ran on a sample only; or NULL */
    Count states, cross_checked;
    Count intended; /* states that `solutions` lists, with their turns under `symmetry` */
    Finding findings[LIST_KINDS]; /* by ringproof_list */
    Count failing_borderline;     /* the borderline states outside `allowed` */
    Count twins; /* unwanted states that `symmetry: whole` would make intended; 0 if it misfits */

    /* One sentence that names the lowest missing state and says why it fails, whatever the limit.
     * NULL if none is missing. */
    const char *why_missing;
    Source missing_source; /* the entry of `solutions` that lists that state */

    Notes warnings;
    Notes readings; /* how each cut was judged, where the file does not say */
};

typedef struct ringproof_result Result;
