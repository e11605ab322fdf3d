#include "puzzles/states/reachable.h"

#include "puzzles/states/coset.h"
#include "puzzles/states/distances.h"

bool controls_turn_each_alone(Pool *pool, Puzzle *puzzle) {
    int rings = puzzle->controls.move_count = puzzle->ring_count;
    size_t count = (size_t)rings * rings;
    int *steps = puzzle->controls.steps = NEW(pool, int, count);
    for (int ring = 0; steps && ring < rings; ring++)
        steps[ring * rings + ring] = !puzzle->rings[ring].is_free;
    return steps;
}

bool reachable_prepare(Pool *pool, Puzzle *puzzle) {
    Controls *controls = &puzzle->controls;
    if (!coset_find_basis(pool, puzzle))
        return false;
    if (!controls->has_stops)
        return true;
    Distances *distances = NEW(pool, Distances, 1);
    controls->distances = distances;
    return distances && distances_search(pool, puzzle, &(Job){0}, distances) &&
           (distances->known || FAIL(pool->error, RINGPROOF_OVER_LIMIT, controls->moves_source,
                                     "with `travel` the states of linked rings are searched one by "
                                     "one, and these moves have too many: the limit is 16,777,216, "
                                     "and less with over 32 moves; link fewer rings"));
}

bool state_is_reachable(const Puzzle *puzzle, const Position *state) {
    for (int i = 0; i < puzzle->ring_count; i++)
        if (ring_steps_in(&puzzle->rings[i], state[i]) >= ring_travel(&puzzle->rings[i]).length)
            return false;
    return coset_contains(puzzle, state) &&
           (!puzzle->controls.distances ||
            distance_to(puzzle->controls.distances, state) != UNREACHED_STATE);
}

/* The states whose number in the linkage was reached, given the digits of the rings before `ring`.
 * `digit` is the linkage's next. */
static StateSet set_of_numbers(StateSpace *space, const Linkage *linkage, int ring, size_t digit,
                               uint32_t number) {
    if (digit == linkage->digits.count)
        return linkage->distances[number] == UNREACHED_STATE ? SET_EMPTY : SET_ALL;
    const Digit *of = &linkage->digits.items[digit];
    int positions = space->puzzle->rings[ring].positions;
    size_t begun = space->building.count;
    if (of->ring != ring)
        return set_add_branch(space, begun, positions,
                              set_of_numbers(space, linkage, ring + 1, digit, number))
                   ? set_finish(space, ring, begun)
                   : SET_FAILED;
    StateSet rest = SET_EMPTY;
    for (int at = 0, last = 0; at < positions; at++) {
        int value = digit_value(of, at);
        if (at == 0 || value != last)
            rest = value < 0 ? SET_EMPTY
                             : set_of_numbers(space, linkage, ring + 1, digit + 1,
                                              number + value * of->weight);
        last = value;
        if (!set_add_branch(space, begun, at + 1, rest))
            return SET_FAILED;
    }
    return set_finish(space, ring, begun);
}

StateSet set_of_reachable(StateSpace *space) {
    const Puzzle *puzzle = space->puzzle;
    const Distances *distances = puzzle->controls.distances;
    StateSet set = set_of_coset(space);
    if (!distances || set == SET_FAILED)
        return set;
    Span travels[MAX_RINGS];
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        travels[ring] = ring_travel(&puzzle->rings[ring]);
    set = set_common(space, set, set_of_spans(space, travels));
    for (size_t i = 0; i < distances->linkages.count && set != SET_FAILED; i++)
        if (distances->linkages.items[i].has_stops)
            set = set_common(space, set,
                             set_of_numbers(space, &distances->linkages.items[i], 0, 0, 0));
    return set;
}

StateSet set_of_part(StateSpace *space, const Position *state, bool of_free_rings) {
    const Puzzle *puzzle = space->puzzle;
    Span spans[MAX_RINGS];
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        spans[ring] = puzzle->rings[ring].is_free == of_free_rings
                          ? (Span){state[ring], 1}
                          : (Span){0, puzzle->rings[ring].positions};
    return set_of_spans(space, spans);
}

StateSet set_of_settings(StateSpace *space, StateSet set) {
    return set_common(space, set, set_of_part(space, space->puzzle->controls.initial, true));
}
