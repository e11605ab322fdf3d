/* Tells whether two generated mazes are the same to a player. */
#pragma once

#include "author/generate/design/design.h"

/* A hash of the walls, which stays the same if any ring is turned, or if all are mirrored. */
uint64_t likeness_of(const Puzzle *puzzle);
