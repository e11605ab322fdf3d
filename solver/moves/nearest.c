/* Branch and bound over the set's diagram. The bound counts the linkages of one digit, so it
 * is exact if there are no others. */
#include "solver/moves/nearest.h"

#include "support/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { FAR = 1 << 30 };

typedef struct {
    uint32_t distance;
    size_t order;    /* in which it was met, which is ascending */
    Position *state; /* reused once the candidate is dropped */
} Candidate;

typedef struct {
    Pool pool;
    const Distances *distances;
    const StateSpace *space;
    const Linkage *alone[MAX_RINGS]; /* by ring: the linkage whose only digit it is */
    uint32_t *bounds;                /* by set: its bound plus 1, once known */
    LIST(Candidate) candidates;      /* only the first `kept` count */
    size_t kept, limit, met;
    uint32_t cutoff; /* states this far away are of no use */
    Position state[MAX_RINGS];
} Search;

static bool is_separable(const Distances *distances) {
    for (size_t i = 0; i < distances->linkages.count; i++)
        if (distances->linkages.items[i].digits.count > 1)
            return false;
    return true;
}

bool nearest_is_feasible(const Distances *distances, Count states) {
    return distances->known && (is_separable(distances) || count_capped(states) <= MOST_SEARCHED);
}

static uint32_t cost_of(const Search *search, int ring, int position) {
    const Linkage *linkage = search->alone[ring];
    if (!linkage)
        return 0;
    int value = digit_value(linkage->digits.items, position);
    return value < 0 ? FAR : MIN(linkage->distances[value], FAR);
}

static uint32_t bound_of(Search *search, StateSet set, int ring) {
    if (set == SET_EMPTY || set == SET_ALL)
        return set == SET_ALL ? 0 : FAR;
    if (search->bounds[set] == 0) {
        uint32_t least = FAR;
        for (int at = 0; at < search->space->puzzle->rings[ring].positions; at++) {
            uint32_t rest = bound_of(search, set_rest(search->space, set, at), ring + 1);
            least = MIN(least, cost_of(search, ring, at) + rest);
        }
        search->bounds[set] = least + 1;
    }
    return search->bounds[set] - 1;
}

static int by_distance(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(a->order, b->order);
}

static void keep_nearest(Search *search) {
    qsort(search->candidates.items, search->kept, sizeof(Candidate), by_distance);
    search->kept = MIN(search->kept, search->limit);
    search->cutoff = search->candidates.items[search->kept - 1].distance;
}

static bool consider(Search *search) {
    int rings = search->space->puzzle->ring_count;
    uint32_t distance = distance_to(search->distances, search->state);
    if (distance >= search->cutoff)
        return true;
    if (search->kept == search->candidates.count) {
        Candidate blank = {.state = NEW(&search->pool, Position, rings)};
        if (!blank.state || !PUSH(&search->pool, search->candidates, blank))
            return false;
    }
    Candidate *candidate = &search->candidates.items[search->kept++];
    candidate->distance = distance;
    candidate->order = search->met++;
    memcpy(candidate->state, search->state, rings * sizeof(Position));
    if (search->kept == 2 * search->limit)
        keep_nearest(search);
    return true;
}

static bool seek(Search *search, StateSet set, int ring, uint32_t spent) {
    const Puzzle *puzzle = search->space->puzzle;
    if (spent + bound_of(search, set, ring) >= search->cutoff)
        return true;
    if (ring == puzzle->ring_count)
        return consider(search);
    for (int at = 0; at < puzzle->rings[ring].positions; at++) {
        search->state[ring] = at;
        if (!seek(search, set_rest(search->space, set, at), ring + 1,
                  spent + cost_of(search, ring, at)))
            return false;
    }
    return true;
}

/* Under an exact bound, a tight cutoff that is widened as needed spares a long descent from afar.
 */
static bool seek_enough(Search *search, StateSet set) {
    for (uint32_t slack = is_separable(search->distances) ? 1 : FAR; search->kept < search->limit;
         slack *= 2) {
        search->kept = 0;
        search->cutoff = MIN(bound_of(search, set, 0) + slack, FAR);
        if (!seek(search, set, 0, 0))
            return false;
    }
    keep_nearest(search);
    return true;
}

bool nearest_list(const Distances *distances, const StateSpace *space, StateSet set, size_t limit,
                  StateList *list) {
    Search search = {.pool = pool_scratch(list->pool),
                     .distances = distances,
                     .space = space,
                     .limit = MIN(limit, count_capped(set_count(space, set)))};
    if (search.limit == 0)
        return true;
    for (size_t i = 0; i < distances->linkages.count; i++) {
        const Linkage *linkage = &distances->linkages.items[i];
        if (linkage->digits.count == 1)
            search.alone[linkage->digits.items[0].ring] = linkage;
    }
    /* A set is numbered after all of its parts. */
    search.bounds = NEW(&search.pool, uint32_t, (size_t)set + 1);
    bool ok = search.bounds && seek_enough(&search, set);
    for (size_t i = 0; ok && i < search.kept; i++)
        ok = state_list_add(list, search.candidates.items[i].state);
    pool_free(&search.pool);
    return ok;
}
