/* The states of a set that take the fewest moves. Ties are broken in ascending order, so the list
 * is always the same. */
#pragma once

#include "puzzles/states/distances.h"
#include "puzzles/states/state_set.h"

/* Whether the nearest of so many states can be found: always, if each ring's part of a distance
 * depends on that ring alone, and otherwise if they are few enough to go through. */
bool nearest_is_feasible(const Distances *distances, Count states);
/* Lists up to `limit` states of a set that all exist, nearest first and then ascending. */
bool nearest_list(const Distances *distances, const StateSpace *space, StateSet set, size_t limit,
                  StateList *list);
