/* One check of a puzzle: its sets of states, and what each engine has found so far. All its sets
 * lie in `space`, and the memory for them stays under the cap. */
#pragma once

#include "puzzles/open.h"
#include "puzzles/states/visit.h"
#include "solver/count/frontier.h"
#include "solver/play/connections.h"
#include "verifier/routes/router.h"

/* Up to this many states, `auto` has both engines decide every one. */
#define MOST_CROSS_CHECKED ((uint64_t)1 << 24)

typedef struct {
    const ringproof_puzzle *handle;
    const ringproof_team *team; /* NULL if there is none */
    Job job;
    Pool tables;  /* under the memory cap */
    Pool drawing; /* the raster's, whose cache has a cap of its own */
    StateSpace space;
    StateSet listed, allowed; /* in `solutions`, and in `allowed` */
    StateSet intended; /* those listed, and with `intend: routes` those that they stand for */
    StateSet excused_missing; /* listed states that a baseline knows to be missing */
    StateSet exists;          /* the states that the moves reach */

    Maze maze;
    Frontier frontier;
    Decider graph, raster;
    const Layers *layers; /* the raster's */
    /* Each is made when it is first asked for. */
    Router *router;
    Connections *connections;
    struct FreeRings *free_rings; /* only with a free ring */

    ringproof_engine engines; /* those that ran */
    const char *note;         /* why one did not, or only on a sample, or without rooms */
    /* If set, the frontier's states are solved too, beyond those in the sets below. */
    bool counted_by_frontier;
    bool more_solved, more_unwanted; /* there may be some beyond those that were found */
    StateSet by_raster, by_graph, cross_checked;
} Check;

bool check_begin(Check *check, const ringproof_puzzle *handle, const ringproof_options *options,
                 Error *error);

/* Whether few enough states exist to decide each one. */
bool check_is_small(const Check *check);

/* Whether those are also few among the rings' settings, and so are visited one by one. */
bool check_is_sparse(const Check *check);
/* How many states check_visit goes through. */
uint64_t check_visits(const Check *check);
/* Those that exist, and that an engine solves. */
StateSet check_visit(Check *check, const Decider *decider, const ringproof_team *team,
                     const char *stage);

/* The graph engine's maze if it has rooms, or else NULL. */
static inline const Maze *check_rooms(const Check *check) {
    return check->engines & RINGPROOF_GRAPH && !check->maze.walls ? &check->maze : NULL;
}

/* The puzzle's, in `drawing`; NULL on an error. Where doors cannot be placed, the router has none,
 * and neither have the connections. Those need rooms, whichever engines ran. */
Router *check_router(Check *check);
const Connections *check_connections(Check *check);

/* The solved states that an engine went through one by one. */
static inline StateSet check_found(Check *check) {
    return set_union(&check->space, check->by_raster, check->by_graph);
}

/* The frontier whose states are solved beside those; or NULL. */
static inline const Frontier *check_frontier(const Check *check) {
    return check->counted_by_frontier ? &check->frontier : NULL;
}

/* Those that just one of two engines solves. */
StateSet check_borderline(Check *check);
/* Whether a state exists, and an engine that ran solves it. */
bool check_solves(const Check *check, const Position *state);
/* Those of some states that an engine solves, however many they are. */
StateSet check_solved(Check *check, StateSet among);

void check_end(Check *check);

static inline StateList check_new_list(Check *check) {
    return (StateList){.pool = &check->tables, .ring_count = check->handle->puzzle.ring_count};
}
