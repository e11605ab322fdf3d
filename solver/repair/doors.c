#include "solver/repair/doors.h"

static bool doors_overlap(const Doorway *a, const Doorway *b) {
    double apart = fabs(a->angle - b->angle);
    return MIN(apart, 1 - apart) < (a->width + b->width) / 2;
}

bool door_repair_init(Pool *pool, const Doorways *doorways, const Layers *layers,
                      DoorRepair *repair) {
    const Doorway *list = doorways->list.items;
    size_t count = doorways->list.count;
    *repair = (DoorRepair){.pool = pool,
                           .doorways = doorways,
                           .other_halves = NEW(pool, uint32_t, count),
                           .barred = NEW(pool, bool, count),
                           .spared = NEW(pool, bool, count),
                           .effort = DOOR_REPAIR_EFFORT};
    if (!repair->other_halves || !repair->barred || !repair->spared)
        return false;
    for (uint32_t door = 0; door < count; door++)
        repair->other_halves[door] = door;
    for (uint32_t inner = 0; layers->list.count > 0 && inner < count; inner++) {
        if (!list[inner].outer_edge || !layers->list.items[list[inner].layer].shares_outer_wall)
            continue;
        for (uint32_t outer = inner; outer < count && list[outer].layer <= list[inner].layer + 1;
             outer++)
            if (!list[outer].outer_edge && doors_overlap(&list[inner], &list[outer])) {
                repair->other_halves[inner] = outer;
                repair->other_halves[outer] = inner;
            }
    }
    return true;
}

static bool *chosen_flags(Pool *pool, const DoorRepair *repair) {
    bool *closed = NEW(pool, bool, repair->doorways->list.count);
    for (size_t i = 0; closed && i < repair->chosen.count; i++)
        set_door(closed, repair, repair->chosen.items[i], true);
    return closed;
}

bool door_repair_route(DoorRepair *repair, KnownState *of) {
    bool *closed = chosen_flags(repair->pool, repair);
    bool ok = closed && (!door_graph_solves(&of->door_graph, closed) ||
                         door_graph_route(repair->pool, &of->door_graph, &of->route));
    pool_drop(repair->pool, closed);
    return ok;
}

bool door_repair_add(DoorRepair *repair, const Position *state, int ring_count, bool keep,
                     bool *is_news) {
    Pool *pool = repair->pool;
    KnownState added = {.state = pool_copy(pool, state, ring_count, sizeof *state),
                        .shut_at = STILL_OPEN};
    bool *closed = chosen_flags(pool, repair);
    if (!added.state || !closed ||
        !door_graph_build(pool, repair->doorways, state, &added.door_graph))
        return false;
    *is_news = door_graph_solves(&added.door_graph, closed) != keep;
    pool_drop(pool, closed);
    if (!door_graph_solves(&added.door_graph, NULL)) {
        *is_news = false;
        return true;
    }
    KnownStates *states = keep ? &repair->kept : &repair->unwanted;
    return door_graph_route(pool, &added.door_graph, &added.route) && PUSH(pool, *states, added);
}
