#include "verifier/gated.h"

#include "verifier/sample.h"

enum { MOST_DECIDED = 1 << 18, DRAWN = 2048, REPLAYED = 48 };

typedef struct {
    Check *check;
    Maze maze; /* with its gates open */
    Frontier frontier;
    Random random;
    Count at_most;
} Bound;

/* Sorts a few draws, and drops those that came twice. */
static bool draw_candidates(Bound *bound, StateSet among, StateList *candidates) {
    StateSpace *space = &bound->check->space;
    StateList drawn = check_new_list(bound->check);
    return frontier_draw(&bound->frontier, space, among, true, DRAWN, &bound->random, &drawn) &&
           set_list(space, set_of_list(space, &drawn, NULL), SIZE_MAX, candidates);
}

/* Both engines replay the first few of those that are solved, and of those that gates stop. */
static bool add_to_sample(Check *check, const StateList *candidates, const bool *solved) {
    size_t taken[2] = {0};
    for (size_t i = 0; i < state_list_count(candidates); i++)
        if (taken[solved[i]]++ < REPLAYED / 2)
            check->cross_checked =
                set_union(&check->space, check->cross_checked,
                          set_of_state(&check->space, state_list_at(candidates, i)));
    return check->cross_checked != SET_FAILED;
}

/* Decides the states of `among` that open gates would solve: all, if `*whole` comes out true. */
static bool decide(Bound *bound, StateSet among, bool *whole, size_t *found) {
    Check *check = bound->check;
    StateSpace *space = &check->space;
    StateList candidates = check_new_list(check);
    Count count;
    if (!frontier_count(&bound->frontier, space, among, &count))
        return false;
    *whole = count_capped(count) <= MOST_DECIDED;
    if (!(*whole ? frontier_list(&bound->frontier, space, among, true, count_capped(count),
                                 &candidates)
                 : draw_candidates(bound, among, &candidates)))
        return false;

    size_t tried = state_list_count(&candidates);
    bool *solved = NEW(&check->tables, bool, tried);
    if (!solved || !visit_list(&candidates, &check->graph, &check->job, "keys", solved))
        return false;
    *found = 0;
    for (size_t i = 0; i < tried; i++)
        *found += solved[i];
    bound->at_most = count_plus(bound->at_most, count_minus(count, count_of(tried - *found)));
    check->by_graph = set_union(space, check->by_graph, set_of_list(space, &candidates, solved));
    return check->by_graph != SET_FAILED &&
           (!(check->engines & RINGPROOF_RASTER) || add_to_sample(check, &candidates, solved));
}

static bool cannot_settle(const Check *check, const char *which) {
    return FAIL(check->tables.error, RINGPROOF_OVER_LIMIT, check->handle->puzzle.source,
                "with its gates open this maze has over %d %s, too many to try with their keys, so "
                "it can be neither passed nor failed; close some doors, or give the rings fewer "
                "positions",
                MOST_DECIDED, which);
}

static bool decide_all(Bound *bound) {
    Check *check = bound->check;
    StateSpace *space = &check->space;
    StateSet intended = set_common(space, check->exists, check->intended);
    StateSet rest = set_minus(space, check->exists, intended);
    bool whole[3];
    size_t found[3];
    if (!decide(bound, intended, &whole[0], &found[0]) ||
        !decide(bound, set_minus(space, rest, check->allowed), &whole[1], &found[1]) ||
        !decide(bound, set_common(space, rest, check->allowed), &whole[2], &found[2]))
        return false;
    if (!whole[0])
        return cannot_settle(check, "intended solutions");
    if ((!whole[1] && found[1] == 0) || (!whole[2] && found[0] + found[1] + found[2] == 0))
        return cannot_settle(check, "solutions besides the intended");
    check->more_unwanted = !whole[1];
    check->more_solved = !whole[1] || !whole[2];
    return true;
}

static bool explain(const Bound *bound) {
    Check *check = bound->check;
    const char *before = check->note ? check->note : "";
    const char *sample = check->engines & RINGPROOF_RASTER ? " The raster replayed a sample." : "";
    check->note =
        check->more_solved
            ? pool_format(
                  &check->tables,
                  "%s%sWith gates the sweep gives only a bound, of at most %s solved states, "
                  "too many to try. Those that were found solved are a lower bound, not a "
                  "count.%s",
                  before, *before ? " " : "", count_decimal(bound->at_most).text, sample)
            : pool_format(&check->tables,
                          "%s%sThe graph tried, with its keys, every state that open gates would "
                          "solve.%s",
                          before, *before ? " " : "", sample);
    return check->note != NULL;
}

bool gated_run(Check *check) {
    Puzzle open = check->handle->puzzle;
    open.gates.count = open.spending_gates = 0;
    Bound bound = {.check = check, .random = {1}};
    return maze_of(&check->tables, &open, &check->handle->layers, &bound.maze) &&
           frontier_sweep(&check->tables, &bound.maze, &check->job, &bound.frontier) &&
           decide_all(&bound) &&
           (!(check->engines & RINGPROOF_RASTER) || sample_replay_raster(check)) && explain(&bound);
}
