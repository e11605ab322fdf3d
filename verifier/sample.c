#include "verifier/sample.h"

#include "support/numbers.h"

#include <string.h>

enum { SEED = 1, INTENDED = 32, SOLVED = 48, UNSOLVED = 16 };

/* A state drawn at random fails at the first seam. One ring or move off a solution, a way runs
 * deep. */
static bool add_neighbor(const Puzzle *puzzle, StateList *sample, size_t of, const RingOrder *order,
                         Random *random) {
    Position state[MAX_RINGS];
    memcpy(state, state_list_at(sample, of), puzzle->ring_count * sizeof *state);
    if (puzzle->controls.has_moves) {
        const int *steps =
            move_steps(puzzle, (int)random_below(random, puzzle->controls.move_count));
        for (int ring = 0; ring < puzzle->ring_count; ring++)
            state[ring] = wrap(state[ring] + steps[ring], puzzle->rings[ring].positions);
    } else {
        int ring = order->rings[random_below(random, order->count)];
        state[ring] = random_below(random, puzzle->rings[ring].positions);
    }
    return state_list_add(sample, state);
}

static bool choose(Check *check, StateList *sample) {
    Random random = {SEED};
    if (!frontier_draw(&check->frontier, &check->space, check->exists, true, SOLVED, &random,
                       sample))
        return false;
    for (size_t i = 0, solved = state_list_count(sample); i < solved; i++)
        if (!add_neighbor(&check->handle->puzzle, sample, i, &check->graph.order, &random))
            return false;
    const Controls *controls = &check->handle->puzzle.controls;
    StateSet intended = set_common(&check->space, check->listed, check->exists);
    return (!controls->has_initial || state_list_add(sample, controls->initial)) &&
           frontier_draw(&check->frontier, &check->space, check->exists, false, UNSOLVED, &random,
                         sample) &&
           set_list(&check->space, intended, state_list_count(sample) + INTENDED, sample);
}

static StateSet solved_by(Check *check, const Decider *decider, const StateList *sample) {
    bool *solved = NEW(&check->tables, bool, state_list_count(sample));
    if (!solved || !visit_list(sample, decider, &check->job, "sample", solved))
        return SET_FAILED;
    return set_of_list(&check->space, sample, solved);
}

bool sample_replay(Check *check) {
    StateList drawn = check_new_list(check);
    StateList sample = drawn;
    if (!choose(check, &drawn))
        return false;
    /* A neighbour may lie past a stop. */
    check->cross_checked =
        set_common(&check->space, check->exists, set_of_list(&check->space, &drawn, NULL));
    return set_list(&check->space, check->cross_checked, SIZE_MAX, &sample) &&
           (check->by_graph = solved_by(check, &check->graph, &sample)) != SET_FAILED &&
           sample_replay_raster(check);
}

bool sample_replay_raster(Check *check) {
    StateList sample = check_new_list(check);
    return set_list(&check->space, check->cross_checked, SIZE_MAX, &sample) &&
           (check->by_raster = solved_by(check, &check->raster, &sample)) != SET_FAILED;
}
