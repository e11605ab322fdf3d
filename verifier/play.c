#include "verifier/play.h"

#include "solver/count/difference.h"
#include "solver/moves/nearest.h"
#include "verifier/findings.h"

static StateSet unlisted_states(Check *check) {
    StateSpace *space = &check->space;
    return set_minus(space, check->exists, set_union(space, check->intended, check->allowed));
}

StateSet play_forbidden(Check *check) {
    StateSpace *space = &check->space;
    const Controls *controls = &space->puzzle->controls;
    return set_union(space, unlisted_states(check),
                     controls->has_initial ? set_of_state(space, controls->initial) : SET_EMPTY);
}

static StateSet unwanted_states(Check *check) {
    StateSpace *space = &check->space;
    StateSet unlisted = unlisted_states(check);
    StateSet found =
        set_common(space, unlisted, set_union(space, check->by_raster, check->by_graph));
    if (!check->counted_by_frontier || found == SET_FAILED)
        return found;
    return set_union(space, found, frontier_difference(space, unlisted, &check->frontier, NULL));
}

static bool gather_nearest(Check *check, size_t limit, Result *result) {
    Play *play = &result->play;
    Count count = result->findings[RINGPROOF_UNWANTED].count;
    if (limit == 0 || count_capped(count) == 0)
        return true;
    if (!count.at_least && nearest_is_feasible(&play->distances, count)) {
        StateSet unwanted = unwanted_states(check);
        StateList states = check_new_list(check);
        if (unwanted != SET_FAILED &&
            nearest_list(&play->distances, &check->space, unwanted, limit, &states)) {
            play->nearest.count = count;
            return findings_list(check, &states, true, result, &play->nearest);
        }
        if (check->tables.error->kind != RINGPROOF_OVER_LIMIT)
            return false;
    }
    play->note = "There are too many unwanted states to find the nearest, so they are listed in "
                 "ascending order.";
    return true;
}

static bool keep_controls(const Puzzle *puzzle, Result *result) {
    Controls *kept = &result->play.controls;
    *kept = puzzle->controls;
    kept->basis = NULL;
    kept->initial_source.file = kept->moves_source.file = result->file;
    kept->steps = pool_copy(&result->pool, kept->steps,
                            (size_t)kept->move_count * puzzle->ring_count, sizeof *kept->steps);
    return kept->steps;
}

bool play_gather(Check *check, size_t limit, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    Play *play = &result->play;
    if (puzzle->controls.move_count == 0)
        return true;
    play->settings = check->space.states_from[0];
    if (!keep_controls(puzzle, result))
        return false;
    if (result->findings[RINGPROOF_SOLVED].listed.count == 0)
        return true;
    /* Outside the memory cap, since a verdict must not be lost for the sake of its explanation. */
    if (!distances_search(&result->pool, puzzle, &check->job, &play->distances))
        return false;
    if (play->distances.known)
        return gather_nearest(check, limit, result);
    play->note = "Moves are not counted: the search takes up to 16,777,216 states of linked rings, "
                 "and fewer with over 32 moves.";
    return true;
}
