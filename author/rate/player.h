/* A model of a player, and the work that a maze gives them.
 *
 * The player sets the rings one by one from the start's side, and tries a ring's positions in
 * random order. Where the way then comes to a door towards a ring that is not set yet, they go on
 * to the next ring; when a ring has no position left, they back up. They forget nothing and repeat
 * nothing. Their effort is the mean number of positions that they try until the maze is solved.
 * They try only what the moves and stops allow, and a try that takes several moves counts as many.
 */
#pragma once

#include "puzzles/states/visit.h"
#include "solver/rooms/maze.h"

typedef struct {
    double effort;
    double plain_effort; /* of a maze with the same rings, one solution and no decoys */
    bool solvable;
    bool complete;      /* else the search was cut short, and only `solutions` means anything */
    uint64_t solutions; /* settings at which the player stops */
    Position example[MAX_RINGS]; /* one of them */
    /* By ring: the settings of the rings before it that lead up to it, and to no solution. */
    uint64_t decoys[MAX_RINGS];
} Effort;

typedef struct {
    uint64_t most_tries; /* in the whole tree of settings */
    uint64_t most_solutions;
} EffortLimits;

/* Exactly, by going through every setting that the player could try. */
bool effort_measure(Pool *pool, const Puzzle *puzzle, const Maze *maze, EffortLimits limits,
                    Effort *effort);
/* For trees too large for that: the mean over seeded players, as many as `most_tries` allows.
 * Decoys are then the mean number that one player meets. If `complete` is false not even one player
 * finished, and the effort is a lower bound. */
bool effort_sample(Pool *pool, const Puzzle *puzzle, const Maze *maze, uint64_t most_tries,
                   Effort *effort);

/* From 1 to 5: each level doubles the effort of the one below, from the plain effort at 1. */
double effort_difficulty(const Effort *effort);
/* Only the `plain_effort`. */
bool effort_plain(Pool *pool, const Puzzle *puzzle, const Maze *maze, Effort *effort);
