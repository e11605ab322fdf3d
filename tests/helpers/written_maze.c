#include "tests/helpers/written_maze.h"

#include "tests/helpers/testing.h"

#include <stdio.h>

static const char *after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    assert_non_null(found);
    return found + strlen(mark);
}

static int number_after(const char *text, const char *mark) {
    return (int)strtol(after(text, mark), NULL, 10);
}

/* The file goes from the centre outwards, so each ring goes on top of those before. */
static void read_ring(const char *text, int position, WrittenMaze *maze) {
    enum { INDENT = 6 };
    const char *map = after(text, "map: |\n");
    int columns = maze->columns = (int)strcspn(map, "\n") - INDENT;
    size_t line = INDENT + columns + 1;
    int rows = 0;
    while (strspn(map + rows * line, " ") == INDENT)
        rows++;
    assert_true(columns <= WRITTEN_COLUMNS && maze->rows + rows <= WRITTEN_RINGS * WRITTEN_ROWS);
    memmove(maze->cells[rows], maze->cells, maze->rows * sizeof *maze->cells);
    maze->rows += rows;
    int turn = position * columns / number_after(text, "positions: ");
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            maze->cells[row][(column + turn) % columns] = map[row * line + INDENT + column];
}

static void read_needs(const char *text, const WrittenMaze *maze, int *needs) {
    while (*text != '"') {
        text += strspn(text, ", ");
        char *end;
        int count = (int)strtol(text, &end, 10);
        text = count > 0 ? end + strlen("x ") : text;
        size_t size = strcspn(text, ",\"");
        int item = 0;
        while (strlen(maze->names[item]) != size || strncmp(maze->names[item], text, size) != 0)
            assert_true(++item < WRITTEN_LETTERS);
        needs[item] = count > 0 ? count : 1;
        text += size;
    }
}

void written_maze_read(const char *text, WrittenMaze *maze) {
    memset(maze, 0, sizeof *maze);
    const char *state = after(text, "solutions:\n  - ");
    for (const char *ring = text; (ring = strstr(ring + 1, "- positions"));) {
        char *end;
        read_ring(ring, (int)strtol(state + 1, &end, 10), maze);
        state = end;
    }
    const char *line = after(after(text, "\nlegend:"), "\n");
    for (; *line == ' '; line = after(line, "\n")) {
        const char *quoted = after(line, "\"");
        if (line[2] >= 'a') {
            snprintf(maze->names[line[2] - 'a'], sizeof *maze->names, "%.*s",
                     (int)strcspn(quoted, "\""), quoted);
            maze->powers[line[2] - 'a'] = number_after(line, "power: ");
        } else {
            assert_int_equal(line[2], 'A' + maze->gate_count);
            read_needs(quoted, maze, maze->needs[maze->gate_count]);
            maze->challenges[maze->gate_count++] = number_after(line, "challenge: ");
        }
    }
}

typedef struct {
    int row, column, steps;
} Footstep;

static void note_letter(const WrittenMaze *maze, char cell, int steps, Stroll *stroll) {
    if (cell >= 'A' && cell <= 'Z')
        stroll->steps_to_gate[cell - 'A'] = steps;
    if (cell >= 'a' && cell <= 'z') {
        stroll->held[cell - 'a']++;
        stroll->power += maze->powers[cell - 'a'];
    }
}

Stroll written_maze_stroll(const WrittenMaze *maze, const char *shut) {
    static Footstep queue[4 * sizeof maze->cells + WRITTEN_COLUMNS];
    bool seen[WRITTEN_RINGS * WRITTEN_ROWS][WRITTEN_COLUMNS] = {0};
    Stroll stroll = {0};
    int count = 0;
    for (int column = 0; column < maze->columns; column++)
        queue[count++] = (Footstep){0, column, 1};
    for (int next = 0; next < count; next++) {
        Footstep at = queue[next];
        if (at.row == maze->rows && stroll.steps_to_goal == 0)
            stroll.steps_to_goal = at.steps;
        if (at.row < 0 || at.row == maze->rows || seen[at.row][at.column])
            continue;
        seen[at.row][at.column] = true;
        char cell = maze->cells[at.row][at.column];
        note_letter(maze, cell, at.steps, &stroll);
        if (cell == '#' || strchr(shut, cell))
            continue;
        for (int step = -1; step <= 1; step += 2) {
            queue[count++] = (Footstep){at.row + step, at.column, at.steps + 1};
            queue[count++] = (Footstep){at.row, (at.column + step + maze->columns) % maze->columns,
                                        at.steps + 1};
        }
    }
    return stroll;
}
