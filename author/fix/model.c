#include "author/fix/model.h"

#include "puzzles/patch.h"
#include "puzzles/places.h"
#include "solver/repair/corridors.h"

enum { UNSTOPPED_LOOKED_AT = 8 };

bool model_open(Model *model, const ringproof_puzzle *original, const Walls *corridor_walls,
                Error *error) {
    *model = (Model){.pool.error = error, .original = original, .known.pool = &model->pool};
    if (corridor_walls->count > 0 &&
        !(model->patched = patch_open(original, corridor_walls, error)))
        return false;
    const ringproof_puzzle *handle = model->patched ? model->patched : original;
    model->puzzle = &handle->puzzle;
    model->layers = &handle->layers;
    Pool *pool = &model->pool;
    if (!layers_check_doors(error, model->puzzle, model->layers) ||
        !maze_of(pool, model->puzzle, model->layers, &model->maze) ||
        !doorways_find(pool, model->puzzle, model->layers, &model->maze, &model->doorways) ||
        !door_repair_init(pool, &model->doorways, model->layers, &model->repair))
        return false;
    for (size_t i = 0; i < model->doorways.list.count; i++)
        model->repair.barred[i] = door_holds_lock(handle, &model->doorways.list.items[i]);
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

bool model_add_doors(const Model *model, Pool *pool, const DoorNumbers *doors, Walls *walls) {
    bool ok = true;
    for (size_t i = 0; ok && i < doors->count; i++)
        ok =
            PUSH(pool, *walls,
                 (Wall){.kind = WALL_IN_DOOR, .door = model->doorways.list.items[doors->items[i]]});
    return ok;
}

bool model_is_exact(const Model *model) {
    for (size_t i = 0; i < model->doorways.list.count; i++)
        if (door_parts_room(model->puzzle, &model->doorways.list.items[i]))
            return false;
    return true;
}

static size_t doors_in_common(const DoorNumbers *a, const DoorNumbers *b) {
    size_t common = 0;
    for (size_t i = 0; i < a->count; i++)
        common += route_takes(b, a->items[i]);
    return common;
}

static bool add_blocker(const Model *model, Pool *pool, const KnownState *unstopped,
                        Blockers *blockers) {
    const KnownStates *kept = &model->repair.kept;
    const DoorNumbers *route = &unstopped->route;
    const KnownState *nearest = &kept->items[0];
    for (const KnownState *of = kept->items; of < kept->items + kept->count; of++)
        if (doors_in_common(route, &of->route) > doors_in_common(route, &nearest->route))
            nearest = of;

    int rings = model->puzzle->ring_count;
    ringproof_place *doors = NEW(pool, ringproof_place, route->count);
    ringproof_blocker blocker = {
        .doors = doors,
        .door_count = route->count,
        .state = pool_copy(pool, unstopped->state, rings, sizeof(Position)),
        .intended = pool_copy(pool, nearest->state, rings, sizeof(Position)),
        .same_doors = doors_in_common(route, &nearest->route) == route->count,
        .inevitable = unstopped->inevitable};
    bool ok = doors && blocker.state && blocker.intended;
    for (size_t i = 0; ok && i < route->count; i++)
        ok = place_of_door(pool, model->original, &model->doorways.list.items[route->items[i]],
                           &doors[i]);
    return ok && PUSH(pool, *blockers, blocker);
}

bool model_cross_corridors(Model *model, Pool *pool, Wall *wall, Blockers *blockers) {
    DoorRepair *repair = &model->repair;
    DoorNumbers *kept = NEW(&model->pool, DoorNumbers, repair->kept.count);
    if (!kept)
        return false;
    for (size_t i = 0; i < repair->kept.count; i++) {
        if (!door_repair_route(repair, &repair->kept.items[i]))
            return false;
        kept[i] = repair->kept.items[i].route;
    }

    size_t looked_at = 0;
    for (size_t i = 0; i < repair->unwanted.count && looked_at < UNSTOPPED_LOOKED_AT; i++) {
        const KnownState *of = &repair->unwanted.items[i];
        if (!of->unstopped)
            continue;
        Wall other;
        bool found = false;
        if (!corridor_wall_find(&model->pool, model->puzzle, model->layers, &model->doorways,
                                &of->route, kept, repair->kept.count,
                                looked_at++ == 0 ? wall : &other, &found) ||
            (!found && !add_blocker(model, pool, of, blockers)))
            return false;
    }
    return true;
}
