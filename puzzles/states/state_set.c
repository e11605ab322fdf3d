#include "puzzles/states/state_set.h"

#include "support/numbers.h"

#include <assert.h>

enum { FIRST_NODE = 2 };

/* Truth tables: bit 2a + b says whether the result holds a state that is in a, in b. */
typedef enum { UNION = 0xe, COMMON = 0x8, MINUS = 0x4 } Operation;

static int positions_of(const StateSpace *space, int ring) {
    return space->puzzle->rings[ring].positions;
}

bool space_init(StateSpace *space, Pool *pool, const Puzzle *puzzle) {
    *space = (StateSpace){pool, puzzle, .nodes.pool = pool, .operations.pool = pool};
    Count *states_from = space->states_from = NEW(pool, Count, puzzle->ring_count + 1);
    if (!states_from)
        return false;
    states_from[puzzle->ring_count] = count_of(1);
    for (int ring = puzzle->ring_count - 1; ring >= 0; ring--)
        states_from[ring] = count_times(states_from[ring + 1], positions_of(space, ring));
    space->width = count_width(states_from[0]);
    return true;
}

/* A node's key is a first pair that holds its ring, then its branches. */
static const Branch *branches_of(const StateSpace *space, StateSet set) {
    return (const Branch *)intern_key(&space->nodes, set - FIRST_NODE) + 1;
}

Branch set_branch(const StateSpace *space, StateSet set, uint32_t position) {
    if (set < FIRST_NODE)
        return (Branch){FREE_POSITIONS, set};
    const Branch *branches = branches_of(space, set);
    size_t low = 0;
    size_t high = intern_size(&space->nodes, set - FIRST_NODE) / sizeof(Branch) - 2;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (branches[middle].end > position)
            high = middle;
        else
            low = middle + 1;
    }
    return branches[low];
}

/* For a set over `ring` and those after it. */
static const mp_limb_t *limbs_of(const StateSpace *space, StateSet set, int ring) {
    static const Count zero;
    if (set < FIRST_NODE)
        return set == SET_ALL ? space->states_from[ring].limbs : zero.limbs;
    return space->counts.items + (size_t)(set - FIRST_NODE) * space->width;
}

static void record_count(StateSpace *space, int ring, const Branch *branches, size_t count) {
    mp_limb_t *total = space->counts.items + space->counts.count;
    space->counts.count += space->width;
    mpn_zero(total, space->width);
    for (size_t i = 0; i < count; i++)
        mpn_addmul_1(total, limbs_of(space, branches[i].rest, ring + 1), space->width,
                     branches[i].end - (i == 0 ? 0 : branches[i - 1].end));
}

bool set_add_branch(StateSpace *space, size_t begun, uint32_t end, StateSet rest) {
    if (rest == SET_FAILED)
        return false;
    size_t top = space->building.count;
    assert(top == begun || space->building.items[top - 1].end < end);
    if (top == begun && !PUSH(space->pool, space->building, (Branch){0}))
        return false;
    if (top > begun && space->building.items[top - 1].rest == rest)
        space->building.count--;
    return PUSH(space->pool, space->building, (Branch){end, rest});
}

StateSet set_finish(StateSpace *space, int ring, size_t begun) {
    Branch *key = space->building.items + begun;
    size_t count = space->building.count - begun - 1;
    assert(key[count].end == (uint32_t)positions_of(space, ring));
    space->building.count = begun;
    if (count == 1 && key[1].rest < FIRST_NODE)
        return key[1].rest;

    /* Room first: a node left without its count would shift the counts of all later ones. */
    if (!RESERVE(space->pool, space->counts, space->width))
        return SET_FAILED;
    key[0].end = ring;
    size_t known = intern_count(&space->nodes);
    uint32_t node = intern_add(&space->nodes, key, (count + 1) * sizeof *key);
    if (node == INTERN_NONE)
        return SET_FAILED;
    if (node == known)
        record_count(space, ring, key + 1, count);
    return node + FIRST_NODE;
}

