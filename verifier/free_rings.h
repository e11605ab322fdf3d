/* The findings of a puzzle with a free ring. Its states cannot be counted, so its routes are.
 *
 * A route is intended if it is open in a listed solution, for then all its pairs of doors meet
 * there. Another is unwanted if it is open at some angles that are not allowed, and at which no
 * intended route is. An entry of `solutions` is missing if no intended route covers some of its
 * angles. */
#pragma once

#include "solver/free/routes.h"
#include "verifier/check.h"
#include "verifier/result.h"

typedef struct {
    ringproof_state state; /* its example */
    int ring_count;
    bool is_inside;
    const ArcSet *offsets;
    Actions walk;
} FoundRoute;

typedef struct FreeRings {
    RouteFinder finder;
    LIST(const ArcSet *) intended; /* the offsets of each such route */
    bool *takes_door;              /* by doorway: one of them does */
    /* Once they are gathered: */
    LIST(FoundRoute) routes; /* in the order of their examples */
    bool is_whole;           /* there are no more */
    StateSet missing;        /* an example of each missing entry */
} FreeRings;

/* Fills in the result's counts, lists and routes. */
bool free_rings_gather(Check *check, size_t limit, Result *result);

/* Only its lists and routes, from those that were gathered. */
bool free_rings_list(Check *check, size_t limit, Result *result);

bool free_route_is_open(const Check *check, const FoundRoute *route, const Position *state);
/* Whether a state is listed, or an intended route is open in it. */
bool free_rings_intend(Check *check, const Position *state, bool *intended);

/* Whether a route is open in any of these states. */
bool free_rings_solve_any(Check *check, StateSet states, bool *solved);
/* The first route that is open with the other rings as in `state`, whose free rings it sets. */
bool free_rings_solve(Check *check, Position *state, bool *solved);
