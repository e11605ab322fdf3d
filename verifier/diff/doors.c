/* Pairs the doors of two versions by where they are, since their numbers shift with every edit. */
#include "verifier/diff/parts.h"

#include <math.h>

/* In pixels. Exporting the same art again moves a jamb by less. */
#define SAME_JAMB 1.5

typedef struct {
    Diff *diff;
    const Router *routers[VERSIONS];
    uint32_t *twins[VERSIONS]; /* by room: the other version's behind the same doors, plus one */
} Pairing;

/* The board has a layer in each space between rings, so it is told by the rings within it. */
static int edge_of(const Router *router, const Doorway *door) {
    int rings_within = 0;
    for (int layer = 0; door->ring == BOARD && layer < door->layer; layer++)
        rings_within += router->doorways.maze->layers[layer].ring != BOARD;
    return 2 * (door->ring == BOARD ? 2 * rings_within : 2 * door->ring + 1) + door->outer_edge;
}

typedef struct {
    uint32_t from, to;
} DoorRange;

/* Doors are in the order of their edges, so each search goes on from the last. */
static DoorRange doors_of_edge(const Router *router, int edge, DoorRange last) {
    const Doorway *doors = router->doorways.list.items;
    size_t count = router->doorways.list.count;
    DoorRange range = {last.to, last.to};
    while (range.to < count && edge_of(router, &doors[range.to]) <= edge)
        if (edge_of(router, &doors[range.to++]) < edge)
            range.from = range.to;
    return range;
}

static double apart(const Doorway *a, const Doorway *b) {
    return fabs(remainder(a->angle - b->angle, 1));
}

static bool is_same(const Doorway *a, const Doorway *b) {
    double tolerance = a->radius > 0 ? SAME_JAMB / (FULL_TURN * a->radius) : ANGLE_TOLERANCE;
    return apart(a, b) + fabs(a->width - b->width) / 2 <= tolerance;
}

static bool pair_rooms(Pairing *pairing, const Doorway *doors[VERSIONS]) {
    uint32_t rooms[VERSIONS];
    for (int version = 0; version < VERSIONS; version++) {
        rooms[version] =
            doorway_room(pairing->routers[version]->doorways.maze, doors[version], NULL);
        if (rooms[version] == NO_NODE)
            return true;
    }
    bool fits = true;
    for (int version = 0; version < VERSIONS; version++) {
        uint32_t *twin = &pairing->twins[version][rooms[version]];
        fits &= *twin == 0 || *twin == rooms[!version] + 1;
        *twin = rooms[!version] + 1;
    }
    Diff *diff = pairing->diff;
    for (size_t i = 0; i < diff->regrouped.count; i++)
        fits |= diff->regrouped.items[i] == doors[AFTER]->ring;
    return fits || PUSH(diff->pool, diff->regrouped, doors[AFTER]->ring);
}

/* `others` are those of the same edge in the other version. */
static bool compare_door(Pairing *pairing, int version, uint32_t number, DoorRange others) {
    const Router *router = pairing->routers[version];
    const Doorway *door = &router->doorways.list.items[number];
    DoorChange change = {.kind = version == BEFORE ? DOOR_CLOSED : DOOR_OPENED, .doorway = *door};
    for (uint32_t i = others.from; i < others.to; i++) {
        const Doorway *other = &pairing->routers[!version]->doorways.list.items[i];
        if (apart(door, other) + ANGLE_TOLERANCE >= (door->width + other->width) / 2 &&
            !is_same(door, other))
            continue;
        if (version == BEFORE)
            return true;
        if (is_same(door, other))
            return pair_rooms(pairing, (const Doorway *[]){other, door});
        change.kind = DOOR_ALTERED;
        change.old_degrees += 360 * other->width;
    }
    return router_tell_door(router, pairing->diff->pool, number, &change.door) &&
           PUSH(pairing->diff->pool, pairing->diff->doors, change);
}

bool diff_doors(Check checks[VERSIONS], Diff *diff) {
    Pairing pairing = {.diff = diff};
    for (int version = 0; version < VERSIONS; version++) {
        const Router *router = pairing.routers[version] = check_router(&checks[version]);
        if (!router || !router->has_doors)
            return router != NULL;
        pairing.twins[version] =
            NEW(&checks[version].drawing, uint32_t, router->doorways.maze->room_count);
        if (!pairing.twins[version])
            return false;
    }
    diff->has_doors = true;
    DoorRange ranges[VERSIONS] = {0};
    bool ok = true;
    for (int edge = 0; edge < 4 * diff->results[AFTER]->ring_count + 2; edge++) {
        for (int version = 0; version < VERSIONS; version++)
            ranges[version] = doors_of_edge(pairing.routers[version], edge, ranges[version]);
        for (int version = 0; version < VERSIONS; version++)
            for (uint32_t i = ranges[version].from; ok && i < ranges[version].to; i++)
                ok = compare_door(&pairing, version, i, ranges[!version]);
    }
    return ok;
}

size_t diff_door_count(const Diff *diff, DoorChangeKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < diff->doors.count; i++)
        count += diff->doors.items[i].kind == kind;
    return count;
}
