#include "render/key_walk.h"

#define NO_KEY SIZE_MAX

typedef struct {
    Pool *pool;
    const Scene *scene;
    const Position *state;
    const FilledArea *filled;
    bool *taken;    /* by key */
    uint32_t *held; /* by name */
    bool *opened;   /* by gate */
    Mask floor;     /* what can be reached with those gates open */
} KeyWalk;

/* Opens what the keys in hand allow. `*news` says whether that is more than before. */
static bool open_gates(KeyWalk *walk, bool *news) {
    const Puzzle *puzzle = walk->scene->puzzle;
    *news = !walk->floor.words;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++)
        if (!walk->opened[gate] && requirement_holds(&puzzle->gates.items[gate].needs, walk->held))
            *news = walk->opened[gate] = true;
    if (!*news)
        return true;
    pool_drop(walk->pool, walk->floor.words);
    return state_fill_with_gates(walk->pool, walk->scene, walk->state, walk->opened, &walk->floor);
}

static bool walk_begin(KeyWalk *walk) {
    const Puzzle *puzzle = walk->scene->puzzle;
    if (puzzle->gates.count == 0) {
        walk->floor = walk->filled->reached;
        return true;
    }
    bool news;
    return (walk->taken = NEW(walk->pool, bool, puzzle->keys.count)) &&
           (walk->held = NEW(walk->pool, uint32_t, intern_count(&puzzle->names))) &&
           (walk->opened = NEW(walk->pool, bool, puzzle->gates.count)) && open_gates(walk, &news);
}

static void take(KeyWalk *walk, size_t key) {
    walk->taken[key] = true;
    walk->held[walk->scene->puzzle->keys.items[key].name]++;
}

static const FloorPixel *pixel_to_fetch(const KeyWalk *walk, const Flood *flood, size_t key) {
    return walk->taken && !walk->taken[key] ? flood_pixel(flood, walk->filled->keys.items[key])
                                            : NULL;
}

static bool is_lacking(const KeyWalk *walk, uint32_t name) {
    const Puzzle *puzzle = walk->scene->puzzle;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++) {
        const Requirement *needs = &puzzle->gates.items[gate].needs;
        for (size_t i = 0; !walk->opened[gate] && i < needs->count; i++)
            for (size_t j = 0; j < needs->items[i].count; j++) {
                Term term = needs->items[i].items[j];
                if (term.name == name && term.count > walk->held[name])
                    return true;
            }
    }
    return false;
}

static size_t next_key(const KeyWalk *walk, const Flood *flood, Waypoints plan) {
    for (size_t i = 0; i < plan.count; i++)
        if (!plan.items[i].is_gate && pixel_to_fetch(walk, flood, plan.items[i].number))
            return plan.items[i].number;
    for (size_t i = 0; i < walk->filled->goal.count; i++)
        if (flood_pixel(flood, walk->filled->goal.items[i]))
            return NO_KEY;
    size_t best = NO_KEY;
    const FloorPixel *nearest = NULL;
    for (size_t key = 0; key < walk->filled->keys.count; key++) {
        const FloorPixel *pixel = pixel_to_fetch(walk, flood, key);
        if (pixel && (!nearest || pixel < nearest) &&
            is_lacking(walk, walk->scene->puzzle->keys.items[key].name)) {
            nearest = pixel;
            best = key;
        }
    }
    return best;
}

static Cells cell_of_key(const KeyWalk *walk, size_t key) {
    return (Cells){&walk->filled->keys.items[key], 1, 0};
}

/* From the start if `*key` is NO_KEY, to the next key, or to the goal if it becomes NO_KEY. */
static bool add_leg(Pool *pool, const KeyWalk *walk, const Mask *shunned, Waypoints plan,
                    size_t *key, Polyline *line) {
    SCOPED Pool scratch = pool_scratch(pool);
    Flood flood;
    Polyline leg = {0};
    Cells from = *key == NO_KEY ? walk->filled->start : cell_of_key(walk, *key);
    if (!flood_of_mask(&scratch, &walk->floor, shunned, from, &flood))
        return false;
    *key = next_key(walk, &flood, plan);
    Cells to = *key == NO_KEY ? walk->filled->goal : cell_of_key(walk, *key);
    return flood_path(&scratch, &flood, to, &leg) && APPEND(pool, *line, leg);
}

bool key_walk_line(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                   const Mask *shunned, Waypoints plan, Polyline *line) {
    KeyWalk walk = {pool, scene, state, .filled = filled};
    *line = (Polyline){0};
    size_t key = NO_KEY;
    bool news, ok = walk_begin(&walk);
    while (ok && (ok = add_leg(pool, &walk, shunned, plan, &key, line)) && key != NO_KEY) {
        take(&walk, key);
        ok = open_gates(&walk, &news);
    }
    return ok;
}

bool key_walk_order(Pool *pool, const Scene *scene, const Position *state, const FilledArea *filled,
                    FloodOrder *order) {
    size_t gates = scene->puzzle->gates.count;
    Flood *flood = &order->flood;
    KeyWalk *walk =
        pool_copy(pool, &(KeyWalk){pool, scene, state, .filled = filled}, 1, sizeof *walk);
    if (!walk || !(order->opens_at = NEW(pool, uint32_t, gates)) || !walk_begin(walk) ||
        !flood_of_mask(pool, &walk->floor, NULL, filled->start, flood))
        return false;
    for (size_t gate = 0; gate < gates; gate++)
        order->opens_at[gate] = walk->opened[gate] ? 0 : UINT32_MAX;
    for (bool news = gates > 0; news;) {
        for (size_t key = 0; key < filled->keys.count; key++)
            if (pixel_to_fetch(walk, flood, key))
                take(walk, key);
        uint32_t steps = flood_steps(flood);
        if (!open_gates(walk, &news) || (news && !flood_explore_on(pool, flood)))
            return false;
        for (size_t gate = 0; gate < gates; gate++)
            if (walk->opened[gate])
                order->opens_at[gate] = MIN(order->opens_at[gate], steps);
    }
    return true;
}
