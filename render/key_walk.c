#include "render/key_walk.h"

#define NO_KEY SIZE_MAX

typedef struct {
    Pool *pool;
    const Scene *scene;
    const Position *state;
    const Spill *spill;
    bool *taken;    /* by key */
    uint32_t *held; /* by name */
    bool *opened;   /* by gate */
    Mask floor;     /* what can be reached with those gates open */
} Tour;

/* Opens what the keys in hand allow. `*news` says whether that is more than before. */
static bool open_gates(Tour *tour, bool *news) {
    const Puzzle *puzzle = tour->scene->puzzle;
    *news = !tour->floor.words;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++)
        if (!tour->opened[gate] && requirement_holds(&puzzle->gates.items[gate].needs, tour->held))
            *news = tour->opened[gate] = true;
    if (!*news)
        return true;
    pool_drop(tour->pool, tour->floor.words);
    return spill_with_gates(tour->pool, tour->scene, tour->state, tour->opened, &tour->floor);
}

static bool tour_begin(Tour *tour) {
    const Puzzle *puzzle = tour->scene->puzzle;
    if (puzzle->gates.count == 0) {
        tour->floor = tour->spill->reached;
        return true;
    }
    bool news;
    return (tour->taken = NEW(tour->pool, bool, puzzle->keys.count)) &&
           (tour->held = NEW(tour->pool, uint32_t, intern_count(&puzzle->names))) &&
           (tour->opened = NEW(tour->pool, bool, puzzle->gates.count)) && open_gates(tour, &news);
}

static void take(Tour *tour, size_t key) {
    tour->taken[key] = true;
    tour->held[tour->scene->puzzle->keys.items[key].name]++;
}

static const Plot *plot_to_fetch(const Tour *tour, const Terrain *terrain, size_t key) {
    return tour->taken && !tour->taken[key] ? terrain_plot(terrain, tour->spill->keys.items[key])
                                            : NULL;
}

static bool is_lacking(const Tour *tour, uint32_t name) {
    const Puzzle *puzzle = tour->scene->puzzle;
    for (size_t gate = 0; gate < puzzle->gates.count; gate++) {
        const Requirement *needs = &puzzle->gates.items[gate].needs;
        for (size_t i = 0; !tour->opened[gate] && i < needs->count; i++)
            for (size_t j = 0; j < needs->items[i].count; j++) {
                Term term = needs->items[i].items[j];
                if (term.name == name && term.count > tour->held[name])
                    return true;
            }
    }
    return false;
}

static size_t next_key(const Tour *tour, const Terrain *terrain, Waypoints plan) {
    for (size_t i = 0; i < plan.count; i++)
        if (!plan.items[i].is_gate && plot_to_fetch(tour, terrain, plan.items[i].number))
            return plan.items[i].number;
    for (size_t i = 0; i < tour->spill->goal.count; i++)
        if (terrain_plot(terrain, tour->spill->goal.items[i]))
            return NO_KEY;
    size_t best = NO_KEY;
    const Plot *nearest = NULL;
    for (size_t key = 0; key < tour->spill->keys.count; key++) {
        const Plot *plot = plot_to_fetch(tour, terrain, key);
        if (plot && (!nearest || plot < nearest) &&
            is_lacking(tour, tour->scene->puzzle->keys.items[key].name)) {
            nearest = plot;
            best = key;
        }
    }
    return best;
}

static Cells cell_of_key(const Tour *tour, size_t key) {
    return (Cells){&tour->spill->keys.items[key], 1, 0};
}

/* From the start if `*key` is NO_KEY, to the next key, or to the goal if it becomes NO_KEY. */
static bool add_leg(Pool *pool, const Tour *tour, const Mask *shunned, Waypoints plan, size_t *key,
                    Line *line) {
    SCOPED Pool scratch = pool_scratch(pool);
    Terrain terrain;
    Line leg = {0};
    bool ok =
        terrain_of_mask(&scratch, &tour->floor, shunned,
                        *key == NO_KEY ? tour->spill->start : cell_of_key(tour, *key), &terrain);
    if (ok) {
        *key = next_key(tour, &terrain, plan);
        ok = terrain_path(&scratch, &terrain,
                          *key == NO_KEY ? tour->spill->goal : cell_of_key(tour, *key), &leg);
    }
    for (size_t i = 0; ok && i < leg.count; i++)
        ok = PUSH(pool, *line, leg.items[i]);
    return ok;
}

bool tour_line(Pool *pool, const Scene *scene, const Position *state, const Spill *spill,
               const Mask *shunned, Waypoints plan, Line *line) {
    Tour tour = {pool, scene, state, .spill = spill};
    *line = (Line){0};
    size_t key = NO_KEY;
    bool news, ok = tour_begin(&tour);
    while (ok && (ok = add_leg(pool, &tour, shunned, plan, &key, line)) && key != NO_KEY) {
        take(&tour, key);
        ok = open_gates(&tour, &news);
    }
    return ok;
}

bool tour_flood(Pool *pool, const Scene *scene, const Position *state, const Spill *spill,
                Flood *flood) {
    size_t gates = scene->puzzle->gates.count;
    Terrain *terrain = &flood->terrain;
    Tour *tour = pool_copy(pool, &(Tour){pool, scene, state, .spill = spill}, 1, sizeof *tour);
    if (!tour || !(flood->opens_at = NEW(pool, uint32_t, gates)) || !tour_begin(tour) ||
        !terrain_of_mask(pool, &tour->floor, NULL, spill->start, terrain))
        return false;
    for (size_t gate = 0; gate < gates; gate++)
        flood->opens_at[gate] = tour->opened[gate] ? 0 : UINT32_MAX;
    for (bool news = gates > 0; news;) {
        for (size_t key = 0; key < spill->keys.count; key++)
            if (plot_to_fetch(tour, terrain, key))
                take(tour, key);
        uint32_t steps = terrain_steps(terrain);
        if (!open_gates(tour, &news) || (news && !terrain_explore_on(pool, terrain)))
            return false;
        for (size_t gate = 0; gate < gates; gate++)
            if (tour->opened[gate])
                flood->opens_at[gate] = MIN(flood->opens_at[gate], steps);
    }
    return true;
}
