#include "puzzles/states/patterns.h"

#include "support/numbers.h"

/* In how many ways the rings that turn can turn together, counting not at all. */
static int common_turns(const Puzzle *puzzle) {
    int turns = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (puzzle->rings[ring].positions > 1)
            turns = (int)gcd(turns, puzzle->rings[ring].positions);
    return MAX(turns, 1);
}

static StateSet set_of_turned(StateSpace *space, const Pattern *pattern, int turn, int turns) {
    Span spans[MAX_RINGS];
    for (int i = 0; i < space->puzzle->ring_count; i++) {
        const Ring *ring = &space->puzzle->rings[i];
        int steps = ring->direction * turn * (ring->positions / turns);
        spans[i] = pattern->spans[i];
        spans[i].first = wrap(spans[i].first + steps, ring->positions);
    }
    return set_of_spans(space, spans);
}

/* Halves are joined, since adding one entry at a time would copy the growing set each time. */
static StateSet set_of_range(StateSpace *space, const Patterns *patterns, int turns, size_t from,
                             size_t to) {
    if (to - from == 1)
        return set_of_turned(space, &patterns->items[from / turns], (int)(from % turns), turns);
    size_t middle = (from + to) / 2;
    StateSet lower = set_of_range(space, patterns, turns, from, middle);
    if (lower == SET_FAILED)
        return SET_FAILED;
    return set_union(space, lower, set_of_range(space, patterns, turns, middle, to));
}

StateSet set_of_patterns(StateSpace *space, const Patterns *patterns, bool whole) {
    int turns = whole ? common_turns(space->puzzle) : 1;
    if (patterns->count == 0)
        return SET_EMPTY;
    return set_of_range(space, patterns, turns, 0, patterns->count * turns);
}
