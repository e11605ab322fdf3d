/* Whether a state is solved, when gates may use keys up. Spending is not monotone, so the core
 * cannot do it alone: it walks between the choices, and this tries their orders.
 *
 * Between two choices nothing shuts, so the walker can go everywhere that it can get to, and come
 * back. Holding more never does harm, so it is best to take every key before each choice. */
#pragma once

#include "puzzles/inventory.h"
#include "solver/rooms/maze.h"

/* One for each thread. */
typedef struct {
    const Maze *maze;
    uint64_t *tried; /* by the gates that are paid for: a hash of what was last tried in vain */
    GateRoom order[MAX_SPENDING_GATES]; /* the gates that the last win paid for */
    int paid;
} Spending;

bool spending_init(Pool *pool, const Maze *maze, Spending *spending);

/* Searches one state's graph from start to goal. If no gate spends, that is just reach_search. */
bool spending_solves(Spending *spending, const Graph *graph, Reach *reach);

/* Searches from a room through the gates that are open, and pays for none. With `takes_keys` it
 * adds those that it comes to. */
void spending_spread(const Maze *maze, const Graph *graph, Reach *reach, uint32_t room,
                     Inventory *inventory, bool takes_keys);
