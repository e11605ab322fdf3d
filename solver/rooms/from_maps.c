/* Rooms and doors from text maps. The centre and the outside are layers of a single cell. */
#include "solver/rooms/build.h"
#include "support/groups.h"

static Map map_of_layer(const Puzzle *puzzle, int layer) {
    bool is_ring = layer > 0 && layer <= puzzle->ring_count;
    return is_ring ? puzzle->rings[layer - 1].map : (Map){.rows = 1, .columns = 1, .cells = "."};
}

static uint32_t *group_cells(Pool *scratch, const Map *map) {
    uint32_t *groups = NEW(scratch, uint32_t, (size_t)map->rows * map->columns);
    if (!groups)
        return NULL;
    groups_reset(groups, (size_t)map->rows * map->columns);
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++) {
            if (map_is_wall(map, row, column))
                continue;
            uint32_t first = row * map->columns;
            int right = column + 1 == map->columns ? 0 : column + 1;
            if (!map_is_wall(map, row, right))
                groups_join(groups, first + column, first + right);
            if (row > 0 && !map_is_wall(map, row - 1, column))
                groups_join(groups, first + column, first + column - map->columns);
        }
    return groups;
}

static bool add_doors(Pool *pool, Seam *seam, int side, const Map *map, uint32_t *groups,
                      RoomNumbers *numbers) {
    SeamSide *of = &seam->sides[side];
    int row = side == INNER_SIDE ? 0 : map->rows - 1;
    int64_t cell = seam->full_turn / map->columns;
    for (int from = 0, to = 0; from < map->columns; from = ++to) {
        while (to < map->columns && !map_is_wall(map, row, to))
            to++;
        if (to == from)
            continue;
        Door door = {0,
                     {from * cell, to * cell},
                     rooms_of_region(numbers, groups_root(groups, row * map->columns + from))};
        if (!PUSH(pool, of->open, door.arc) || !PUSH(pool, of->doors, door))
            return false;
    }
    seam->circles = 1;
    return PUSH(pool, of->ends, of->open.count);
}

static bool add_layer(Pool *pool, const Puzzle *puzzle, int layer, Maze *maze) {
    Map map = map_of_layer(puzzle, layer);
    Pool scratch = pool_scratch(pool);
    uint32_t *groups = group_cells(&scratch, &map);
    RoomNumbers numbers;
    bool ok = groups &&
              rooms_begin(&scratch, maze, layer, (size_t)map.rows * map.columns, &numbers) &&
              (layer == 0 ||
               add_doors(pool, &maze->seams[layer - 1], OUTER_SIDE, &map, groups, &numbers)) &&
              (layer + 1 == maze->layer_count ||
               add_doors(pool, &maze->seams[layer], INNER_SIDE, &map, groups, &numbers));
    pool_free(&scratch);
    return ok;
}

bool maze_from_maps(Pool *pool, const Puzzle *puzzle, Maze *maze) {
    int outside = puzzle->ring_count + 1;
    if (!maze_begin(pool, outside + 1, maze))
        return false;
    for (int layer = 0; layer <= outside; layer++)
        maze_set_layer(maze, puzzle, layer, layer == 0 || layer == outside ? BOARD : layer - 1);
    for (int seam = 0; seam < outside; seam++)
        seam_set_units(
            maze, puzzle, seam,
            lcm(map_of_layer(puzzle, seam).columns, map_of_layer(puzzle, seam + 1).columns));
    for (int layer = 0; layer <= outside; layer++)
        if (!add_layer(pool, puzzle, layer, maze))
            return false;

    maze->start_layer = puzzle->start.kind == PLACE_OUTSIDE ? outside : 0;
    maze->goal_layer = puzzle->goal.kind == PLACE_OUTSIDE ? outside : 0;
    maze->start = maze->layers[maze->start_layer].first_room;
    maze->goal = maze->layers[maze->goal_layer].first_room;
    return maze_finish(pool, maze);
}
