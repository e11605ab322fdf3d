#include "verifier/check/routes/pinch.h"

/* Thickening the walls by N parts a corridor that is under 2N + 1 wide. That takes a word of pixels
 * at a time, so a few tries are far quicker than a search along the corridor. */

static const Regions *thickened_rooms(Pinches *pinches, int index, int by) {
    const int key[] = {index, by};
    pinches->keys.pool = pinches->pool;
    uint32_t id = intern_add(&pinches->keys, key, sizeof key);
    if (id != pinches->rooms.count)
        return id == INTERN_NONE ? NULL : &pinches->rooms.items[id];

    const Layer *layer = &pinches->layers->list.items[index];
    Mask walls = layer->walls;
    Regions rooms;
    bool ok = mask_copy(pinches->pool, &walls) &&
              mask_thicken(pinches->pool, &walls, by + 0.25, 1) &&
              regions_find(pinches->pool, &walls, layer->center, annulus_widened(layer->band, 1),
                           false, &rooms) &&
              PUSH(pinches->pool, pinches->rooms, rooms);
    pool_drop(pinches->pool, walls.words);
    return ok ? &pinches->rooms.items[id] : NULL;
}

typedef enum { JOINED, PARTED, END_LOST, FAILED } Outcome;

/* A stretch of a way within one layer, in that layer's mask. */
typedef struct {
    int layer;
    Point ends[2];
} Stretch;

static Outcome try_thickening(Pinches *pinches, const Stretch *stretch, int by) {
    const Regions *rooms = thickened_rooms(pinches, stretch->layer, by);
    if (!rooms)
        return FAILED;
    uint32_t room_of[2];
    for (int end = 0; end < 2; end++)
        if ((room_of[end] = regions_at(rooms, (int)stretch->ends[end].x,
                                       (int)stretch->ends[end].y)) == NO_REGION)
            return END_LOST;
    return room_of[0] == room_of[1] ? JOINED : PARTED;
}

/* Where a way goes that meets no second door in a layer: to the start or goal, or else to the far
 * edge, which must be open all round. */
static Point far_end(const Layers *layers, const Doorway *door) {
    const Layer *layer = &layers->list.items[door->layer];
    const Spot *spot = layers->start.layer == door->layer ? &layers->start : &layers->goal;
    if (spot->layer == door->layer)
        return cell_center(spot->cells.items[0]);
    return polar(layer->center, door->outer_edge ? layer->band.inner : layer->band.outer,
                 door->angle);
}

static Stretch stretch_from(const Layers *layers, const Doorway *door, const Doorway *next) {
    Point center = layers->list.items[door->layer].center;
    return (Stretch){door->layer,
                     {polar(center, door->radius, door->angle),
                      next ? polar(center, next->radius, next->angle) : far_end(layers, door)}};
}

/* The least thickening up to `most` that parts the two ends, or 0. */
static bool find_parting(Pinches *pinches, const Stretch *stretch, int most, int *parting) {
    Outcome outcome = END_LOST;
    while (most > 0 && (outcome = try_thickening(pinches, stretch, most)) == END_LOST)
        most /= 2;
    *parting = 0;
    if (outcome != PARTED)
        return outcome != FAILED;
    for (int joined = -1; most - joined > 1;) {
        int middle = (joined + most) / 2;
        if ((outcome = try_thickening(pinches, stretch, middle)) == FAILED)
            return false;
        *(outcome == JOINED ? &joined : &most) = middle;
    }
    *parting = most;
    return true;
}

/* Narrows the gap to the stretch's width, if that is less. `place` says where the stretch is. */
static bool narrow_to(Pinches *pinches, double clearance, const Stretch *stretch, Gap place,
                      Gap *gap) {
    /* A pinch that is hardly narrower is not worth a try, and even tries are shared more often. */
    enum { NOTICEABLE = 3, WIDEST_TRY = 64 };
    int most = (int)MIN((gap->width - clearance - NOTICEABLE) / 2, WIDEST_TRY);
    int parting = 0;
    if (!find_parting(pinches, stretch, most > 4 ? most & ~1 : most, &parting))
        return false;
    place.width = clearance + 2 * parting;
    if (parting > 0)
        *gap = place;
    return true;
}

/* The key of a waypoint, if it is fetched in a door's layer just before or after that door. */
static const Spot *key_beside(const Layers *layers, const Way *way, size_t door, Waypoint point) {
    if (point.is_gate || (point.doors != door && point.doors != door + 1))
        return NULL;
    const Spot *key = &layers->keys.items[point.number];
    return key->layer == way->items[door].door.layer ? key : NULL;
}

bool pinches_narrow(Pinches *pinches, double clearance, const Way *way, Gap *gap) {
    bool ok = true;
    for (size_t i = 0, doors = 0; ok && gap->known && i < way->count; i += doors) {
        const Doorway *door = &way->items[i].door;
        doors = i + 1 < way->count && way->items[i + 1].door.layer == door->layer ? 2 : 1;
        Stretch stretch =
            stretch_from(pinches->layers, door, doors == 2 ? &way->items[i + 1].door : NULL);
        Gap place = {true, 0, i, doors, .in_corridor = true};
        ok = narrow_to(pinches, clearance, &stretch, place, gap);
        for (size_t j = 0; ok && j < way->waypoints.count; j++) {
            const Spot *key = key_beside(pinches->layers, way, i, way->waypoints.items[j]);
            if (!key)
                continue;
            stretch.ends[1] = cell_center(key->cells.items[0]);
            ok = narrow_to(pinches, clearance, &stretch, place, gap);
        }
    }
    return ok;
}
