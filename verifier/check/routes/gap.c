#include "verifier/check/routes/gap.h"

#include "support/numbers.h"

#include <math.h>

static void consider(Gap *gap, double width, size_t door, size_t doors) {
    if (!gap->known || width < gap->width)
        *gap = (Gap){true, width, door, doors};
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

static void measure_doors(const Puzzle *puzzle, const Position *state, const Way *way, Gap *gap) {
    for (size_t i = 0; i < way->count; i++) {
        const Doorway *door = &way->items[i].door;
        consider(gap, wall_to_wall(puzzle, door->width, door->radius), i, 1);
        if (i == 0 || !face_each_other(&way->items[i - 1].door, door))
            continue;
        /* Doors that do not overlap are joined by a passage between the two rims. */
        const Doorway *before = &way->items[i - 1].door;
        double shared = overlap(puzzle, before, door, state);
        if (shared > 0 && shared < MIN(before->width, door->width) - ANGLE_TOLERANCE)
            consider(gap, wall_to_wall(puzzle, shared, (before->radius + door->radius) / 2), i - 1,
                     2);
    }
}

bool gap_of_way(Pool *pool, const ringproof_puzzle *handle, const Position *state, const Way *way,
                Gap *gap) {
    (void)pool;
    *gap = (Gap){0};
    measure_doors(&handle->puzzle, state, way, gap);
    return true;
}
