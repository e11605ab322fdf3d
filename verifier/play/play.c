#include "verifier/play/play.h"

#include "puzzles/states/reachable.h"
#include "solver/count/difference.h"
#include "solver/moves/nearest.h"
#include "verifier/findings.h"
#include "verifier/play/endings.h"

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

bool play_gather_nearest(Check *check, size_t limit, Result *result) {
    Play *play = &result->play;
    Count count = result->findings[RINGPROOF_UNWANTED].count;
    if (limit == 0 || count_capped(count) == 0 || result->has_free_ring)
        return true;
    if (!count.at_least && nearest_is_feasible(&play->distances, count)) {
        StateSet unwanted = check_solved(check, unlisted_states(check));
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
    kept->distances = NULL;
    kept->initial_source.file = kept->moves_source.file = kept->par_source.file =
        kept->play_source.file = result->file;
    kept->steps = pool_copy(&result->pool, kept->steps,
                            (size_t)kept->move_count * puzzle->ring_count, sizeof *kept->steps);
    return kept->steps;
}

static bool gather_distances(Check *check, size_t limit, Result *result) {
    Play *play = &result->play;
    /* Outside the memory cap, since a verdict must not be lost for the sake of its explanation. */
    if (!distances_search(&result->pool, &check->handle->puzzle, &check->job, &play->distances))
        return false;
    if (play->distances.known)
        return play_gather_nearest(check, limit, result);
    play->note = "Moves are not counted: the search takes up to 16,777,216 states of linked rings, "
                 "and fewer with over 32 moves.";
    return true;
}

bool play_gather(Check *check, size_t limit, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    Play *play = &result->play;
    if (puzzle->controls.move_count == 0)
        return true;
    StateSet settings = set_of_settings(&check->space, SET_ALL);
    if (settings == SET_FAILED || !keep_controls(puzzle, result))
        return false;
    play->settings = set_count(&check->space, settings);
    play->is_played = puzzle_is_played(puzzle);
    bool needs_distances = result->findings[RINGPROOF_SOLVED].listed.count > 0 ||
                           (play->is_played && !puzzle->controls.rides);
    return (!needs_distances || gather_distances(check, limit, result)) &&
           (!play->is_played ||
            (puzzle->controls.rides ? endings_of_rider : endings_of_waiter)(check, result));
}
