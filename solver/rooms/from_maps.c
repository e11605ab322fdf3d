/* Rooms and doors from text maps. The centre and the outside are layers of a single cell. */
#include "solver/rooms/build.h"
#include "support/groups.h"

static Map map_of_layer(const Puzzle *puzzle, int layer) {
    bool is_ring = layer > 0 && layer <= puzzle->ring_count;
    return is_ring ? puzzle->rings[layer - 1].map : (Map){.rows = 1, .columns = 1, .cells = "."};
}

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    Map map;
    int ring;
    uint32_t *groups; /* of cells, row by row */
    RoomNumbers numbers;
} Reader;

enum { WALL = -2, FLOOR = -1 };

/* WALL, FLOOR, or the number of a gate. */
static int kind_of(const Reader *reader, uint32_t cell) {
    char written = reader->map.cells[cell];
    return written == '#' ? WALL : map_gate(reader->puzzle, reader->ring, written);
}

static uint32_t room_of(Reader *reader, uint32_t cell) {
    return rooms_of_region(&reader->numbers, groups_root(reader->groups, cell));
}

static bool join_alike(Reader *reader, uint32_t a, uint32_t b) {
    if (kind_of(reader, a) == kind_of(reader, b))
        groups_join(reader->groups, a, b);
    return true;
}

static bool note_touching(Reader *reader, uint32_t a, uint32_t b) {
    return kind_of(reader, a) == kind_of(reader, b) ||
           PUSH(reader->pool, reader->numbers.maze->locks.touching,
                (Arrow){room_of(reader, a), room_of(reader, b)});
}

/* Calls `meet` for every two cells that share a side and are not wall. */
static bool each_pair(Reader *reader, bool (*meet)(Reader *, uint32_t, uint32_t)) {
    const Map *map = &reader->map;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++) {
            if (map_is_wall(map, row, column))
                continue;
            uint32_t first = row * map->columns;
            int right = column + 1 == map->columns ? 0 : column + 1;
            if ((!map_is_wall(map, row, right) && !meet(reader, first + column, first + right)) ||
                (row > 0 && !map_is_wall(map, row - 1, column) &&
                 !meet(reader, first + column, first + column - map->columns)))
                return false;
        }
    return true;
}

static bool add_locks(Reader *reader) {
    Locks *locks = &reader->numbers.maze->locks;
    for (size_t i = 0; i < reader->puzzle->keys.count; i++) {
        Key key = reader->puzzle->keys.items[i];
        if (key.ring == reader->ring)
            locks->key_rooms[i] =
                room_of(reader, (int)key.at.y * reader->map.columns + (int)key.at.x);
    }
    if (reader->puzzle->gates.count == 0)
        return true;
    for (uint32_t cell = 0; cell < (uint32_t)(reader->map.rows * reader->map.columns); cell++)
        if (kind_of(reader, cell) > FLOOR && groups_root(reader->groups, cell) == cell &&
            !PUSH(reader->pool, locks->gate_rooms,
                  (GateRoom){room_of(reader, cell), kind_of(reader, cell)}))
            return false;
    return each_pair(reader, note_touching);
}

static bool add_doors(Reader *reader, Seam *seam, int side) {
    SeamSide *of = &seam->sides[side];
    int columns = reader->map.columns;
    uint32_t first = side == INNER_SIDE ? 0 : (reader->map.rows - 1) * columns;
    int64_t cell = seam->full_turn / columns;
    for (int from = 0, to = 0; from < columns; from = to) {
        int kind = kind_of(reader, first + from);
        while (to < columns && kind_of(reader, first + to) == kind)
            to++;
        if (kind == WALL)
            continue;
        Opening door = {0, {from * cell, to * cell}, room_of(reader, first + from)};
        if (!PUSH(reader->pool, of->open, door.arc) || !PUSH(reader->pool, of->doors, door))
            return false;
    }
    seam->circles = 1;
    return PUSH(reader->pool, of->ends, of->open.count);
}

/* The cell halfway through each room, in reading order. */
static bool add_middles(Pool *scratch, Reader *reader) {
    uint32_t columns = reader->map.columns, cells = reader->map.rows * columns;
    int *left = NEW(scratch, int, cells); /* by room's first cell */
    for (uint32_t cell = 0; left && cell < cells; cell++)
        left[groups_root(reader->groups, cell)]++;
    for (uint32_t cell = 0; left && cell < cells; cell++) {
        uint32_t root = groups_root(reader->groups, cell), row = cell / columns;
        if (left[root] > 0 && reader->numbers.rooms[root] != 0 &&
            !rooms_set_middle(reader->pool, reader->numbers.maze, room_of(reader, cell),
                              (Point){cell % columns, row}))
            return false;
        left[root] -= 2;
    }
    return left != NULL;
}

static bool add_layer(Pool *pool, const Puzzle *puzzle, int layer, Maze *maze) {
    Reader reader = {pool, puzzle, map_of_layer(puzzle, layer), .ring = maze->layers[layer].ring};
    size_t cells = (size_t)reader.map.rows * reader.map.columns;
    SCOPED Pool scratch = pool_scratch(pool);
    if ((reader.groups = NEW(&scratch, uint32_t, cells)))
        groups_reset(reader.groups, cells);
    return reader.groups && rooms_begin(&scratch, maze, layer, cells, &reader.numbers) &&
           each_pair(&reader, join_alike) &&
           (layer == 0 || add_doors(&reader, &maze->seams[layer - 1], OUTER_SIDE)) &&
           (layer + 1 == maze->layer_count ||
            add_doors(&reader, &maze->seams[layer], INNER_SIDE)) &&
           add_locks(&reader) && (!puzzle_is_played(puzzle) || add_middles(&scratch, &reader));
}

bool maze_from_maps(Pool *pool, const Puzzle *puzzle, Maze *maze) {
    int outside = puzzle->ring_count + 1;
    if (!maze_begin(pool, puzzle, outside + 1, maze))
        return false;
    for (int layer = 0; layer <= outside; layer++)
        maze_set_layer(maze, puzzle, layer, layer == 0 || layer == outside ? BOARD : layer - 1);
    for (int seam = 0; seam < outside; seam++)
        seam_set_units(&maze->seams[seam], lcm(map_of_layer(puzzle, seam).columns,
                                               map_of_layer(puzzle, seam + 1).columns));
    for (int layer = 0; layer <= outside; layer++)
        if (!add_layer(pool, puzzle, layer, maze))
            return false;

    maze->start_layer = puzzle->start.kind == PLACE_OUTSIDE ? outside : 0;
    maze->goal_layer = puzzle->goal.kind == PLACE_OUTSIDE ? outside : 0;
    maze->start = maze->layers[maze->start_layer].first_room;
    maze->goal = maze->layers[maze->goal_layer].first_room;
    return maze_finish(pool, puzzle, 1, maze);
}
