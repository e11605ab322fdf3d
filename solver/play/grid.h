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

/* Runs through the numbers of the bits that are set. */
#define EACH_BIT(bit, bits)                                                                        \
    for (Word left_##bit = (bits), (bit);                                                          \
         left_##bit && ((bit) = __builtin_ctzll(left_##bit), true); left_##bit &= left_##bit - 1)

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
    bool keeps_columns;
    uint32_t begins[WORD_BITS + 1]; /* by the word that they take from */
    LIST(Shift) shifts;
    uint32_t *sources; /* by row: the one that this move brings there, or NO_ROW */
} GridMove;

/* Adds to a row's words where a move takes the bits of one word. Gives a bit for each that got any.
 */
static inline Word grid_shift(const GridMove *move, size_t word, Word bits, Word *restrict to) {
    Word used = 0;
    for (uint32_t i = move->begins[word]; i < move->begins[word + 1]; i++) {
        Shift shift = move->shifts.items[i];
        Word part = bits & shift.mask;
        to[shift.to] |= part << shift.rotation | part >> (-shift.rotation & (WORD_BITS - 1));
        used |= (Word)(part != 0) << shift.to;
    }
    return used;
}

/* The columns of a row in which a connection is open. */
typedef struct {
    Word used;
    const Word *words; /* from the first that is used to the last */
} GridDoor;

/* Those of one row and one seam, each by the seam's connection. */
typedef struct {
    const GridDoor *list; /* NULL if the seam is always open */
    /* What any row of a similar offset uses. Unlike `list`, these stay in the cache. */
    const Word *nearby;
} GridDoors;

static inline Word door_word(const GridDoor *door, size_t word) {
    return door->words[word - __builtin_ctzll(door->used)];
}

typedef struct {
    const Puzzle *puzzle;
    int weights[MAX_RINGS]; /* what a step of each ring adds to the column; 0 if it numbers rows */
    int columns, words;
    Intern rows; /* each as a state, in which the columns' rings are at 0 */

    /* All that the player can make, and the opposite of each. Leaps follow: a move of linked rings
     * made many times over, with that number in its `sign`. */
    GridMove *moves, *undoings;
    int move_count, leap_count;

    const Connections *connections;
    int seams;
    GridDoors *doors; /* by row, then by seam */
    GridDoor open;
    const RowBits *all;
} Grid;

/* `exists` is only there to refuse at once what cannot fit. `connections` may be NULL. */
bool grid_build(Pool *pool, const StateSpace *space, StateSet exists,
                const Connections *connections, Grid *grid);

static inline uint32_t grid_row_count(const Grid *grid) {
    return (uint32_t)intern_count(&grid->rows);
}

/* NULL if it is shut in all the words that `used` marks. */
static inline const GridDoor *grid_door(const Grid *grid, uint32_t row, uint32_t connection,
                                        Word used) {
    int seam = grid->connections->list.items[connection].seam;
    const GridDoors *doors =
        seam == NO_SEAM ? NULL : &grid->doors[(size_t)row * grid->seams + seam];
    if (!doors || !doors->list)
        return &grid->open;
    uint32_t door = connection - grid->connections->seams[seam].first;
    return doors->nearby[door] & used && doors->list[door].used & used ? &doors->list[door] : NULL;
}

typedef struct {
    uint32_t row;
    int column;
} GridCell;

/* The row is NO_ROW if the moves do not reach it. */
GridCell grid_locate(const Grid *grid, const Position *state);
void grid_state(const Grid *grid, GridCell cell, Position *state);

/* By row: that one state. NULL if memory runs out. */
const RowBits **grid_bits_at(Pool *pool, const Grid *grid, GridCell cell);
/* By row: the states of a set, or NULL for none. NULL if memory runs out. */
const RowBits **grid_bits_of(Pool *pool, const Grid *grid, const StateSpace *space, StateSet set);
