/* Walks the crossings of a finished sweep together with a set of states. */
#include "solver/count/frontier.h"

/* The layers up to `layer` are set. */
typedef struct {
    uint32_t layer, position, grouping;
    StateSet rest;
} Stand;

typedef struct {
    const Frontier *frontier;
    const StateSpace *space;
} Walk;

/* Sets `layer`, the one after those that `from` has set. */
static Stand step(Walk walk, Stand from, int layer, int position) {
    Stand to = {layer, position, FIRST_GROUPING, from.rest};
    if (walk.frontier->maze->layers[layer].ring != BOARD)
        to.rest = set_rest(walk.space, from.rest, position);
    if (layer > 0 && to.rest != SET_EMPTY)
        to.grouping =
            frontier_cross(walk.frontier, layer - 1, from.grouping, (int)from.position, position);
    if (to.grouping < FIRST_GROUPING)
        to.position = 0; /* it no longer matters, so equal stands can merge */
    return to;
}

/* Counting */

typedef struct {
    Intern stands;
    LIST(mp_limb_t) ways; /* by stand */
} Tally;

static bool tally_add(Tally *tally, Stand stand, const mp_limb_t *ways, int width) {
    uint32_t id = intern_add(&tally->stands, &stand, sizeof stand);
    if (id == INTERN_NONE || !RESERVE(tally->stands.pool, tally->ways, width))
        return false;
    mp_limb_t *sum = tally->ways.items + (size_t)id * width;
    if ((size_t)id * width == tally->ways.count) {
        mpn_zero(sum, width);
        tally->ways.count += width;
    }
    mpn_add_n(sum, sum, ways, width);
    return true;
}

static bool tally_layer(Walk walk, const Tally *inner, int layer, Tally *outer) {
    int width = walk.space->width;
    for (uint32_t id = 0; id < intern_count(&inner->stands); id++) {
        const Stand *from = intern_key(&inner->stands, id);
        for (int position = 0; position < walk.frontier->maze->layers[layer].positions;
             position++) {
            Stand to = step(walk, *from, layer, position);
            if (to.rest != SET_EMPTY && to.grouping != GROUPING_DEAD &&
                !tally_add(outer, to, inner->ways.items + (size_t)id * width, width))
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
    Tally tally = {.stands.pool = &scratch};
    Count one = count_of(1);
    bool ok = tally_add(&tally, (Stand){.rest = set}, one.limbs, space->width);
    for (int layer = 0; ok && layer < frontier->maze->layer_count; layer++) {
        Tally outer = {.stands.pool = &scratch};
        ok = tally_layer((Walk){frontier, space}, &tally, layer, &outer);
        intern_clear(&tally.stands);
        pool_drop(&scratch, tally.ways.items);
        tally = outer;
    }
    /* Past the last layer only one stand is left: solved, and in the set. */
    if (ok && tally.ways.count > 0)
        mpn_copyi(count->limbs, tally.ways.items, space->width);
    return ok;
}

/* Listing */

typedef struct {
    Walk walk;
    uint32_t unwanted_end; /* GROUPING_DEAD when listing solved states, else GROUPING_SOLVED */
    size_t limit;
    StateList *list;
    Random *random; /* if set, each layer's positions are tried from a random one on */
    Intern barren;  /* stands that lead to nothing to list */
    Position state[MAX_RINGS];
} Lister;

static bool list_from(Lister *lister, Stand from, int layer) {
    const Maze *maze = lister->walk.frontier->maze;
    if (layer == maze->layer_count)
        return state_list_add(lister->list, lister->state);

    const MazeLayer *of = &maze->layers[layer];
    int first = lister->random ? random_below(lister->random, of->positions) : 0;
    for (int i = 0; i < of->positions && state_list_count(lister->list) < lister->limit; i++) {
        int position = (first + i) % of->positions;
        Stand to = step(lister->walk, from, layer, position);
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
        ok = list_from(&lister, (Stand){.rest = set}, 0);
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
