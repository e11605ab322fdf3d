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

/* Where a way from the start ends. */
typedef struct {
    const char *words; /* to follow "stops"; NULL if the place is not known */
    int ring;          /* negative for the board */
    const char *edge;  /* of that ring: "inner", "outer" or NULL */
    bool has_doors;
    double doors[2]; /* the one reached and the one missed, in degrees clockwise from the top */
} Stop;

/* The lowest missing state, whatever the limit. Those listed come before their turns. */
typedef struct {
    const Position *state; /* NULL if none is missing */
    Stop stop;
    bool works_other_direction, works_reversed;
} Miss;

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

    Stop farthest; /* if no state is solved: a place that none gets past */
    Miss miss;
    const char
        *why_missing;      /* `miss` in one sentence that names its state; NULL if there is none */
    Source missing_source; /* the entry of `solutions` that lists that state */

    Notes warnings;
    Notes readings; /* how each cut was judged, where the file does not say */
};

typedef struct ringproof_result Result;
