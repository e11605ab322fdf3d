/* Branch and bound over the set's diagram. The bound counts the linkages with one free ring, so it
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
    const Linkage *alone[MAX_RINGS]; /* by ring: the linkage whose only free ring it is */
    uint32_t *bounds;                /* by set: its bound plus 1, once known */
    LIST(Candidate) candidates;      /* only the first `kept` count */
    size_t kept, limit, met;
    uint32_t cutoff; /* states this far away are of no use */
    Position state[MAX_RINGS];
} Seeker;

static bool is_separable(const Distances *distances) {
    for (size_t i = 0; i < distances->linkages.count; i++)
        if (distances->linkages.items[i].free.count > 1)
            return false;
    return true;
}

bool nearest_is_feasible(const Distances *distances, Count states) {
    return distances->known && (is_separable(distances) || count_capped(states) <= MOST_SEARCHED);
}

static uint32_t cost_of(const Seeker *seeker, int ring, int position) {
    const Linkage *linkage = seeker->alone[ring];
    return linkage ? linkage->distances[position / linkage->free.items[0].stride] : 0;
}

static uint32_t bound_of(Seeker *seeker, StateSet set, int ring) {
    if (set == SET_EMPTY || set == SET_ALL)
        return set == SET_ALL ? 0 : FAR;
    if (seeker->bounds[set] == 0) {
        uint32_t least = FAR;
        for (int at = 0; at < seeker->space->puzzle->rings[ring].positions; at++) {
            uint32_t rest = bound_of(seeker, set_rest(seeker->space, set, at), ring + 1);
            least = MIN(least, cost_of(seeker, ring, at) + rest);
        }
        seeker->bounds[set] = least + 1;
    }
    return seeker->bounds[set] - 1;
}

static int by_distance(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(a->order, b->order);
}

static void keep_nearest(Seeker *seeker) {
    qsort(seeker->candidates.items, seeker->kept, sizeof(Candidate), by_distance);
    seeker->kept = MIN(seeker->kept, seeker->limit);
    seeker->cutoff = seeker->candidates.items[seeker->kept - 1].distance;
}

static bool consider(Seeker *seeker) {
    int rings = seeker->space->puzzle->ring_count;
    uint32_t distance = distance_to(seeker->distances, seeker->state);
    if (distance >= seeker->cutoff)
        return true;
    if (seeker->kept == seeker->candidates.count) {
        Candidate blank = {.state = NEW(&seeker->pool, Position, rings)};
        if (!blank.state || !PUSH(&seeker->pool, seeker->candidates, blank))
            return false;
    }
    Candidate *candidate = &seeker->candidates.items[seeker->kept++];
    candidate->distance = distance;
    candidate->order = seeker->met++;
    memcpy(candidate->state, seeker->state, rings * sizeof(Position));
    if (seeker->kept == 2 * seeker->limit)
        keep_nearest(seeker);
    return true;
}

static bool seek(Seeker *seeker, StateSet set, int ring, uint32_t spent) {
    const Puzzle *puzzle = seeker->space->puzzle;
    if (spent + bound_of(seeker, set, ring) >= seeker->cutoff)
        return true;
    if (ring == puzzle->ring_count)
        return consider(seeker);
    for (int at = 0; at < puzzle->rings[ring].positions; at++) {
        seeker->state[ring] = at;
        if (!seek(seeker, set_rest(seeker->space, set, at), ring + 1,
                  spent + cost_of(seeker, ring, at)))
            return false;
    }
    return true;
}

/* Under an exact bound, a tight cutoff that is widened as needed spares a long descent from afar.
 */
static bool seek_enough(Seeker *seeker, StateSet set) {
    for (uint32_t slack = is_separable(seeker->distances) ? 1 : FAR; seeker->kept < seeker->limit;
         slack *= 2) {
        seeker->kept = 0;
        seeker->cutoff = MIN(bound_of(seeker, set, 0) + slack, FAR);
        if (!seek(seeker, set, 0, 0))
            return false;
    }
    keep_nearest(seeker);
    return true;
}

bool nearest_list(const Distances *distances, const StateSpace *space, StateSet set, size_t limit,
                  StateList *list) {
    Seeker seeker = {.pool = pool_scratch(list->pool),
                     .distances = distances,
                     .space = space,
                     .limit = MIN(limit, count_capped(set_count(space, set)))};
    if (seeker.limit == 0)
        return true;
    for (size_t i = 0; i < distances->linkages.count; i++) {
        const Linkage *linkage = &distances->linkages.items[i];
        if (linkage->free.count == 1)
            seeker.alone[linkage->free.items[0].ring] = linkage;
    }
    /* A set is numbered after all of its parts. */
    seeker.bounds = NEW(&seeker.pool, uint32_t, (size_t)set + 1);
    bool ok = seeker.bounds && seek_enough(&seeker, set);
    for (size_t i = 0; ok && i < seeker.kept; i++)
        ok = state_list_add(list, seeker.candidates.items[i].state);
    pool_free(&seeker.pool);
    return ok;
}
