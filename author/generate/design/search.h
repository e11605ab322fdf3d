/* Searches for a maze of maps that has exactly one solution and a chosen difficulty. The same seed
 * gives the same maze on every machine. */
#pragma once

#include "author/generate/design/design.h"

/* Adds keys and gates, or whatever else, to a finished design's puzzle, in `pool`. Doors that are
 * opened afterwards face a wall in the solution. `*fits` false asks for another design. */
typedef bool AddKeys(void *user, Pool *pool, Random *random, Design *design, bool *fits);

enum { EIGHTHS = 8 };

typedef struct {
    int ring_count;
    const uint16_t *positions; /* from the centre outwards, without the rim */
    int level;                 /* 1 to 5 */
    int eighths_below;         /* 0 to 7: aims so many eighths of a level lower */
    uint64_t seed;
    bool is_straight;  /* the solution never turns back, so a rider can skip no part of it */
    AddKeys *add_keys; /* may be NULL */
    void *user;
} DesignRequest;

/* `pool` must hold nothing else: it is emptied between drafts. Fails with RINGPROOF_BAD_INPUT if
 * the request cannot be met. */
bool design_generate(Pool *pool, const DesignRequest *request, Design *design);
