/* Tells where a door, a wall or a key lies in the designer's own files: at a cell of a map, or at a
 * pixel of a picture. A place does not refer to the puzzle, since its path is copied into `pool`.
 */
#pragma once

#include "puzzles/open.h"
#include "puzzles/routes.h"

bool place_of_door(Pool *pool, const ringproof_puzzle *handle, const Doorway *door,
                   ringproof_place *place);
bool change_of_wall(Pool *pool, const ringproof_puzzle *handle, const Wall *wall,
                    ringproof_change *change);
/* "ring 2 row 3 column 14", or "x 310 y 96". NULL if memory runs out. */
const char *key_place_name(Pool *pool, const Puzzle *puzzle, const Key *key);
/* An end of a corridor's wall, from the centre of the layer that it is drawn on. */
Point wall_end_offset(const Puzzle *puzzle, const Layer *layer, Point end);
