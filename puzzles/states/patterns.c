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

static void turn_spans(const Puzzle *puzzle, const Pattern *pattern, int turn, int turns,
                       Span *spans) {
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        int steps = ring->direction * turn * (ring->positions / turns);
        spans[i] = pattern->spans[i];
        spans[i].first = wrap(spans[i].first + steps, ring->positions);
    }
}

/* Halves are joined, since adding one entry at a time would copy the growing set each time. */
static StateSet set_of_range(StateSpace *space, const Patterns *patterns, int turns, uint64_t from,
                             uint64_t to) {
    if (from == to)
        return SET_EMPTY;
    if (to - from == 1) {
        Span spans[MAX_RINGS];
        turn_spans(space->puzzle, &patterns->items[from / turns], (int)(from % turns), turns,
                   spans);
        return set_of_spans(space, spans);
    }
    uint64_t middle = (from + to) / 2;
    StateSet lower = set_of_range(space, patterns, turns, from, middle);
    if (lower == SET_FAILED)
        return SET_FAILED;
    return set_union(space, lower, set_of_range(space, patterns, turns, middle, to));
}

static bool is_one_state(const Puzzle *puzzle, const Pattern *pattern) {
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (pattern->spans[ring].length != 1)
            return false;
    return true;
}

static bool add_turns(const Puzzle *puzzle, const Pattern *pattern, int turns, StateList *states) {
    for (int turn = 0; turn < turns; turn++) {
        Span spans[MAX_RINGS];
        Position state[MAX_RINGS];
        turn_spans(puzzle, pattern, turn, turns, spans);
        for (int ring = 0; ring < puzzle->ring_count; ring++)
            state[ring] = spans[ring].first;
        if (!state_list_add(states, state))
            return false;
    }
    return true;
}

void text_add_pattern(Text *out, const Puzzle *puzzle, const Pattern *pattern) {
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Span span = pattern->spans[i];
        Position ends[] = {span.first, (span.first + span.length - 1) % ring->positions};
        text_add(out, i == 0 ? "[" : ", ");
        if (span.length > 1 && span.length == ring->positions) {
            text_add(out, "any");
            continue;
        }
        for (int end = 0; end <= (span.length > 1); end++) {
            StateWords words = state_words(&ends[end], ring, 1);
            text_format(out, "%s%.*s", end ? ".." : "", (int)strlen(words.text) - 2,
                        words.text + 1);
        }
    }
    text_add(out, "]");
}

/* Single states, of which there may be very many, make their set in one pass once they are sorted.
 * Joining them would leave a set behind at every step. */
StateSet set_of_patterns(StateSpace *space, const Patterns *patterns, bool whole) {
    const Puzzle *puzzle = space->puzzle;
    int turns = whole ? common_turns(puzzle) : 1;
    SCOPED Pool scratch = pool_scratch(space->pool);
    StateList single = {.pool = &scratch, .ring_count = puzzle->ring_count}, sorted = single;
    Patterns wide = {0};
    for (size_t i = 0; i < patterns->count; i++) {
        const Pattern *pattern = &patterns->items[i];
        if (!(is_one_state(puzzle, pattern) ? add_turns(puzzle, pattern, turns, &single)
                                            : PUSH(&scratch, wide, *pattern)))
            return SET_FAILED;
    }
    if (!state_list_sort(&single, &sorted))
        return SET_FAILED;
    StateSet of_single = set_of_list(space, &sorted, NULL);
    return set_union(space, of_single,
                     set_of_range(space, &wide, turns, 0, (uint64_t)wide.count * turns));
}
