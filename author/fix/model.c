#include "author/fix/model.h"

#include "puzzles/patch.h"
#include "solver/repair/corridors.h"

enum { STUBBORN_LOOKED_AT = 8 };

static int door_cells(const Map *map, const Doorway *door, int *first) {
    *first = (int)lround((door->angle - door->width / 2 + 1) * map->columns);
    return (int)lround(door->width * map->columns);
}

/* Walling up a key or a gate is for the designer to do. */
static void bar_lettered_doors(Model *model) {
    for (size_t i = 0; !model->layers && i < model->doorways.list.count; i++) {
        const Doorway *door = &model->doorways.list.items[i];
        const Map *map = &model->puzzle->rings[door->ring].map;
        for (int first, cell = door_cells(map, door, &first); cell-- > 0;)
            model->repair.barred[i] |=
                map_cell(map, doorway_cell(map, door).y, (first + cell) % map->columns) != '.';
    }
}

bool model_open(Model *model, const ringproof_puzzle *original, const Walls *corridor_walls,
                Error *error) {
    *model = (Model){.pool.error = error, .known.pool = &model->pool};
    if (corridor_walls->count > 0 &&
        !(model->patched = patch_open(original, corridor_walls, error)))
        return false;
    const ringproof_puzzle *handle = model->patched ? model->patched : original;
    model->puzzle = &handle->puzzle;
    model->layers = handle->puzzle.has_maps ? NULL : &handle->layers;
    Pool *pool = &model->pool;
    if ((model->layers && !layers_check_doors(error, model->puzzle, model->layers)) ||
        !maze_of(pool, model->puzzle, model->layers, &model->maze) ||
        !doorways_find(pool, model->puzzle, model->layers, &model->maze, &model->doorways) ||
        !door_repair_init(pool, &model->doorways, model->layers, &model->repair))
        return false;
    bar_lettered_doors(model);
    return true;
}

void model_close(Model *model) {
    pool_free(&model->pool);
    ringproof_close(model->patched);
}

bool model_learn(Model *model, const StateList *states, bool keep, bool *learned) {
    size_t size = states->ring_count * sizeof(Position);
    for (size_t i = 0; i < state_list_count(states); i++) {
        const Position *state = state_list_at(states, i);
        if (intern_find(&model->known, state, size) != INTERN_NONE)
            continue;
        bool is_news = false;
        if (intern_add(&model->known, state, size) == INTERN_NONE ||
            !door_repair_add(&model->repair, state, states->ring_count, keep, &is_news))
            return false;
        *learned |= is_news;
    }
    return true;
}

/* In a map, a door that is also a corridor along the edge parts its room when it is closed. */
static bool is_thoroughfare(const Map *map, const Doorway *door) {
    int row = door->outer_edge ? 1 : map->rows - 2;
    int first;
    int width = door_cells(map, door, &first);
    int openings = 0;
    for (int i = 0; map->rows > 1 && i < width; i++)
        openings += !map_is_wall(map, row, (first + i) % map->columns) &&
                    (i == 0 || map_is_wall(map, row, (first + i - 1) % map->columns));
    return openings > 1;
}

bool model_is_exact(const Model *model) {
    for (size_t i = 0; !model->layers && i < model->doorways.list.count; i++) {
        const Doorway *door = &model->doorways.list.items[i];
        if (is_thoroughfare(&model->puzzle->rings[door->ring].map, door))
            return false;
    }
    return true;
}

static size_t doors_in_common(const Route *a, const Route *b) {
    size_t common = 0;
    for (size_t i = 0; i < a->count; i++) {
        size_t j = 0;
        while (j < b->count && b->items[j] != a->items[i])
            j++;
        common += j < b->count;
    }
    return common;
}

static bool add_obstacle(const Model *model, Pool *pool, const Case *stubborn, Plan *plan) {
    const Cases *kept = &model->repair.kept;
    const Route *route = &stubborn->route;
    const Case *nearest = &kept->items[0];
    for (const Case *of = kept->items; of < kept->items + kept->count; of++)
        if (doors_in_common(route, &of->route) > doors_in_common(route, &nearest->route))
            nearest = of;

    int rings = model->puzzle->ring_count;
    Obstacle obstacle = {.state = pool_copy(pool, stubborn->state, rings, sizeof(Position)),
                         .intended = pool_copy(pool, nearest->state, rings, sizeof(Position)),
                         .same_doors = doors_in_common(route, &nearest->route) == route->count,
                         .inevitable = stubborn->inevitable};
    bool ok = obstacle.state && obstacle.intended;
    for (size_t i = 0; ok && i < route->count; i++)
        ok = PUSH(pool, obstacle.doors, model->doorways.list.items[route->items[i]]);
    return ok && PUSH(pool, plan->obstacles, obstacle);
}

bool model_cross_corridors(Model *model, Pool *pool, Wall *wall, Plan *plan) {
    DoorRepair *repair = &model->repair;
    Route *kept = NEW(&model->pool, Route, repair->kept.count);
    if (!kept)
        return false;
    for (size_t i = 0; i < repair->kept.count; i++) {
        if (!door_repair_route(repair, &repair->kept.items[i]))
            return false;
        kept[i] = repair->kept.items[i].route;
    }

    size_t looked_at = 0;
    for (size_t i = 0; i < repair->unwanted.count && looked_at < STUBBORN_LOOKED_AT; i++) {
        const Case *of = &repair->unwanted.items[i];
        if (!of->stubborn)
            continue;
        Wall other;
        bool found = false;
        if (!corridor_wall_find(&model->pool, model->puzzle, model->layers, &model->doorways,
                                &of->route, kept, repair->kept.count,
                                looked_at++ == 0 ? wall : &other, &found) ||
            (!found && !add_obstacle(model, pool, of, plan)))
            return false;
    }
    return true;
}
