#include "solver/rooms/build.h"

#include <limits.h>

bool maze_begin(Pool *pool, const Puzzle *puzzle, int layer_count, Maze *maze) {
    *maze = (Maze){.layer_count = layer_count,
                   .layers = NEW(pool, MazeLayer, layer_count),
                   .seams = NEW(pool, Seam, layer_count),
                   .locks.key_rooms = NEW(pool, uint32_t, puzzle->keys.count)};
    return maze->layers && maze->seams && maze->locks.key_rooms;
}

static Ring ring_of(const Puzzle *puzzle, const MazeLayer *layer) {
    return layer->ring == BOARD ? (Ring){.positions = 1, .direction = 1}
                                : puzzle->rings[layer->ring];
}

void maze_set_layer(Maze *maze, const Puzzle *puzzle, int layer, int ring) {
    maze->layers[layer].ring = ring;
    Ring outer = ring_of(puzzle, &maze->layers[layer]);
    maze->layers[layer].positions = outer.positions;
    if (layer == 0)
        return;
    Ring inner = ring_of(puzzle, &maze->layers[layer - 1]);
    Seam *seam = &maze->seams[layer - 1];
    int offsets = seam->offsets = (int)lcm(inner.positions, outer.positions);
    seam->strides[INNER_SIDE] = (int)wrap(-inner.direction * offsets / inner.positions, offsets);
    seam->strides[OUTER_SIDE] = (int)wrap(outer.direction * offsets / outer.positions, offsets);
}

void seam_set_units(Maze *maze, const Puzzle *puzzle, int seam, int64_t divisions) {
    Ring inner = ring_of(puzzle, &maze->layers[seam]);
    Ring outer = ring_of(puzzle, &maze->layers[seam + 1]);
    int64_t steps = lcm(divisions, maze->seams[seam].offsets);
    double rest = fmod(ring_turn(&outer, 0) - ring_turn(&inner, 0), 1) * (double)steps;

    /* Arcs begin and end on whole steps, so all rest angles between two steps give the same
     * overlaps as the half step does. That keeps maps exact. */
    bool on_step = fabs(rest - round(rest)) <= ANGLE_TOLERANCE * (double)steps;
    maze->seams[seam].full_turn = 2 * steps;
    maze->seams[seam].rest = on_step ? 2 * llround(rest) : 2 * (int64_t)floor(rest) + 1;
}

bool rooms_begin(Pool *scratch, Maze *maze, int layer, size_t regions, RoomNumbers *numbers) {
    maze->layers[layer].first_room = maze->room_count;
    *numbers = (RoomNumbers){maze, &maze->layers[layer], NEW(scratch, uint32_t, regions)};
    return numbers->rooms != NULL;
}

uint32_t rooms_add(RoomNumbers *numbers) {
    numbers->layer->room_count++;
    return numbers->maze->room_count++;
}

uint32_t rooms_of_region(RoomNumbers *numbers, uint32_t region) {
    if (numbers->rooms[region] == 0)
        numbers->rooms[region] = rooms_add(numbers) + 1;
    return numbers->rooms[region] - 1;
}

static void note_doors(Maze *maze, int seam) {
    for (int side = 0; side < SEAM_SIDES; side++) {
        const SeamSide *of = &maze->seams[seam].sides[side];
        for (size_t i = 0; i < of->doors.count; i++) {
            BlockRange *seams = &maze->seams_of[of->doors.items[i].room];
            *seams = (BlockRange){MIN(seams->from, seam), seam + 1};
        }
    }
}

bool maze_finish(Pool *pool, const Puzzle *puzzle, Maze *maze) {
    maze->graph.node_count = maze->room_count;
    if ((puzzle->keys.count > 0 || puzzle->gates.count > 0) && !locks_compile(pool, puzzle, maze))
        return false;
    if (!(maze->graph.blocks_of = maze->seams_of = NEW(pool, BlockRange, maze->graph.node_count)))
        return false;
    for (uint32_t node = 0; node < maze->graph.node_count; node++)
        maze->seams_of[node] = (BlockRange){INT_MAX, 0};
    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        note_doors(maze, seam);
    return maze_loosen(pool, maze, 0);
}