static StateSet span_then(StateSpace *space, int ring, Span span, StateSet rest) {
    uint32_t positions = positions_of(space, ring);
    uint32_t end = span.first + span.length;
    const Branch branches[] = {{end > positions ? end - positions : 0, rest},
                               {span.first, SET_EMPTY},
                               {MIN(end, positions), rest},
                               {positions, SET_EMPTY}};
    size_t begun = space->building.count;
    for (size_t i = 0, covered = 0; i < LENGTH(branches); covered = branches[i++].end)
        if (branches[i].end > covered &&
            !set_add_branch(space, begun, branches[i].end, branches[i].rest))
            return SET_FAILED;
    return set_finish(space, ring, begun);
}

StateSet set_of_spans(StateSpace *space, const Span *spans) {
    StateSet set = SET_ALL;
    for (int ring = space->puzzle->ring_count - 1; ring >= 0; ring--)
        set = span_then(space, ring, spans[ring], set);
    return set;
}

StateSet set_of_state(StateSpace *space, const Position *state) {
    StateSet set = SET_ALL;
    for (int ring = space->puzzle->ring_count - 1; ring >= 0; ring--)
        set = span_then(space, ring, (Span){state[ring], 1}, set);
    return set;
}

typedef struct {
    const StateList *states;
    const bool *chosen;
} Choice;

/* The states [from, to) are ascending, and agree on the rings before `ring`. */
static StateSet set_of_run(StateSpace *space, Choice choice, int ring, size_t from, size_t to) {
    if (from == to || ring == choice.states->ring_count)
        return from < to && (!choice.chosen || choice.chosen[from]) ? SET_ALL : SET_EMPTY;
    size_t begun = space->building.count;
    uint32_t covered = 0;
    while (from < to) {
        uint32_t position = state_list_at(choice.states, from)[ring];
        size_t end = from + 1;
        while (end < to && state_list_at(choice.states, end)[ring] == position)
            end++;
        if ((position > covered && !set_add_branch(space, begun, position, SET_EMPTY)) ||
            !set_add_branch(space, begun, position + 1,
                            set_of_run(space, choice, ring + 1, from, end)))
            return SET_FAILED;
        covered = position + 1;
        from = end;
    }
    uint32_t positions = positions_of(space, ring);
    return covered == positions || set_add_branch(space, begun, positions, SET_EMPTY)
               ? set_finish(space, ring, begun)
               : SET_FAILED;
}

StateSet set_of_list(StateSpace *space, const StateList *states, const bool *chosen) {
    StateSet set = SET_EMPTY;
    size_t count = state_list_count(states);
    for (size_t from = 0, to = 1; from < count; from = to++) {
        while (to < count && state_compare(state_list_at(states, to - 1), state_list_at(states, to),
                                           states->ring_count) < 0)
            to++;
        set = set_union(space, set, set_of_run(space, (Choice){states, chosen}, 0, from, to));
    }
    return set;
}

/* `copies` is by the nodes of `from`, and is 0 for those that are still to be copied. */
static StateSet copy_from(StateSpace *space, const StateSpace *from, StateSet set, int ring,
                          StateSet *copies) {
    if (set < FIRST_NODE || copies[set - FIRST_NODE] != 0)
        return set < FIRST_NODE ? set : copies[set - FIRST_NODE];
    size_t begun = space->building.count;
    for (uint32_t position = 0; position < (uint32_t)positions_of(space, ring);) {
        Branch branch = set_branch(from, set, position);
        position = branch.end;
        if (!set_add_branch(space, begun, position,
                            copy_from(space, from, branch.rest, ring + 1, copies)))
            return SET_FAILED;
    }
    return copies[set - FIRST_NODE] = set_finish(space, ring, begun);
}

StateSet set_copy(StateSpace *space, const StateSpace *from, StateSet set) {
    SCOPED Pool scratch = pool_scratch(space->pool);
    StateSet *copies = NEW(&scratch, StateSet, intern_count(&from->nodes));
    return copies && set != SET_FAILED ? copy_from(space, from, set, 0, copies) : SET_FAILED;
}

