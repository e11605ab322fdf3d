/* Searches for a maze of maps that has exactly one solution and a chosen difficulty. The same seed
 * gives the same maze on every machine. */
#pragma once

#include "author/generate/design/design.h"

/* Adds keys and gates, or whatever else, to a finished design's puzzle, in `pool`. Doors that are
 * opened afterwards face a wall in the solution. `*fits` false asks for another design. */
typedef bool Furnish(void *user, Pool *pool, Random *random, Layout *layout, bool *fits);

typedef struct {
    int ring_count;
    const uint16_t *positions; /* from the centre outwards, without the rim */
    int level;                 /* 1 to 5 */
    uint64_t seed;
    Furnish *furnish; /* may be NULL */
    void *user;
} LayoutRequest;

/* `pool` must hold nothing else: it is emptied between drafts. Fails with RINGPROOF_BAD_INPUT if
 * the request cannot be met. */
bool layout_generate(Pool *pool, const LayoutRequest *request, Layout *layout);
