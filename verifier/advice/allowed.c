/* Entries of `allowed` that excuse nothing, and so could only hide a way that opens later. */
#include "verifier/advice/warnings.h"

#include "puzzles/states/patterns.h"
#include "verifier/free_rings.h"

/* Whether an engine solves any state of an entry, or of its turns under `symmetry`. */
static bool entry_is_solved(Check *check, Pattern entry, bool *solved) {
    const Puzzle *puzzle = &check->handle->puzzle;
    StateSpace *space = &check->space;
    Position first[MAX_RINGS];
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        first[ring] = entry.spans[ring].first;
    /* Most entries are settled by this, which makes no new set. */
    if ((*solved = !puzzle->has_free_ring && check_solves(check, first)))
        return true;

    StateSet states =
        set_common(space, check->exists,
                   set_of_patterns(space, &(Patterns){&entry, 1, 1}, puzzle->whole_symmetry));
    if (puzzle->has_free_ring)
        return states != SET_FAILED && free_rings_solve_any(check, states, solved);
    SCOPED Pool scratch = pool_scratch(&check->tables);
    StateList found = {&scratch, puzzle->ring_count, {0}};
    bool ok = set_list(space, set_common(space, states, check_found(check)), 1, &found) &&
              (!check->counted_by_frontier ||
               frontier_list(&check->frontier, space, states, true, 1, &found));
    *solved = state_list_count(&found) > 0;
    return ok;
}

static bool warn_of_entry(const Puzzle *puzzle, Pattern entry, Result *result) {
    Text words = {0};
    text_add_pattern(&words, puzzle, &entry);
    const char *name = text_keep(&words, &result->pool);
    entry.source.file = result->file;
    return name &&
           notes_add_like(&result->pool, &result->warnings,
                          (Topic){"`allowed` entries that are not solved", name}, entry.source,
                          "`allowed` lists %s, which is not solved; remove the entry, or it "
                          "will hide a way that opens there later",
                          name);
}

bool warn_of_unsolved_allowed(Check *check, Result *result) {
    const Puzzle *puzzle = &check->handle->puzzle;
    /* A rider needs no solved state, and what was not searched whole may yet hold one. */
    if (puzzle->controls.rides || puzzle->accepts_any || check->more_solved)
        return true;
    for (size_t i = 0; i < puzzle->allowed.count; i++) {
        bool solved;
        if (!entry_is_solved(check, puzzle->allowed.items[i], &solved))
            return check->tables.error->kind == RINGPROOF_OVER_LIMIT; /* the verdict stands */
        if (!solved && !warn_of_entry(puzzle, puzzle->allowed.items[i], result))
            return false;
    }
    return true;
}
