/* The states laid out as a grid of bits, on which a move is a shift and a door is a mask.
 *
 * The rings with the most positions number the columns, up to 4,096 of them. Each setting of the
 * other rings that the moves reach is a row, so rings that are tied together cost only the settings
 * that exist. A move takes a whole row to one other row, and shifts its bits the same way in every
 * row. */
#pragma once

#include "puzzles/states/state_set.h"
#include "solver/play/connections.h"

typedef uint64_t Word;

enum { WORD_BITS = 64, MOST_COLUMNS = WORD_BITS * WORD_BITS };

#define NO_ROW INTERN_NONE

/* A bit for each column of a row. */
typedef struct {
    Word used; /* a bit for each word that is not 0 */
    Word words[];
} RowBits;

/* Some bits of one word that all go to one word. */
typedef struct {
    Word mask;
    uint8_t to, rotation; /* to the left */
} Shift;

/* One of the puzzle's moves, in one direction. */
typedef struct {
    int move, sign;
    uint32_t begins[WORD_BITS + 1]; /* by the word that they take from */
    LIST(Shift) shifts;
    uint32_t *sources; /* by row: the one that this move brings there, or NO_ROW */
} GridMove;

typedef struct {
    const Puzzle *puzzle;
    int weights[MAX_RINGS]; /* what a step of each ring adds to the column; 0 if it numbers rows */
    int columns, words;
    Intern rows; /* each as a state, in which the columns' rings are at 0 */

    int move_count;
    GridMove *moves, *undoings; /* all that the player can make, and the opposite of each */

    /* By seam, then by the offset of a row's own state, then by the seam's connection: the columns
     * in which it is open, or NULL for none. */
    const RowBits ****doors;
    const RowBits *all;
} Grid;

/* `exists` is only there to refuse at once what cannot fit. `connections` may be NULL. */
bool grid_build(Pool *pool, const StateSpace *space, StateSet exists,
                const Connections *connections, Grid *grid);

static inline uint32_t grid_row_count(const Grid *grid) {
    return (uint32_t)intern_count(&grid->rows);
}

typedef struct {
    uint32_t row;
    int column;
} GridCell;

/* The row is NO_ROW if the moves do not reach it. */
GridCell grid_locate(const Grid *grid, const Position *state);
void grid_state(const Grid *grid, GridCell cell, Position *state);

/* By row: the states of a set, or NULL for none. NULL if memory runs out. */
const RowBits **grid_bits_of(Pool *pool, const Grid *grid, const StateSpace *space, StateSet set);
