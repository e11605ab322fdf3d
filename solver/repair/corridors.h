/* A wall across a corridor, for a way that uses only doors that must stay open. It never covers a
 * key or a gate in a map. */
#pragma once

#include "solver/routes/doorways.h"

/* Looks for the shortest wall that parts two doors which `unwanted` goes between within a ring,
 * and no two that any of the `kept` routes goes between.  */
bool corridor_wall_find(Pool *pool, const Puzzle *puzzle, const Layers *layers,
                        const Doorways *doorways, const DoorNumbers *unwanted,
                        const DoorNumbers *kept, size_t kept_count, Wall *wall, bool *found);
