#include "puzzles/puzzle.h"

bool puzzle_copy(Pool *pool, const Puzzle *puzzle, Puzzle *copy) {
    *copy = *puzzle;
    copy->warnings = (Notes){0};
    memset(&copy->supplied, 0, sizeof copy->supplied);
    if (!(copy->rings = pool_copy(pool, puzzle->rings, puzzle->ring_count, sizeof(Ring))))
        return false;
    for (int ring = 0; puzzle->has_maps && ring < puzzle->ring_count; ring++) {
        Map *map = &copy->rings[ring].map;
        if (!(map->cells = pool_copy(pool, map->cells, map->rows, map->columns)))
            return false;
    }
    return APPEND(pool, copy->supplied, puzzle->supplied);
}

Puzzle puzzle_of_maps(Pool *pool, int ring_count) {
    return (Puzzle){.pixels_per_unit = 1,
                    .start.kind = PLACE_OUTSIDE,
                    .goal.kind = PLACE_CENTER,
                    .ring_count = ring_count,
                    .rings = NEW(pool, Ring, ring_count),
                    .has_maps = true,
                    .names.pool = pool};
}
