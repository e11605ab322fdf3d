/* The route of any state of an open puzzle, and which of its doors offend. If the state has a route
 * without an offending door, that is the one given. */
#pragma once

#include "puzzles/open.h"
#include "solver/routes/door_graph.h"
#include "verifier/routes/route.h"

/* It points into itself, so it must not be moved. One thread at a time. */
typedef struct {
    Pool *pool;
    const ringproof_puzzle *handle;
    bool has_doors; /* false where sprites overlap too far for them; the error says why */
    bool has_intended_way;
    Maze built;
    Doorways doorways;
    DoorGraphs graphs;
    bool *offending;     /* by doorway */
    bool *closed;        /* by doorway: working memory */
    DoorNumbers route;   /* the last way found, as numbers in `doorways` */
    Waypoints waypoints; /* and its keys and gates */
} Router;

/* All its memory is `pool`'s. `maze` is the puzzle's if the caller has it already, or NULL. */
bool router_open(Pool *pool, const ringproof_puzzle *handle, const Maze *maze, Router *router);
/* A way, in `pool`, that needs every offending door that it takes. `*found` is false, and the way
 * empty, if the graph has none. */
bool router_route(Router *router, Pool *pool, const Position *state, Route *route, bool *found);

/* The same in two steps, for callers that keep few of the ways: find `route`, then tell it. */
bool router_find(Router *router, const Position *state, bool *found);
bool router_tell(const Router *router, Pool *pool, Route *route);

/* Any door, by its number in `doorways`. */
bool router_tell_door(const Router *router, Pool *pool, uint32_t number, ringproof_door *door);
