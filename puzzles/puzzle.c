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

bool puzzle_move(const Puzzle *puzzle, int move, int times, Position *state) {
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (!ring_step(&puzzle->rings[ring], (int64_t)times * move_steps(puzzle, move)[ring],
                       &state[ring]))
            return false;
    return true;
}

bool puzzle_reorder(Pool *pool, const Puzzle *puzzle, const int *order, Puzzle *copy) {
    int rings = puzzle->ring_count, moves = puzzle->controls.move_count;
    *copy = *puzzle;
    copy->controls.basis = NULL;
    copy->controls.distances = NULL;
    if (!(copy->rings = NEW(pool, Ring, rings)) ||
        !(copy->controls.steps = NEW(pool, int, (size_t)moves *rings)))
        return false;
    for (int ring = 0; ring < rings; ring++) {
        copy->rings[ring] = puzzle->rings[order[ring]];
        copy->controls.initial[ring] = puzzle->controls.initial[order[ring]];
        for (int move = 0; move < moves; move++)
            copy->controls.steps[move * rings + ring] = move_steps(puzzle, move)[order[ring]];
    }
    return true;
}
