#include "author/rate/choices.h"

#include "puzzles/states/reachable.h"
#include "solver/moves/nearest.h"

/* Counted from the initial state. It stays 1 where there are too many states to tell. */
static bool find_cost(Pool *pool, Choices *choices, const Distances *distances, int place) {
    const Puzzle *ordered = &choices->ordered;
    StateSpace *space = &choices->space;
    Span spans[MAX_RINGS];
    for (int at = 0; at < ordered->ring_count; at++) {
        int initial = ordered->controls.initial[at], positions = ordered->rings[at].positions;
        spans[at] = at < place    ? (Span){initial, 1}
                    : at == place ? (Span){(initial + 1) % positions, positions - 1}
                                  : (Span){0, positions};
    }
    StateSet turned = set_common(space, choices->all, set_of_spans(space, spans));
    if (turned == SET_FAILED || turned == SET_EMPTY ||
        !nearest_is_feasible(distances, set_count(space, turned)))
        return turned != SET_FAILED;
    StateList nearest = {pool, ordered->ring_count, {0}};
    if (!nearest_list(distances, space, turned, 1, &nearest))
        return false;
    choices->costs[place] = (int)distance_to(distances, nearest.positions.items);
    return true;
}

bool choices_find(Pool *pool, const Puzzle *puzzle, const RingOrder *order, Choices *choices) {
    int rings[MAX_RINGS];
    memcpy(rings, order->rings, sizeof rings);
    for (int ring = 0, count = order->count; ring < puzzle->ring_count; ring++) {
        choices->costs[ring] = 1;
        if (puzzle->rings[ring].positions == 1)
            rings[count++] = ring;
    }
    choices->all = SET_ALL;
    if (!puzzle->controls.has_moves && !puzzle->controls.has_stops)
        return true;
    Distances distances;
    bool ok = puzzle_reorder(pool, puzzle, rings, &choices->ordered) &&
              reachable_prepare(pool, &choices->ordered) &&
              space_init(&choices->space, pool, &choices->ordered) &&
              (choices->all = set_of_reachable(&choices->space)) != SET_FAILED &&
              distances_search(pool, &choices->ordered, &(Job){0}, &distances);
    for (int place = 0; ok && distances.known && place < order->count; place++)
        ok = find_cost(pool, choices, &distances, place);
    return ok;
}
