#include "author/generate/progression/floor.h"

/* The other nodes are the cells, ring by ring and row by row. */
enum { OUTSIDE, CENTER, FIRST_CELL };

typedef struct {
    Pool *pool;
    const Design *design;
    int rows, columns; /* of every ring; the rim has fewer rows */
    Graph graph;
    Reach open, barred;
} Surveyor;

static uint32_t node_of(const Surveyor *surveyor, MapCell cell) {
    return FIRST_CELL + (cell.ring * surveyor->rows + cell.row) * surveyor->columns +
           wrap(cell.column, surveyor->columns);
}

static MapCell cell_of(const Surveyor *surveyor, uint32_t node) {
    if (node < FIRST_CELL)
        return (MapCell){.ring = -1};
    int line = (int)(node - FIRST_CELL) / surveyor->columns;
    return (MapCell){line / surveyor->rows, line % surveyor->rows,
                     (int)(node - FIRST_CELL) % surveyor->columns};
}

static bool is_floor(const Surveyor *surveyor, MapCell cell) {
    const Map *map = &surveyor->design->puzzle.rings[cell.ring].map;
    return cell.row < map->rows &&
           !map_is_wall(map, cell.row, (int)wrap(cell.column, map->columns));
}

static int columns_turned(const Surveyor *surveyor, int ring) {
    const Design *design = surveyor->design;
    return design->solution[ring] * surveyor->columns / design->puzzle.rings[ring].positions;
}

static void join(const Surveyor *surveyor, GraphBuilder *builder, MapCell a, MapCell b) {
    if (!is_floor(surveyor, b))
        return;
    graph_add_edge(builder, node_of(surveyor, a), node_of(surveyor, b));
    graph_add_edge(builder, node_of(surveyor, b), node_of(surveyor, a));
}

/* Nothing leads out of the centre: the game ends there. */
static void add_ways(const Surveyor *surveyor, GraphBuilder *builder, MapCell cell) {
    const Puzzle *puzzle = &surveyor->design->puzzle;
    join(surveyor, builder, cell, (MapCell){cell.ring, cell.row, cell.column + 1});
    if (cell.ring + 1 == puzzle->ring_count)
        graph_add_edge(builder, OUTSIDE, node_of(surveyor, cell));
    if (cell.row + 1 < puzzle->rings[cell.ring].map.rows)
        join(surveyor, builder, cell, (MapCell){cell.ring, cell.row + 1, cell.column});
    else if (cell.ring == 0)
        graph_add_edge(builder, node_of(surveyor, cell), CENTER);
    else
        join(surveyor, builder, cell,
             (MapCell){cell.ring - 1, 0,
                       cell.column + columns_turned(surveyor, cell.ring) -
                           columns_turned(surveyor, cell.ring - 1)});
}

static bool build_graph(Surveyor *surveyor) {
    GraphBuilder builder = {.pool = surveyor->pool};
    uint32_t nodes = node_of(surveyor, (MapCell){.ring = surveyor->design->puzzle.ring_count});
    for (uint32_t node = 0; node < nodes; node++) {
        graph_add_node(&builder, 1);
        if (node >= FIRST_CELL && is_floor(surveyor, cell_of(surveyor, node)))
            add_ways(surveyor, &builder, cell_of(surveyor, node));
    }
    return graph_finish(&builder, &surveyor->graph) &&
           reach_init(surveyor->pool, nodes, &surveyor->open) &&
           reach_init(surveyor->pool, nodes, &surveyor->barred);
}

static bool list_spots(Surveyor *surveyor, Floor *floor) {
    const Reach *open = &surveyor->open;
    reach_search(&surveyor->open, &surveyor->graph, OUTSIDE, NO_NODE);
    FloorSpot *spots = NEW(surveyor->pool, FloorSpot, open->count);
    if (!spots)
        return false;
    floor->spots.items = spots;
    floor->spots.count = floor->spots.capacity = open->count;
    for (uint32_t i = 1; i < open->count; i++) {
        MapCell cell = cell_of(surveyor, open->nodes[i]);
        bool in_lane = cell.row % 2 == 1 && cell.column % 2 == 0;
        uint32_t from = open->came_from[i];
        spots[i] = (FloorSpot){cell, from, .kind = in_lane ? SPOT_DEAD_END : NO_SPOT};
        /* A door that faces a wall leads no further. */
        if (cell.row > 0 && cell.row + 1 < surveyor->rows)
            spots[from].kind = MIN(spots[from].kind, SPOT_ASIDE);
    }
    for (uint32_t at = reach_place(open, CENTER); at != 0; at = spots[at].from) {
        spots[at].on_route = true;
        spots[at].kind = MIN(spots[at].kind, SPOT_ON_ROUTE);
    }
    return true;
}

/* A gap has wall on two sides. Doors are left alone, or gates could touch across a seam. */
static bool is_gap(const Surveyor *surveyor, MapCell cell) {
    return cell.row > 0 && cell.row + 1 < surveyor->rows && (cell.row + cell.column) % 2 == 0;
}

static bool try_narrow(Surveyor *surveyor, MapCell cell, Floor *floor) {
    Reach *barred = &surveyor->barred;
    reach_close(barred, node_of(surveyor, cell), true);
    bool bars = !reach_search(barred, &surveyor->graph, OUTSIDE, CENTER);
    for (size_t i = 0; bars && i < floor->spots.count; i++)
        floor->spots.items[i].behind += !barred->reached[surveyor->open.nodes[i]];
    reach_forget(barred);
    reach_close(barred, node_of(surveyor, cell), false);
    return !bars || PUSH(surveyor->pool, floor->narrows, cell);
}

bool floor_survey(Pool *pool, const Design *design, Floor *floor) {
    const Map *map = &design->puzzle.rings[0].map;
    Surveyor surveyor = {
        .pool = pool, .design = design, .rows = map->rows, .columns = map->columns};
    *floor = (Floor){0};
    bool ok = build_graph(&surveyor) && list_spots(&surveyor, floor);
    for (size_t i = 0; ok && i < floor->spots.count; i++) {
        FloorSpot spot = floor->spots.items[i];
        if (spot.on_route && is_gap(&surveyor, spot.cell))
            ok = try_narrow(&surveyor, spot.cell, floor);
    }
    return ok;
}
