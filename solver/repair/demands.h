/* The fewest doors to wall up, where only a judge can tell whether some walls will do.
 *
 * A judgement is slow, so each leaves demands behind, and only walls that meet all of them are put
 * to the judge. Those are found by branch and bound, whose first dive is the greedy answer. If the
 * demands are true of all walls that pass, a search that ends has the least answer, or there is
 * none. */
#pragma once

#include "solver/routes/doorways.h"

/* If all of `given` are walled up, one of `doors` must be too. Neither has a door twice. */
typedef struct {
    DoorNumbers given, doors;
} Demand;

typedef enum {
    WALLS_PASS,
    WALLS_FALL_SHORT, /* the judge has added a demand that they do not meet */
    WALLS_DO_HARM     /* and no more walls can undo it */
} Judgement;

typedef bool Judge(void *user, const DoorNumbers *walls, Judgement *judgement);

typedef struct {
    Pool *pool;
    size_t door_count;
    Judge *judge;
    void *user;
    /* What it may still spend. Both are counts, so the answer is the same on every machine. */
    int64_t judgements, steps;
    LIST(Demand) demands;

    bool found, is_complete;
    DoorNumbers best;
} DemandSearch;

bool demand_add(DemandSearch *search, const DoorNumbers *given, const DoorNumbers *doors);
bool demands_search(DemandSearch *search);
