/* What a designer should know of a maze's keys and gates. It is found by searching the maze's
 * graph, without each key or gate in turn. */
#pragma once

#include "verifier/check.h"
#include "verifier/result.h"

/* Warns of each key and gate that one of the first intended solutions can do without. */
bool warn_of_skips(const Check *check, const Maze *maze, Result *result);
/* The words for a stop at a gate, in `pool`; they stay NULL if no shut gate is in the way.
 * `reach` is a search from the start that did not come to the goal. */
bool name_shut_gate(Pool *pool, const Puzzle *puzzle, const Maze *maze, const Graph *graph,
                    const Reach *reach, Stop *stop);
