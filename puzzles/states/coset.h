/* The states that exist if no ring has stops. Moves commute, and one that is made often enough
 * undoes itself, so they generate a subgroup of all turns, and what they reach from `initial` is
 * one of its cosets.
 *
 * The subgroup has a triangular basis: row r leaves the rings before r alone, and turns ring r by
 * its stride, the least that any such combination of moves does. The stride divides the ring's
 * positions, and equals them if the rings before it leave the ring no choice.
 *
 * The basis begins as the whole turns, which change nothing, and takes in each move by Euclid's
 * algorithm. That only subtracts and swaps rows, so they still generate the same subgroup. A turn
 * is in it just if the rows reduce it to nothing, ring by ring: no later row touches an earlier
 * ring, so a remainder there can never be removed. */
#pragma once

#include "puzzles/states/state_set.h"

/* Fills in the `basis` of the puzzle's controls. A free ring has a stride of 1. */
bool coset_find_basis(Pool *pool, Puzzle *puzzle);

static inline const Position *coset_row(const Puzzle *puzzle, int ring) {
    return puzzle->controls.basis + (size_t)ring * puzzle->ring_count;
}

static inline int coset_stride(const Puzzle *puzzle, int ring) {
    return coset_row(puzzle, ring)[ring];
}

bool coset_contains(const Puzzle *puzzle, const Position *state);
/* Refuses at once if the diagram would not fit in the space's pool. */
StateSet set_of_coset(StateSpace *space);
