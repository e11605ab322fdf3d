#include "solver/repair/corridors.h"

enum { TRIALS = 48, DIRECTIONS = 12, LONGEST_WALL = 400 };

/* One layer's floor as a graph, with a node for each map cell or pixel. */
typedef struct {
    const Map *map; /* or NULL */
    const Layer *layer;
    double thickness;
    int width, height;
    uint32_t *node_at; /* by cell: its node + 1, or 0 for wall */
    Cells cells;       /* by node */
    EdgeBlock edges;
    Reach reach;
} Floor;

static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* NO_NODE for wall, and beyond the layer. Maps wrap round. */
static uint32_t node_at(const Floor *ground, Cell cell) {
    int x = ground->map ? (int)wrap(cell.x, ground->width) : cell.x;
    bool inside = x >= 0 && x < ground->width && cell.y >= 0 && cell.y < ground->height;
    return inside ? ground->node_at[(size_t)cell.y * ground->width + x] - 1 : NO_NODE;
}

static bool list_cells(Pool *pool, Floor *ground) {
    bool ok = true;
    for (int y = 0; ground->map && y < ground->height; y++)
        for (int x = 0; ok && x < ground->width; x++)
            ok = map_is_wall(ground->map, y, x) || PUSH(pool, ground->cells, (Cell){x, y});
    const Layer *layer = ground->layer;
    if (layer)
        for (Scan scan =
                 scan_annulus(&layer->walls, layer->center, annulus_widened(layer->band, 1));
             scan_next_of(&scan, false);)
            for (int x = scan.run.from; ok && x < scan.run.to; x++)
                ok = PUSH(pool, ground->cells, (Cell){x, scan.y});
    return ok;
}

static bool floor_init(Pool *pool, Floor *ground) {
    if (!list_cells(pool, ground))
        return false;
    const Cell *cells = ground->cells.items;
    uint32_t count = ground->cells.count;
    uint32_t *begins = NEW(pool, uint32_t, count + 1),
             *targets = NEW(pool, uint32_t, LENGTH(STEPS) * count + 1);
    if (!begins || !targets ||
        !(ground->node_at = NEW(pool, uint32_t, (size_t)ground->width * ground->height)))
        return false;
    for (uint32_t node = 0; node < count; node++)
        ground->node_at[(size_t)cells[node].y * ground->width + cells[node].x] = node + 1;
    for (uint32_t node = 0, edge = 0; node < count; begins[++node] = edge)
        for (const Cell *step = STEPS; step < STEPS + LENGTH(STEPS); step++) {
            targets[edge] =
                node_at(ground, (Cell){cells[node].x + step->x, cells[node].y + step->y});
            edge += targets[edge] != NO_NODE;
        }
    ground->edges = (EdgeBlock){0, begins, targets};
    return reach_init(pool, count, &ground->reach);
}

static uint32_t door_node(const Floor *ground, const Doorway *door) {
    return node_at(
        ground, ground->map ? doorway_cell(ground->map, door)
                            : cell_under(polar(ground->layer->center, door->radius, door->angle)));
}

/* A trial wall closes nodes, and a closed node reads as reached before any search. */
static bool joins(Floor *ground, const Doorway *from, const Doorway *to) {
    uint32_t first = door_node(ground, from), last = door_node(ground, to);
    Graph graph = {.node_count = ground->cells.count, .fixed = &ground->edges};
    reach_forget(&ground->reach);
    return first != NO_NODE && last != NO_NODE && !ground->reach.reached[first] &&
           !ground->reach.reached[last] && reach_search(&ground->reach, &graph, first, last);
}

typedef struct {
    Point from, to; /* the middles of its first and last cell of floor */
} Chord;

static Point last_floor(const Floor *ground, Point from, Point step) {
    for (int i = 0;
         i < LONGEST_WALL && node_at(ground, cell_under(point_plus(from, step))) != NO_NODE; i++)
        from = point_plus(from, step);
    return from;
}

static Chord chord_through(const Floor *ground, Cell cell, double angle) {
    Point step = polar(ORIGIN, 1, angle);
    if (ground->map)
        step = (Point){round(step.x), round(step.y)};
    return (Chord){last_floor(ground, cell_center(cell), (Point){-step.x, -step.y}),
                   last_floor(ground, cell_center(cell), step)};
}

/* Closes the floor under it, or opens that again. False if it covers a key or a gate, which only
 * the designer may wall up. */