static StateSet combine(StateSpace *space, Operation operation, int ring, StateSet a, StateSet b);

static StateSet combine_branches(StateSpace *space, Operation operation, int ring, StateSet a,
                                 StateSet b) {
    size_t begun = space->building.count;
    uint32_t positions = positions_of(space, ring);
    for (uint32_t position = 0; position < positions;) {
        Branch in_a = set_branch(space, a, position);
        Branch in_b = set_branch(space, b, position);
        position = MIN(in_a.end, in_b.end);
        StateSet rest = combine(space, operation, ring + 1, in_a.rest, in_b.rest);
        if (!set_add_branch(space, begun, position, rest))
            return SET_FAILED;
    }
    return set_finish(space, ring, begun);
}

/* The result if it is plain without looking inside the sets, or else SET_FAILED. */
static StateSet shortcut(Operation operation, StateSet a, StateSet b) {
    if (a >= FIRST_NODE && b >= FIRST_NODE && a != b)
        return SET_FAILED;
    StateSet open = MAX(a, b);
    bool inside = operation >> (2 * (a != SET_EMPTY) + (b != SET_EMPTY)) & 1;
    bool outside = operation >> (2 * (a == SET_ALL) + (b == SET_ALL)) & 1;
    if (inside == outside)
        return inside ? SET_ALL : SET_EMPTY;
    return inside ? open : SET_FAILED;
}

static StateSet combine(StateSpace *space, Operation operation, int ring, StateSet a, StateSet b) {
    if (a == SET_FAILED || b == SET_FAILED)
        return SET_FAILED;
    StateSet result = shortcut(operation, a, b);
    if (result != SET_FAILED)
        return result;

    const uint32_t key[] = {operation, a, b};
    uint32_t done = intern_find(&space->operations, key, sizeof key);
    if (done != INTERN_NONE)
        return space->results.items[done];
    result = combine_branches(space, operation, ring, a, b);
    if (result == SET_FAILED || !RESERVE(space->pool, space->results, 1) ||
        intern_add(&space->operations, key, sizeof key) == INTERN_NONE)
        return SET_FAILED;
    return space->results.items[space->results.count++] = result;
}

StateSet set_union(StateSpace *space, StateSet a, StateSet b) {
    return combine(space, UNION, 0, a, b);
}

StateSet set_common(StateSpace *space, StateSet a, StateSet b) {
    return combine(space, COMMON, 0, a, b);
}

StateSet set_minus(StateSpace *space, StateSet a, StateSet b) {
    return combine(space, MINUS, 0, a, b);
}

StateSet set_rest(const StateSpace *space, StateSet set, int position) {
    return set_branch(space, set, position).rest;
}

bool set_contains(const StateSpace *space, StateSet set, const Position *state) {
    for (int ring = 0; set >= FIRST_NODE; ring++)
        set = set_rest(space, set, state[ring]);
    return set == SET_ALL;
}

Count set_count(const StateSpace *space, StateSet set) {
    assert(set != SET_FAILED);
    Count count = count_of(0);
    mpn_copyi(count.limbs, limbs_of(space, set, 0), space->width);
    return count;
}

static bool list_from(const StateSpace *space, StateSet set, int ring, Position *state,
                      size_t limit, StateList *list) {
    if (ring == list->ring_count)
        return state_list_add(list, state);
    for (int at = 0; at < positions_of(space, ring) && state_list_count(list) < limit; at++) {
        StateSet rest = set_rest(space, set, at);
        state[ring] = at;
        if (rest != SET_EMPTY && !list_from(space, rest, ring + 1, state, limit, list))
            return false;
    }
    return true;
}

bool set_list(const StateSpace *space, StateSet set, size_t limit, StateList *list) {
    Position state[MAX_RINGS] = {0};
    return set != SET_FAILED && list_from(space, set, 0, state, limit, list);
}
