#include "verifier/routes/gap.h"

#include "verifier/routes/bottleneck.h"

/* A door that is no more than this wider than the gap, in pixels, is the gap. */
#define AS_NARROW 2.0

static const Doorway *door_of(const Router *router, size_t place) {
    return &router->doorways.list.items[router->route.items[place]];
}

static Gap gap_at(const Router *router, double width, size_t door, size_t doors) {
    return (Gap){.known = true,
                 .width = width,
                 .door = door,
                 .doors = doors,
                 .rings = {door_of(router, door)->ring, door_of(router, door + doors - 1)->ring}};
}

/* An opening of this fraction of a turn, in the gap's units. The layers' walls are thickened. */
static double wall_to_wall(const Puzzle *puzzle, double turns, double radius) {
    return puzzle_is_exact(puzzle)
               ? 360 * turns
               : 2 * radius * sin(MIN(turns, 0.5) * FULL_TURN / 2) + puzzle->clearance;
}

/* The narrowest door, or overlap of two. In pictures this is only an estimate. */
static Gap gap_at_doors(const Router *router, const Position *state) {
    const Puzzle *puzzle = &router->handle->puzzle;
    Gap gap = {.width = INFINITY};
    for (size_t i = 0; i < router->route.count; i++) {
        const Doorway *a = door_of(router, i),
                      *b = door_of(router, MIN(i + 1, router->route.count - 1));
        double width = wall_to_wall(puzzle, a->width, a->radius);
        if (width < gap.width)
            gap = gap_at(router, width, i, 1);
        if (a->layer == b->layer || doorway_seam(a) != doorway_seam(b))
            continue;
        double shared = doorways_overlap(puzzle, a, b, state);
        width = wall_to_wall(puzzle, shared, a->radius);
        if (shared > (puzzle_is_exact(puzzle) ? 0 : -1 / (a->radius * FULL_TURN)) &&
            shared < MIN(a->width, b->width) - ANGLE_TOLERANCE && width < gap.width)
            gap = gap_at(router, width, i, 2);
    }
    return gap;
}

/* Between the door that the way came to and the neighbour in the route that is on the same side. */
static Gap gap_beside_door(const Router *router, const Bottleneck *at) {
    size_t first = at->door, last = at->door;
    bool in_corridor = at->layers[0] == at->layers[1];
    const Doorway *door = door_of(router, at->door);
    for (int step = -1; step <= 1 && first == last; step += 2) {
        size_t other = at->door + step;
        if (other < router->route.count &&
            (in_corridor ? door_of(router, other)->layer == at->layers[0]
                         : doorway_seam(door_of(router, other)) == doorway_seam(door)))
            *(step < 0 ? &first : &last) = other;
    }
    Gap gap = gap_at(router, at->width, first, last - first + 1);
    gap.in_corridor = in_corridor;
    for (int i = 0; i < 2; i++)
        gap.rings[i] = router->handle->layers.list.items[at->layers[i]].ring;
    return gap;
}

bool gap_find(const Router *router, const Position *state, Gap *gap) {
    *gap = gap_at_doors(router, state);
    if (!gap->known || puzzle_is_exact(&router->handle->puzzle))
        return true;
    double most = INFINITY;
    for (size_t i = 0; i < router->route.count; i++)
        most = MIN(most,
                   door_of(router, i)->width * FULL_TURN * door_of(router, i)->radius + AS_NARROW);
    Bottleneck at;
    if (!bottleneck_find(router, state, most, &at))
        return false;
    if (fabs(gap->width - at.width) <= AS_NARROW || isinf(at.width)) {
        gap->width = isinf(at.width) ? gap->width : at.width;
    } else if (at.placed) {
        *gap = gap_beside_door(router, &at);
    } else {
        *gap = gap_at(router, at.width, 0, router->route.count);
        gap->unplaced = true;
    }
    return true;
}
