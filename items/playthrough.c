#include "items/playthrough.h"

#include "items/obstacles.h"
#include "items/open.h"
#include "items/order/actions.h"
#include "support/object.h"

bool playthrough_find(Pool *pool, const Logic *logic, bool all, Playthrough *playthrough,
                      ringproof_playthrough_data *data) {
    if (logic->moment)
        return actions_find(pool, logic, all, playthrough, data);
    SCOPED Pool scratch = pool_scratch(pool);
    Layout layout;
    if (!layout_init(&scratch, logic, &layout) || !spheres_find(pool, &layout, playthrough))
        return false;
    *data = (ringproof_playthrough_data){playthrough->winnable,
                                         .culled = playthrough->winnable && !all};
    if ((!data->winnable && !obstacles_find(pool, &layout, NULL, data)) ||
        (data->culled && !(spheres_cull(&scratch, &layout, playthrough) &&
                           spheres_find(pool, &layout, playthrough))))
        return false;
    /* Culling may not change the verdict, so the replay is held to the first one. */
    playthrough->winnable = data->winnable;
    return spheres_replay(&scratch, logic, playthrough);
}

static bool name_spheres(Pool *pool, const World *world, const Playthrough *playthrough,
                         ringproof_playthrough_data *data) {
    ringproof_sphere *spheres = NEW(pool, ringproof_sphere, playthrough->spheres.count);
    ringproof_find *next = spheres ? NEW(pool, ringproof_find, world->slots.count) : NULL;
    for (size_t i = 0; next && i < playthrough->spheres.count; i++) {
        const Sphere *sphere = &playthrough->spheres.items[i];
        spheres[data->sphere_count++] = (ringproof_sphere){next, sphere->count};
        for (size_t j = 0; j < sphere->count; j++)
            *next++ = world_find(world, sphere->items[j]);
    }
    data->spheres = spheres;
    return next != NULL;
}

const ringproof_playthrough_data *ringproof_find_playthrough(const ringproof_world *world, bool all,
                                                             ringproof_error *error) {
    Pool *pool;
    Playthrough playthrough;
    ringproof_playthrough_data *data = object_new(sizeof *data, NULL, &pool, error);
    bool ok = data && (all || world_require_goal(&world->world, error)) &&
              playthrough_find(pool, &world->logic, all, &playthrough, data) &&
              name_spheres(pool, &world->world, &playthrough, data);
    return object_if(ok, data, NULL, error);
}
