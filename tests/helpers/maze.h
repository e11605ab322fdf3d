/* Mazes made of cells, and a brute force for them that shares nothing with the library. */
#pragma once

#include "puzzles/puzzle.h"

enum { MAZE_RINGS = 48, MAZE_ROWS = 5, MAZE_COLUMNS = 24 };

typedef struct {
    int positions;
    int direction; /* 1 or -1 */
    int angle;     /* whole degrees */
    int rows, columns;
    bool wall[MAZE_ROWS][MAZE_COLUMNS]; /* as in a map: row 0 is the outer edge */
} MazeRing;

typedef struct {
    enum { MAZE_OUTSIDE, MAZE_CENTER, MAZE_CELL } kind;
    int ring, row, column; /* of a floor cell */
} MazePlace;

typedef struct {
    int ring_count;
    MazeRing rings[MAZE_RINGS]; /* from the centre outwards */
    MazePlace start, goal;
} Maze;

/* States are numbered in ascending order, from 0. */
int maze_state_count(const Maze *maze);
void maze_state(const Maze *maze, int number, Position *state);
int maze_state_number(const Maze *maze, const Position *state);

bool maze_is_solved(const Maze *maze, const Position *state);
/* Solved, but only by a route that crosses seams both inwards and outwards. */
bool maze_needs_detour(const Maze *maze, const Position *state);
int maze_solved_count(const Maze *maze);

/* The keys of a ring that say how it turns, for use inside `{}`. Lasts until the next call. */
const char *maze_ring_keys(const MazeRing *ring);
/* Opens it as a puzzle of maps, with further keys. Start and goal must not be cells. */
ringproof_puzzle *maze_as_maps(const Maze *maze, const char *keys);
