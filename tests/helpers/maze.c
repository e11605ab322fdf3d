#include "tests/helpers/maze.h"

#include "support/numbers.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <stdio.h>

int maze_state_count(const Maze *maze) {
    int count = 1;
    for (int ring = 0; ring < maze->ring_count; ring++)
        count *= maze->rings[ring].positions;
    return count;
}

void maze_state(const Maze *maze, int number, Position *state) {
    for (int ring = maze->ring_count - 1; ring >= 0; ring--) {
        state[ring] = (Position)(number % maze->rings[ring].positions);
        number /= maze->rings[ring].positions;
    }
}

int maze_state_number(const Maze *maze, const Position *state) {
    int number = 0;
    for (int ring = 0; ring < maze->ring_count; ring++) {
        assert_true(state[ring] < maze->rings[ring].positions);
        number = number * maze->rings[ring].positions + state[ring];
    }
    return number;
}

/* The brute force: a depth-first walk over cells. */

typedef struct {
    const Maze *maze;
    const Position *state;
    bool may_go_in, may_go_out;
    bool seen_outside, seen_center, seen[MAZE_RINGS][MAZE_ROWS][MAZE_COLUMNS];
} Walk;

static int64_t column_start(const MazeRing *ring, int position, int column, int64_t turn) {
    return turn / ring->columns * column +
           ring->direction * (turn / 360 * ring->angle + turn / ring->positions * position);
}

/* In a unit that makes every angle whole, so that arcs which only touch are told apart exactly. */
static bool arcs_overlap(const Walk *walk, MazePlace a, MazePlace b) {
    const MazeRing *first = &walk->maze->rings[a.ring], *second = &walk->maze->rings[b.ring];
    int64_t turn =
        (int64_t)360 * first->columns * first->positions * second->columns * second->positions;
    int64_t lead = wrap(column_start(second, walk->state[b.ring], b.column, turn) -
                            column_start(first, walk->state[a.ring], a.column, turn),
                        turn);
    return lead < turn / first->columns || turn - lead < turn / second->columns;
}

static bool *seen_at(Walk *walk, MazePlace place) {
    return place.kind == MAZE_OUTSIDE  ? &walk->seen_outside
           : place.kind == MAZE_CENTER ? &walk->seen_center
                                       : &walk->seen[place.ring][place.row][place.column];
}

static void visit(Walk *walk, MazePlace place);

static void cross_seam(Walk *walk, MazePlace from, int ring, bool inwards) {
    if (!(inwards ? walk->may_go_in : walk->may_go_out))
        return;
    if (ring < 0 || ring == walk->maze->ring_count) {
        visit(walk, (MazePlace){.kind = inwards ? MAZE_CENTER : MAZE_OUTSIDE});
        return;
    }
    const MazeRing *next = &walk->maze->rings[ring];
    for (int column = 0; column < next->columns; column++) {
        MazePlace to = {MAZE_CELL, ring, inwards ? 0 : next->rows - 1, column};
        if (from.kind != MAZE_CELL || arcs_overlap(walk, from, to))
            visit(walk, to);
    }
}

static void leave_cell(Walk *walk, MazePlace cell) {
    const MazeRing *ring = &walk->maze->rings[cell.ring];
    for (int step = -1; step <= 1; step += 2) {
        int row = cell.row + step, column = (int)wrap(cell.column + step, ring->columns);
        visit(walk, (MazePlace){MAZE_CELL, cell.ring, cell.row, column});
        if (row >= 0 && row < ring->rows)
            visit(walk, (MazePlace){MAZE_CELL, cell.ring, row, cell.column});
        else
            cross_seam(walk, cell, cell.ring - step, step > 0);
    }
}

static void visit(Walk *walk, MazePlace place) {
    if (*seen_at(walk, place) ||
        (place.kind == MAZE_CELL && walk->maze->rings[place.ring].wall[place.row][place.column]))
        return;
    *seen_at(walk, place) = true;
    if (place.kind == MAZE_OUTSIDE)
        cross_seam(walk, place, walk->maze->ring_count - 1, true);
    else if (place.kind == MAZE_CENTER)
        cross_seam(walk, place, 0, false);
    else
        leave_cell(walk, place);
}

static bool reaches_goal(const Maze *maze, const Position *state, bool may_go_in, bool may_go_out) {
    Walk walk = {.maze = maze, .state = state, .may_go_in = may_go_in, .may_go_out = may_go_out};
    visit(&walk, maze->start);
    return *seen_at(&walk, maze->goal);
}

bool maze_is_solved(const Maze *maze, const Position *state) {
    return reaches_goal(maze, state, true, true);
}

bool maze_needs_detour(const Maze *maze, const Position *state) {
    return maze_is_solved(maze, state) && !reaches_goal(maze, state, true, false) &&
           !reaches_goal(maze, state, false, true);
}

int maze_solved_count(const Maze *maze) {
    int solved = 0;
    for (int number = 0; number < maze_state_count(maze); number++) {
        Position state[MAZE_RINGS] = {0};
        maze_state(maze, number, state);
        solved += maze_is_solved(maze, state);
    }
    return solved;
}

/* As a puzzle file. */

const char *maze_ring_keys(const MazeRing *ring) {
    static char keys[80];
    snprintf(keys, sizeof keys, "positions: %d, angle: %d, direction: %s", ring->positions,
             ring->angle, ring->direction > 0 ? "clockwise" : "counterclockwise");
    return keys;
}

static void write_map(FILE *out, const MazeRing *ring) {
    fprintf(out, "  - {%s, map: \"", maze_ring_keys(ring));
    for (int row = 0; row < ring->rows; row++) {
        for (int column = 0; column < ring->columns; column++)
            fputc(ring->wall[row][column] ? '#' : '.', out);
        fputs("\\n", out);
    }
    fputs("\"}\n", out);
}

ringproof_puzzle *maze_as_maps(const Maze *maze, const char *keys) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    if (maze->start.kind == MAZE_CENTER)
        fputs("start: center\ngoal: outside\n", out);
    fputs("rings:\n", out);
    for (int ring = 0; ring < maze->ring_count; ring++)
        write_map(out, &maze->rings[ring]);
    assert_int_equal(fclose(out), 0);
    ringproof_puzzle *puzzle = puzzle_from("%s%s", text, keys);
    free(text);
    return puzzle;
}
