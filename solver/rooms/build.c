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
    seam->is_free = inner.is_free || outer.is_free;
    seam->turn = fmod(ring_turn(&outer, 0) - ring_turn(&inner, 0), 1);
    seam->turns[INNER_SIDE] = (double)-inner.direction / inner.positions;
    seam->turns[OUTER_SIDE] = (double)outer.direction / outer.positions;
    int offsets = seam->offsets = seam->is_free ? 1 : (int)lcm(inner.positions, outer.positions);
    seam->strides[INNER_SIDE] = (int)wrap(-inner.direction * offsets / inner.positions, offsets);
    seam->strides[OUTER_SIDE] = (int)wrap(outer.direction * offsets / outer.positions, offsets);
}

/* Arcs begin and end on whole steps, so all angles between two steps give the same overlaps as the
 * half step does. That keeps maps exact. */
int64_t seam_units(const Seam *seam, double turns) {
    double whole = (double)seam->full_turn / 2, steps = turns * whole;
    bool on_step = fabs(steps - round(steps)) <= ANGLE_TOLERANCE * whole;
    return on_step ? 2 * llround(steps) : 2 * (int64_t)floor(steps) + 1;
}

void seam_set_units(Seam *seam, int64_t divisions) {
    seam->full_turn = 2 * lcm(divisions, seam->offsets);
    if (seam->is_free)
        seam->offsets = (int)seam->full_turn;
    else
        seam->rest = seam_units(seam, seam->turn);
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

bool rooms_set_middle(Pool *pool, Maze *maze, uint32_t room, Point middle) {
    while (maze->middles.count < maze->room_count)
        if (!PUSH(pool, maze->middles, ORIGIN))
            return false;
    maze->middles.items[room] = middle;
    return true;
}

bool maze_finish(Pool *pool, const Puzzle *puzzle, int threads, Maze *maze) {
    maze->graph.node_count = maze->room_count;
    if ((puzzle->keys.count > 0 || puzzle->gates.count > 0) && !locks_compile(pool, puzzle, maze))
        return false;
    if (!(maze->graph.blocks_of = maze->seams_of = NEW(pool, BlockRange, maze->graph.node_count)))
        return false;
    for (uint32_t node = 0; node < maze->graph.node_count; node++)
        maze->seams_of[node] = (BlockRange){INT_MAX, 0};
    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        note_doors(maze, seam);
    return maze_loosen(pool, maze, 0, threads);
}
