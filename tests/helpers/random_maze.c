#include "tests/helpers/random_maze.h"

#include "support/numbers.h"

#define ONE_OF(random, choices) ((choices)[random_below(random, LENGTH(choices))])

static const int COARSE_POSITIONS[] = {1, 2, 3, 4, 4, 6, 8, 12};
static const int COARSE_COLUMNS[] = {4, 6, 8, 12, 12};

static MazeRing blank_ring(Random *random, MazeKind kind) {
    MazeRing ring = {0};
    bool fine = kind == MAZE_FINE;
    ring.positions = fine ? 1 + random_below(random, 9) : ONE_OF(random, COARSE_POSITIONS);
    ring.columns = fine ? 1 + random_below(random, MAZE_COLUMNS) : ONE_OF(random, COARSE_COLUMNS);
    ring.rows = fine ? 1 + random_below(random, 4) : 1 + random_below(random, 3);
    ring.direction = random_chance(random, 0.5) ? 1 : -1;
    if (random_chance(random, 0.4))
        ring.angle = (fine ? 1 : 15) * (random_below(random, 49) - 24);
    if (kind == MAZE_RIMMED || kind == MAZE_LINED)
        ring.rows = random_chance(random, 0.7) ? 3 : 5;
    if (kind == MAZE_LINED)
        ring.columns = 12;
    return ring;
}

/* Never without a wall in each row, so that art drawn from the ring spans its band. */
static void scatter_walls(Random *random, MazeRing *ring, bool rimmed) {
    double density = 0.25 + 0.35 * random_fraction(random);
    for (int row = 0; row < ring->rows; row++) {
        for (int column = 0; column < ring->columns; column++)
            ring->wall[row][column] = random_chance(random, !rimmed   ? density
                                                            : row % 2 ? 0.2
                                                                      : 0.6);
        ring->wall[row][random_below(random, ring->columns)] = true;
    }
}

/* Makes the rim at a seam of the outer ring the same as its inner neighbour's. */
static void line_up(MazeRing *inner, MazeRing *outer) {
    bool *rim = outer->wall[outer->rows - 1];
    for (int column = 0; column < inner->columns; column++)
        rim[column] = inner->wall[0][column] |= outer->wall[outer->rows - 2][column];
}

static void shut_blind_doors(MazeRing *ring) {
    for (int row = 1; row < ring->rows; row += 2)
        for (int column = 0; column < ring->columns; column++)
            if (ring->wall[row][column])
                ring->wall[row - 1][column] = ring->wall[row + 1][column] = true;
}

/* Clears the cell that it picks, which is never in a rim. */
static MazePlace random_cell(Random *random, Maze *maze, bool rimmed) {
    MazePlace cell = {.kind = MAZE_CELL, .ring = random_below(random, maze->ring_count)};
    MazeRing *ring = &maze->rings[cell.ring];
    cell.row =
        rimmed ? 1 + 2 * random_below(random, ring->rows / 2) : random_below(random, ring->rows);
    cell.column = random_below(random, ring->columns);
    ring->wall[cell.row][cell.column] = false;
    return cell;
}

static Maze candidate(Random *random, MazeRecipe recipe) {
    bool rimmed = recipe.kind == MAZE_RIMMED || recipe.kind == MAZE_LINED;
    Maze maze = {.ring_count = 2 + random_below(random, recipe.most_rings - 1),
                 .start.kind = MAZE_OUTSIDE,
                 .goal.kind = MAZE_CENTER};
    for (int index = 0; index < maze.ring_count; index++) {
        MazeRing *ring = &maze.rings[index];
        *ring = blank_ring(random, recipe.kind);
        if (recipe.kind != MAZE_FINE || random_chance(random, 0.95))
            scatter_walls(random, ring, rimmed);
        if (rimmed)
            shut_blind_doors(ring);
        if (recipe.kind == MAZE_LINED && index > 0)
            line_up(ring - 1, ring);
    }
    if (recipe.points) {
        int which = random_below(random, 3);
        if (which != 0)
            maze.start = random_cell(random, &maze, rimmed);
        if (which != 1)
            maze.goal = random_cell(random, &maze, rimmed);
    }
    if (random_chance(random, 0.4)) {
        MazePlace start = maze.start;
        maze.start = maze.goal;
        maze.goal = start;
    }
    return maze;
}

/* Most candidates fail, so a few random states screen them before all are counted. */
static bool looks_promising(Random *random, const Maze *maze, bool detours) {
    enum { PROBES = 8 };
    bool solved = false, unsolved = false;
    for (int probe = 0; probe < PROBES; probe++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(maze, random_below(random, maze_state_count(maze)), state);
        if (!maze_is_solved(maze, state))
            unsolved = true;
        else if (!detours || maze_needs_detour(maze, state))
            solved = true;
    }
    return solved && unsolved;
}

static bool suits(Random *random, const Maze *maze, MazeRecipe recipe) {
    int states = maze_state_count(maze);
    return states <= recipe.most_states && states >= recipe.most_states / 8 &&
           looks_promising(random, maze, recipe.detours) &&
           maze_solved_count(maze) <= states * 3 / 4;
}

Maze random_maze(Random *random, MazeRecipe recipe) {
    Maze maze;
    do
        maze = candidate(random, recipe);
    while (!suits(random, &maze, recipe));
    return maze;
}
