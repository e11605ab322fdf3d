/* Every route that some angles of the rings open. A route is a set of connections that solves the
 * maze and can spare none of them, so the solved angles are just those at which some route is open.
 *
 * A route is grown a connection at a time, always from a node that the last one newly reached. That
 * misses none: follow a route's win, and take each time the connection by which it last leaves what
 * is reached. A set whose connections cannot all be open at once is grown no further. */
#pragma once

#include "solver/free/angles.h"
#include "solver/play/walk_graph.h"
#include "support/job.h"

/* How many sets of connections one search may try. That takes some seconds. */
enum { MOST_ROUTE_TRIES = 500000 };

typedef struct {
    Pool *pool;
    Job *job;
    const StateSpace *space;
    WalkGraph graph;
    ArcSet *windows; /* by connection: the offsets at which it is open */
    bool *leads_on;  /* by node: to the goal, were every connection open */
} RouteFinder;

bool route_finder_init(Pool *pool, Job *job, const StateSpace *space,
                       const Connections *connections, RouteFinder *finder);

/* All of it lasts only for the visit. */
typedef struct {
    const ArcSet *offsets; /* by seam */
    Actions walk;
    const Example *example;
} FreeRoute;

/* Sets `*enough` to end the search. */
typedef bool RouteVisitor(void *user, const FreeRoute *route, bool *enough);

/* Visits each route that is open somewhere among the states, once. `*is_whole` is false if the
 * search was ended, or had too many sets to try. */
bool routes_visit(const RouteFinder *finder, StateSet states, bool is_rounded, RouteVisitor *visit,
                  void *user, bool *is_whole);

/* A copy of a route's offsets, or NULL. */
const ArcSet *offsets_copy(Pool *pool, const Maze *maze, const ArcSet *offsets);
