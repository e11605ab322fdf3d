#include "items/spheres.h"

#define NO_SPHERE UINT32_MAX

/* Gives each node the number of the sphere in which it is reached. */
static void number_nodes(Layout *layout, uint32_t *sphere_of) {
    Reach *reach = &layout->reach;
    for (uint32_t node = 0; node < layout->graph.node_count; node++)
        sphere_of[node] = NO_SPHERE;
    reach_begin(reach, &layout->graph, layout->logic->start);
    uint32_t sphere = 0;
    do {
        reach_spread(reach, &layout->graph, NO_NODE);
        for (uint32_t place = reach->searched; place < reach->count; place++)
            sphere_of[reach->nodes[place]] = sphere;
        sphere++;
    } while (reach_take(reach, &layout->graph));
}

bool spheres_find(Pool *pool, Layout *layout, Playthrough *playthrough) {
    const Logic *logic = layout->logic;
    uint32_t *sphere_of = NEW(pool, uint32_t, layout->graph.node_count);
    if (!sphere_of)
        return false;
    number_nodes(layout, sphere_of);
    *playthrough = (Playthrough){.winnable = layout->reach.reached[logic->goal]};
    for (uint32_t slot = 0; slot < logic->slot_count; slot++) {
        uint32_t sphere = sphere_of[logic->slot_nodes[slot]];
        if (sphere == NO_SPHERE || layout->items[slot] == NO_ITEM)
            continue;
        while (playthrough->spheres.count <= sphere)
            if (!PUSH(pool, playthrough->spheres, (Sphere){0}))
                return false;
        if (!PUSH(pool, playthrough->spheres.items[sphere], slot))
            return false;
    }
    pool_drop(pool, sphere_of);
    return true;
}

static bool reached_count_is(const Reach *reach, const Logic *logic, const Sphere *sphere,
                             size_t count) {
    size_t reached = 0;
    for (size_t i = 0; i < sphere->count; i++)
        reached += reach->reached[logic->slot_nodes[sphere->items[i]]];
    return reached == count;
}

static void give_items(Reach *reach, const Logic *logic, const Sphere *sphere) {
    for (size_t i = 0; i < sphere->count; i++) {
        uint32_t item = logic->world->slots.items[sphere->items[i]].item;
        if (logic_is_progression(logic, item))
            reach_give(reach, &logic->graph, logic->item_nodes[item], 0);
    }
}

bool spheres_replay(Pool *pool, const Logic *logic, const Playthrough *playthrough) {
    Reach reach;
    if (!reach_init(pool, logic->graph.node_count, &reach))
        return false;
    reach_begin(&reach, &logic->graph, logic->start);
    reach_spread(&reach, &logic->graph, NO_NODE);
    bool holds = true;
    for (size_t i = 0; holds && i < playthrough->spheres.count; i++) {
        const Sphere *sphere = &playthrough->spheres.items[i];
        holds =
            reached_count_is(&reach, logic, sphere, sphere->count) &&
            (i + 1 == playthrough->spheres.count || reached_count_is(&reach, logic, sphere + 1, 0));
        give_items(&reach, logic, sphere);
        reach_spread(&reach, &logic->graph, NO_NODE);
    }
    return (holds && reach.reached[logic->goal] == playthrough->winnable) ||
           FAIL(pool->error, RINGPROOF_INTERNAL, (Source){.file = logic->world->file},
                "the playthrough does not replay; this is a bug in ringproof");
}
