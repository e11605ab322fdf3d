/* Walks the crossings of a finished sweep together with a set of states. */
#include "solver/count/frontier.h"

/* The layers up to `layer` are set. */
typedef struct {
    uint32_t layer, position, grouping;
    StateSet rest;
} Prefix;

typedef struct {
    const Frontier *frontier;
    const StateSpace *space;
} Walk;

/* Sets `layer`, the one after those that `from` has set. */
static Prefix step(Walk walk, Prefix from, int layer, int position) {
    Prefix to = {layer, position, FIRST_GROUPING, from.rest};
    if (walk.frontier->maze->layers[layer].ring != BOARD)
        to.rest = set_rest(walk.space, from.rest, position);
    if (layer > 0 && to.rest != SET_EMPTY)
        to.grouping =
            frontier_cross(walk.frontier, layer - 1, from.grouping, (int)from.position, position);
    if (to.grouping < FIRST_GROUPING)
        to.position = 0; /* it no longer matters, so equal prefixes can merge */
    return to;
}

/* Counting */

typedef struct {
    Intern prefixes;
    LIST(mp_limb_t) counts; /* by prefix */
} Tally;

static bool tally_add(Tally *tally, Prefix prefix, const mp_limb_t *counts, int width) {
    uint32_t id = intern_add(&tally->prefixes, &prefix, sizeof prefix);
    if (id == INTERN_NONE || !RESERVE(tally->prefixes.pool, tally->counts, width))
        return false;
    mp_limb_t *sum = tally->counts.items + (size_t)id * width;
    if ((size_t)id * width == tally->counts.count) {
        mpn_zero(sum, width);
        tally->counts.count += width;
    }
    mpn_add_n(sum, sum, counts, width);
    return true;
}

static bool tally_layer(Walk walk, const Tally *inner, int layer, Tally *outer) {
    int width = walk.space->width;
    for (uint32_t id = 0; id < intern_count(&inner->prefixes); id++) {
        const Prefix *from = intern_key(&inner->prefixes, id);
        for (int position = 0; position < walk.frontier->maze->layers[layer].positions;
             position++) {
            Prefix to = step(walk, *from, layer, position);
            if (to.rest != SET_EMPTY && to.grouping != GROUPING_DEAD &&
                !tally_add(outer, to, inner->counts.items + (size_t)id * width, width))
                return false;
        }
    }
    return true;
}

bool frontier_count(const Frontier *frontier, const StateSpace *space, StateSet set, Count *count) {
    *count = set == SET_ALL ? frontier->solved : count_of(0);
    if (set == SET_ALL || set == SET_FAILED)
        return set == SET_ALL;

    SCOPED Pool scratch = pool_scratch(space->pool);
    Tally tally = {.prefixes.pool = &scratch};
    Count one = count_of(1);
    bool ok = tally_add(&tally, (Prefix){.rest = set}, one.limbs, space->width);
    for (int layer = 0; ok && layer < frontier->maze->layer_count; layer++) {
        Tally outer = {.prefixes.pool = &scratch};
        ok = tally_layer((Walk){frontier, space}, &tally, layer, &outer);
        intern_clear(&tally.prefixes);
        pool_drop(&scratch, tally.counts.items);
        tally = outer;
    }
    /* Past the last layer only one prefix is left: solved, and in the set. */
    assert(!ok || intern_count(&tally.prefixes) <= 1);
    if (ok && tally.counts.count > 0)
        mpn_copyi(count->limbs, tally.counts.items, space->width);
    return ok;
}

/* Listing */

typedef struct {
    Walk walk;
    uint32_t unwanted_end; /* GROUPING_DEAD when listing solved states, else GROUPING_SOLVED */
    size_t limit;
    StateList *list;
    Random *random; /* if set, each layer's positions are tried from a random one on */
    Intern barren;  /* prefixes that lead to nothing to list */
    Position state[MAX_RINGS];
} Lister;

static bool list_from(Lister *lister, Prefix from, int layer) {
    const Maze *maze = lister->walk.frontier->maze;
    if (layer == maze->layer_count)
        return state_list_add(lister->list, lister->state);

    const MazeLayer *of = &maze->layers[layer];
    int first = lister->random ? random_below(lister->random, of->positions) : 0;
    for (int i = 0; i < of->positions && state_list_count(lister->list) < lister->limit; i++) {
        int position = (first + i) % of->positions;
        Prefix to = step(lister->walk, from, layer, position);
        if (to.rest == SET_EMPTY || to.grouping == lister->unwanted_end ||
            intern_find(&lister->barren, &to, sizeof to) != INTERN_NONE)
            continue;
        if (of->ring != BOARD)
            lister->state[of->ring] = position;
        size_t before = lister->list->positions.count;
        if (!list_from(lister, to, layer + 1) ||
            (lister->list->positions.count == before &&
             intern_add(&lister->barren, &to, sizeof to) == INTERN_NONE))
            return false;
    }
    return true;
}

/* Goes down `rounds` times, taking up to `each` states. */
static bool list_rounds(Walk walk, StateSet set, bool solved, size_t rounds, size_t each,
                        Random *random, StateList *list) {
    SCOPED Pool scratch = pool_scratch(walk.space->pool);
    Lister lister = {walk, solved ? GROUPING_DEAD : GROUPING_SOLVED, .list = list, .random = random,
                     .barren.pool = &scratch};
    bool ok = set != SET_FAILED;
    for (size_t round = 0; ok && round < rounds; round++) {
        lister.limit = random ? state_list_count(list) + each : each;
        ok = list_from(&lister, (Prefix){.rest = set}, 0);
    }
    return ok;
}

bool frontier_list(const Frontier *frontier, const StateSpace *space, StateSet set, bool solved,
                   size_t limit, StateList *list) {
    return list_rounds((Walk){frontier, space}, set, solved, 1, limit, NULL, list);
}

bool frontier_draw(const Frontier *frontier, const StateSpace *space, StateSet set, bool solved,
                   size_t draws, Random *random, StateList *list) {
    return list_rounds((Walk){frontier, space}, set, solved, draws, 1, random, list);
}
