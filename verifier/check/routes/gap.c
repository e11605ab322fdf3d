#include "verifier/check/routes/gap.h"

#include "support/numbers.h"

#include <math.h>

static void consider(Gap *gap, double width, size_t door, size_t doors) {
    if (!gap->known || width < gap->width)
        *gap = (Gap){true, width, door, doors, false};
}

/* An opening of this fraction of a turn, in the gap's units. The layers' walls are thickened. */
static double wall_to_wall(const Puzzle *puzzle, double turns, double radius) {
    if (puzzle->has_maps)
        return 360 * turns;
    return 2 * radius * sin(MIN(turns, 0.5) * FULL_TURN / 2) +
           2 * clearance_radius(puzzle->clearance);
}

static double turned_angle(const Puzzle *puzzle, const Doorway *door, const Position *state) {
    return door->angle +
           (door->ring == BOARD ? 0 : ring_turn(&puzzle->rings[door->ring], state[door->ring]));
}

/* As a fraction of a turn. Wide doors may overlap at both ends; this is the wider overlap. */
static double overlap(const Puzzle *puzzle, const Doorway *a, const Doorway *b,
                      const Position *state) {
    double apart =
        fabs(remainder(turned_angle(puzzle, a, state) - turned_angle(puzzle, b, state), 1));
    return MIN((a->width + b->width) / 2 - apart, MIN(a->width, b->width));
}

static bool face_each_other(const Doorway *a, const Doorway *b) {
    return a->outer_edge != b->outer_edge && b->layer == a->layer + (a->outer_edge ? 1 : -1);
}

/* The way crosses every circle between the two doors' sills, where both layers leave it room. */
static void measure_overlap(const Router *router, const Position *state, const Way *way,
                            size_t first, Gap *gap) {
    const Puzzle *puzzle = &router->handle->puzzle;
    const Doorways *doorways = &router->doorways;
    const Doorway *a = &way->items[first].door, *b = &way->items[first + 1].door;
    const Sill *sills = doorways->sills[doorway_seam(a)];
    int last = MAX(sills[INNER_SIDE].circle, sills[OUTER_SIDE].circle);
    for (int circle = MIN(sills[INNER_SIDE].circle, sills[OUTER_SIDE].circle); circle <= last;
         circle++) {
        Doorway one, other;
        if (!doorway_on_circle(doorways, a, circle, &one) ||
            !doorway_on_circle(doorways, b, circle, &other) || one.width == 1 || other.width == 1)
            continue;
        double shared = overlap(puzzle, &one, &other, state);
        if (shared > 0 && shared < MIN(one.width, other.width) - ANGLE_TOLERANCE)
            consider(gap, wall_to_wall(puzzle, shared, one.radius), first, 2);
    }
}

Gap gap_of_way(const Router *router, const Position *state, const Way *way) {
    Gap gap = {0};
    for (size_t i = 0; i < way->count; i++) {
        const Doorway *door = &way->items[i].door;
        consider(&gap, wall_to_wall(&router->handle->puzzle, door->width, door->radius), i, 1);
        if (i + 1 < way->count && face_each_other(door, &way->items[i + 1].door))
            measure_overlap(router, state, way, i, &gap);
    }
    return gap;
}
