/* The steps that maps and pictures share on their way to a maze. A layer's rooms get consecutive
 * numbers, from the centre outwards. */
#pragma once

#include "solver/rooms/maze.h"

bool maze_begin(Pool *pool, const Puzzle *puzzle, int layer_count, Maze *maze);
/* Names the next layer. From the second on, this sets out the offsets of the seam inside it. */
void maze_set_layer(Maze *maze, const Puzzle *puzzle, int layer, int ring);
/* Sets a seam's units: a turn is a whole number of `divisions` and of offsets. */
void seam_set_units(Seam *seam, int64_t divisions);

/* Gives a layer's regions room numbers as doors come to need them. Layers go in order. */
typedef struct {
    Maze *maze;
    MazeLayer *layer;
    uint32_t *rooms; /* by region: its room + 1, or 0 */
} RoomNumbers;

bool rooms_begin(Pool *scratch, Maze *maze, int layer, size_t regions, RoomNumbers *numbers);
uint32_t rooms_add(RoomNumbers *numbers);
uint32_t rooms_of_region(RoomNumbers *numbers, uint32_t region);

bool rooms_set_middle(Pool *pool, Maze *maze, uint32_t room, Point middle);

bool locks_compile(Pool *pool, const Puzzle *puzzle, Maze *maze);
/* Works out the junctions, once all rooms and doors are in. */
bool maze_finish(Pool *pool, const Puzzle *puzzle, int threads, Maze *maze);
