/* Lays out a maze of maps that has exactly one solution and a chosen difficulty. */
#pragma once

#include "author/rate/player.h"
#include "support/random.h"

enum { MAX_LAYOUT_RINGS = 16, MAX_SLOTS_A_RING = 360 };

/* Even rows are circular walls and odd rows are lanes. Even columns are slots, where a lane has a
 * cell and a wall may have a door; odd columns are radial walls, or ways between two cells. */
typedef struct {
    Puzzle puzzle; /* its last ring is the fixed rim; `solutions` is left empty */
    Position solution[MAX_RINGS], initial[MAX_RINGS];
    Effort effort;
} Layout;

/* Adds keys and gates, or whatever else, to a finished layout's puzzle, in `pool`. Doors that are
 * opened afterwards face a wall in the solution. `*fits` false asks for another layout. */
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