static bool draw_chord(Floor *ground, Chord chord, bool closed) {
    bool is_bare = true;
    reach_forget(&ground->reach);
    int steps = (int)ceil(distance(chord.from, chord.to));
    int reach = (int)ceil(ground->thickness);
    for (int i = 0; i <= steps; i++) {
        double along = steps == 0 ? 0 : (double)i / steps;
        Cell middle = cell_under((Point){chord.from.x + (chord.to.x - chord.from.x) * along,
                                         chord.from.y + (chord.to.y - chord.from.y) * along});
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx++) {
                uint32_t node = node_at(ground, (Cell){middle.x + dx, middle.y + dy});
                if (node == NO_NODE || hypot(dx, dy) > ground->thickness)
                    continue;
                reach_close(&ground->reach, node, closed);
                Cell cell = ground->cells.items[node];
                is_bare &= !ground->map || map_cell(ground->map, cell.y, cell.x) == '.';
            }
    }
    return is_bare;
}

typedef struct {
    const Puzzle *puzzle;
    const Layers *layers;
    const Doorway *doors;
    const DoorNumbers *kept;
    size_t kept_count;
    Wall *wall;
    double length; /* of that wall; infinite until one is found */
} Finder;

/* A leg is a route's stretch between two doors of one layer. */
static bool is_leg(const Finder *finder, const DoorNumbers *route, size_t at, int layer) {
    return finder->doors[route->items[at]].layer == layer &&
           finder->doors[route->items[at + 1]].layer == layer;
}

static bool spares_kept(const Finder *finder, Floor *ground, int layer) {
    for (const DoorNumbers *route = finder->kept; route < finder->kept + finder->kept_count;
         route++)
        for (size_t at = 0; at + 1 < route->count; at++)
            if (is_leg(finder, route, at, layer) && !joins(ground, &finder->doors[route->items[at]],
                                                           &finder->doors[route->items[at + 1]]))
                return false;
    return true;
}

static Point wall_end(const Floor *ground, Point end) {
    if (ground->map)
        return (Point){floor(end.x), floor(end.y)};
    return point_minus(end, ground->layer->center);
}

static Chord shortest_chord(const Floor *ground, Cell cell) {
    int directions = ground->map ? 2 : DIRECTIONS;
    Chord shortest = chord_through(ground, cell, 0);
    for (int i = 1; i < directions; i++) {
        Chord chord = chord_through(ground, cell, 0.5 * i / directions);
        if (distance(chord.from, chord.to) < distance(shortest.from, shortest.to))
            shortest = chord;
    }
    return shortest;
}

static void try_cell(Finder *finder, Floor *ground, Cell cell, const Doorway *from,
                     const Doorway *to) {
    Chord chord = shortest_chord(ground, cell);
    double length = distance(chord.from, chord.to);
    if (length >= finder->length)
        return;
    if (draw_chord(ground, chord, true) && !joins(ground, from, to) &&
        spares_kept(finder, ground, from->layer)) {
        finder->length = length;
        *finder->wall = (Wall){.kind = WALL_ACROSS_CORRIDOR,
                               .door = {.ring = from->ring, .layer = from->layer},
                               .from = wall_end(ground, chord.from),
                               .to = wall_end(ground, chord.to)};
    }
    draw_chord(ground, chord, false);
}

static bool try_leg(Pool *pool, Finder *finder, const Doorway *from, const Doorway *to) {
    Floor ground = {0};
    if (!puzzle_is_exact(finder->puzzle)) {
        ground.layer = &finder->layers->list.items[from->layer];
        ground.width = ground.layer->walls.width;
        ground.height = ground.layer->walls.height;
        ground.thickness = corridor_wall_thickness(finder->puzzle) / 2 +
                           clearance_radius(finder->puzzle->clearance);
    } else {
        ground.map = &finder->puzzle->rings[from->ring].map;
        ground.width = ground.map->columns;
        ground.height = ground.map->rows;
    }
    Cells path = {0};
    bool ok = floor_init(pool, &ground);
    if (ok && joins(&ground, from, to))
        for (uint32_t at = reach_place(&ground.reach, door_node(&ground, to)); ok && at != 0;
             at = ground.reach.came_from[at])
            ok = PUSH(pool, path, ground.cells.items[ground.reach.nodes[at]]);
    for (size_t at = 0; ok && at < path.count; at += ground.map ? 1 : path.count / TRIALS + 1)
        try_cell(finder, &ground, path.items[at], from, to);
    return ok;
}

bool corridor_wall_find(Pool *pool, const Puzzle *puzzle, const Layers *layers,
                        const Doorways *doorways, const DoorNumbers *unwanted,
                        const DoorNumbers *kept, size_t kept_count, Wall *wall, bool *found) {
    Finder finder = {puzzle, layers, doorways->list.items, kept, kept_count, wall, INFINITY};
    bool ok = true;
    for (size_t at = 0; ok && at + 1 < unwanted->count; at++) {
        const Doorway *from = &finder.doors[unwanted->items[at]];
        SCOPED Pool scratch = pool_scratch(pool);
        ok = !is_leg(&finder, unwanted, at, from->layer) ||
             try_leg(&scratch, &finder, from, &finder.doors[unwanted->items[at + 1]]);
    }
    *found = finder.length < INFINITY;
    return ok;
}
