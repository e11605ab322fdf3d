/* A generated maze, read from its text and walked in its solved state, without the library. */
#pragma once

#include <stdbool.h>

enum { WRITTEN_RINGS = 6, WRITTEN_ROWS = 7, WRITTEN_COLUMNS = 128, WRITTEN_LETTERS = 26 };

typedef struct {
    int rows, columns;
    /* All rings as one grid, turned into place. Row 0 is the rim. */
    char cells[WRITTEN_RINGS * WRITTEN_ROWS][WRITTEN_COLUMNS];
    char names[WRITTEN_LETTERS][32];
    int powers[WRITTEN_LETTERS];
    int gate_count;
    int needs[WRITTEN_LETTERS][WRITTEN_LETTERS]; /* by gate, then item */
    int challenges[WRITTEN_LETTERS];
} WrittenMaze;

typedef struct {
    int steps_to_goal;                  /* 0 if it was not reached, here and below */
    int steps_to_gate[WRITTEN_LETTERS]; /* to come up against it */
    int held[WRITTEN_LETTERS];
    int power;
} Stroll;

void written_maze_read(const char *text, WrittenMaze *maze);
/* Goes wherever it can, through anything but walls and the letters in `shut`. */
Stroll written_maze_stroll(const WrittenMaze *maze, const char *shut);
