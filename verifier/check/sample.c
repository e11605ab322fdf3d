#include "verifier/check/sample.h"

#include <string.h>

enum { SEED = 1, INTENDED = 32, SOLVED = 48, UNSOLVED = 16 };

/* A state drawn at random fails at the first seam. One ring off a solution, a way runs deep. */
static bool add_neighbor(const Puzzle *puzzle, StateList *sample, size_t of, const RingOrder *order,
                         Random *random) {
    Position state[MAX_RINGS];
    memcpy(state, state_list_at(sample, of), puzzle->ring_count * sizeof *state);
    int ring = order->rings[random_below(random, order->count)];
    state[ring] = random_below(random, puzzle->rings[ring].positions);
    return state_list_add(sample, state);
}

static bool choose(Check *check, StateList *sample) {
    Random random = {SEED};
    if (!frontier_draw(&check->frontier, &check->space, SET_ALL, true, SOLVED, &random, sample))
        return false;
    for (size_t i = 0, solved = state_list_count(sample); i < solved; i++)
        if (!add_neighbor(&check->handle->puzzle, sample, i, &check->graph.order, &random))
            return false;
    return frontier_draw(&check->frontier, &check->space, SET_ALL, false, UNSOLVED, &random,
                         sample) &&
           set_list(&check->space, check->intended, state_list_count(sample) + INTENDED, sample);
}

/* The states of the list that `chosen` marks; all of them if it is NULL. */
static StateSet set_of_chosen(StateSpace *space, const StateList *states, const bool *chosen) {
    StateSet set = SET_EMPTY;
    for (size_t i = 0; i < state_list_count(states); i++)
        if (!chosen || chosen[i])
            set = set_union(space, set, set_of_state(space, state_list_at(states, i)));
    return set;
}

static StateSet solved_by(Check *check, const Decider *decider, const StateList *sample) {
    bool *solved = NEW(&check->tables, bool, state_list_count(sample));
    if (!solved || !visit_list(sample, decider, &check->job, "sample", solved))
        return SET_FAILED;
    return set_of_chosen(&check->space, sample, solved);
}

bool sample_replay(Check *check) {
    StateList drawn = {&check->tables, check->handle->puzzle.ring_count, {0}};
    StateList sample = drawn;
    if (!choose(check, &drawn))
        return false;
    check->cross_checked = set_of_chosen(&check->space, &drawn, NULL);
    return set_list(&check->space, check->cross_checked, SIZE_MAX, &sample) &&
           (check->by_graph = solved_by(check, &check->graph, &sample)) != SET_FAILED &&
           (check->by_raster = solved_by(check, &check->raster, &sample)) != SET_FAILED;
}
