#include "solver/repair/corridors.h"

#include "puzzles/art/regions.h"
#include "solver/graph.h"

enum { TRIALS = 96, DIRECTIONS = 12 };
/* From its middle to either end: so many cells, or this part of a larger layer. */
enum { LONGEST_WALL = 400 };
#define LONGEST_PART 0.4

/* Floor as a graph. Each strip is a region of its own, and a node: a run of a picture's pixels
 * or of a map's cells. */
typedef struct {
    Regions nodes;
    EdgeBlock edges;
    Reach reach;
} Floor;

/* One layer. */
typedef struct {
    const Map *map; /* or NULL */
    const Layer *layer;
    double thickness;
    int width, height;
    Floor floor; /* without a trial wall; in a map, each cell is a node */
} Ground;

/* NO_NODE for wall, and beyond the layer. Maps wrap round. */
static uint32_t node_at(const Ground *ground, const Floor *floor, Cell cell) {
    return regions_at(&floor->nodes, ground->map ? (int)wrap(cell.x, ground->width) : cell.x,
                      cell.y);
}

static bool add_node(Pool *pool, Floor *floor, int y, Run run) {
    return run.from >= run.to ||
           PUSH(pool, floor->nodes.strips, (Strip){y, run, floor->nodes.count++});
}

/* A trial needs no way, so cells side by side can be one node. */
static bool add_cell(Pool *pool, Floor *floor, int y, Run cell) {
    Strip *strips = floor->nodes.strips.items;
    size_t count = floor->nodes.strips.count;
    if (count == 0 || strips[count - 1].y != y || strips[count - 1].run.to != cell.from)
        return add_node(pool, floor, y, cell);
    strips[count - 1].run.to = cell.to;
    return true;
}

static bool list_nodes(Pool *pool, Ground *ground) {
    bool ok = true;
    for (int y = 0; ground->map && y < ground->height; y++)
        for (int x = 0; ok && x < ground->width; x++)
            ok = map_is_wall(ground->map, y, x) ||
                 add_node(pool, &ground->floor, y, (Run){x, x + 1});
    const Layer *layer = ground->layer;
    if (layer)
        for (Scan scan =
                 scan_annulus(&layer->walls, layer->center, annulus_widened(layer->band, 1));
             ok && scan_next_of(&scan, false);)
            ok = add_node(pool, &ground->floor, scan.y, scan.run);
    return ok;
}

static bool add_both_ways(Pool *pool, Arrows *arrows, uint32_t a, uint32_t b) {
    return PUSH(pool, *arrows, (Arrow){a, b}) && PUSH(pool, *arrows, (Arrow){b, a});
}

static bool link_nodes(Pool *pool, const Ground *ground, Floor *floor) {
    const Strip *strips = floor->nodes.strips.items;
    uint32_t count = floor->nodes.count;
    Arrows arrows = {0};
    bool ok = true;
    for (uint32_t i = 0, first = 0; ok && i < count; i++) {
        first = strips[i].y == strips[first].y ? first : i;
        bool wraps = ground->map && strips[i].run.to == ground->width;
        uint32_t next = wraps ? first : MIN(i + 1, count - 1);
        if (strips[next].y == strips[i].y &&
            strips[next].run.from == (wraps ? 0 : strips[i].run.to))
            ok = add_both_ways(pool, &arrows, i, next);
    }
    for (uint32_t i = 0, above = 0; ok && i < count; i++) {
        Strip strip = strips[i];
        while (strips[above].y < strip.y - 1 ||
               (strips[above].y < strip.y && strips[above].run.to <= strip.run.from))
            above++;
        for (uint32_t j = above; ok && strips[j].y < strip.y && strips[j].run.from < strip.run.to;
             j++)
            ok = add_both_ways(pool, &arrows, i, j);
    }
    uint32_t *block = ok ? NEW(pool, uint32_t, count + 1 + arrows.count) : NULL;
    if (!block)
        return false;
    arrows_index(&arrows, 0, count, block);
    floor->edges = (EdgeBlock){0, block, block + count + 1};
    return reach_init(pool, count, &floor->reach);
}

static Cell door_cell(const Ground *ground, const Doorway *door) {
    return ground->map ? doorway_cell(ground->map, door)
                       : cell_under(polar(ground->layer->center, door->radius, door->angle));
}

static bool joins(const Ground *ground, Floor *floor, const Doorway *from, const Doorway *to) {
    uint32_t first = node_at(ground, floor, door_cell(ground, from)),
             last = node_at(ground, floor, door_cell(ground, to));
    Graph graph = {.node_count = floor->nodes.count, .fixed = &floor->edges};
    return first != NO_NODE && last != NO_NODE && reach_search(&floor->reach, &graph, first, last);
}

/* The cells of a way back from `to`, once `joins` has found it. It goes from one strip to the next
 * in the middle of what they share, and so keeps off the walls. */
static bool list_way(Pool *pool, const Ground *ground, const Doorway *from, const Doorway *to,
                     Cells *way) {
    const Reach *reach = &ground->floor.reach;
    const Strip *strips = ground->floor.nodes.strips.items;
    Cell cell = door_cell(ground, to);
    bool ok = true;
    for (uint32_t at = reach_place(reach, node_at(ground, &ground->floor, cell)); ok;
         at = reach->came_from[at]) {
        Strip strip = strips[reach->nodes[at]];
        Run next = strips[reach->nodes[reach->came_from[at]]].run;
        int leaving = ground->map ? strip.run.from
                      : at == 0   ? door_cell(ground, from).x
                                : (MAX(strip.run.from, next.from) + MIN(strip.run.to, next.to)) / 2;
        cell = (Cell){ground->map ? leaving : cell.x, strip.y};
        for (; ok && cell.x != leaving; cell.x += COMPARE(leaving, cell.x))
            ok = PUSH(pool, *way, cell);
        if (at == 0)
            break;
        ok = ok && PUSH(pool, *way, cell);
    }
    return ok;
}

typedef struct {
    Point from, to; /* the middles of its first and last cell of floor */
} Chord;

static bool is_floor(const Ground *ground, Cell cell) {
    const Layer *layer = ground->layer;
    if (!layer)
        return node_at(ground, &ground->floor, cell) != NO_NODE;
    double radius = distance(layer->center, cell_center(cell));
    return radius >= layer->band.inner - 1 && radius < layer->band.outer + 1 &&
           mask_holds(&layer->walls, cell.x, cell.y) && !mask_get(&layer->walls, cell.x, cell.y);
}

static Point last_floor(const Ground *ground, Point from, Point step) {
    for (int left = (int)MAX(LONGEST_WALL, LONGEST_PART * ground->width);
         left > 0 && is_floor(ground, cell_under(point_plus(from, step))); left--)
        from = point_plus(from, step);
    return from;
}

static Chord chord_through(const Ground *ground, Cell cell, double angle) {
    Point step = polar(ORIGIN, 1, angle);
    if (ground->map)
        step = (Point){round(step.x), round(step.y)};
    return (Chord){last_floor(ground, cell_center(cell), (Point){-step.x, -step.y}),
                   last_floor(ground, cell_center(cell), step)};
}

/* By row: the cells under a wall along the chord. In a map they may lie past either end. */
static Run *cells_under(Pool *pool, const Ground *ground, Chord chord) {
    Run *rows = NEW(pool, Run, ground->height);
    int steps = (int)ceil(distance(chord.from, chord.to));
    int reach = (int)ground->thickness;
    for (int i = 0; rows && i <= steps; i++) {
        double along = steps == 0 ? 0 : (double)i / steps;
        Cell middle = cell_under((Point){chord.from.x + (chord.to.x - chord.from.x) * along,
                                         chord.from.y + (chord.to.y - chord.from.y) * along});
        for (int dy = MAX(-reach, -middle.y); dy <= reach && middle.y + dy < ground->height; dy++) {
            int half = (int)sqrt(ground->thickness * ground->thickness - dy * dy);
            Run run = {middle.x - half, middle.x + half + 1}, *row = &rows[middle.y + dy];
            *row =
                row->from == row->to ? run : (Run){MIN(row->from, run.from), MAX(row->to, run.to)};
        }
    }
    return rows;
}

/* The floor that a wall leaves. `*is_bare` is cleared if it covers a key or a gate, which only the
 * designer may wall up. */
static bool floor_beside(Pool *pool, const Ground *ground, Chord chord, Floor *rest,
                         bool *is_bare) {
    const Run *rows = cells_under(pool, ground, chord);
    bool ok = rows != NULL;
    for (uint32_t i = 0; ok && i < ground->floor.nodes.count; i++) {
        Strip strip = ground->floor.nodes.strips.items[i];
        Run run = strip.run, wall = rows[strip.y];
        if (!ground->map)
            ok = add_node(pool, rest, strip.y, (Run){run.from, MIN(run.to, wall.from)}) &&
                 add_node(pool, rest, strip.y, (Run){MAX(run.from, wall.to), run.to});
        else if ((int)wrap(run.from - wall.from, ground->width) >= wall.to - wall.from)
            ok = add_cell(pool, rest, strip.y, run);
        else
            *is_bare &= map_cell(ground->map, strip.y, run.from) == '.';
    }
    return ok && link_nodes(pool, ground, rest);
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

static bool spares_kept(const Finder *finder, const Ground *ground, Floor *floor, int layer) {
    for (const DoorNumbers *route = finder->kept; route < finder->kept + finder->kept_count;
         route++)
        for (size_t at = 0; at + 1 < route->count; at++)
            if (is_leg(finder, route, at, layer) &&
                !joins(ground, floor, &finder->doors[route->items[at]],
                       &finder->doors[route->items[at + 1]]))
                return false;
    return true;
}

static Point wall_end(const Ground *ground, Point end) {
    if (ground->map)
        return (Point){floor(end.x), floor(end.y)};
    return point_minus(end, ground->layer->center);
}

static Chord shortest_chord(const Ground *ground, Cell cell) {
    int directions = ground->map ? 2 : DIRECTIONS;
    Chord shortest = chord_through(ground, cell, 0);
    for (int i = 1; i < directions; i++) {
        Chord chord = chord_through(ground, cell, 0.5 * i / directions);
        if (distance(chord.from, chord.to) < distance(shortest.from, shortest.to))
            shortest = chord;
    }
    return shortest;
}

static bool try_cell(const Pool *pool, Finder *finder, const Ground *ground, Cell cell,
                     const Doorway *from, const Doorway *to) {
    Chord chord = shortest_chord(ground, cell);
    double length = distance(chord.from, chord.to);
    if (length >= finder->length)
        return true;
    SCOPED Pool scratch = pool_scratch(pool);
    Floor rest = {0};
    bool is_bare = true;
    if (!floor_beside(&scratch, ground, chord, &rest, &is_bare))
        return false;
    if (is_bare && !joins(ground, &rest, from, to) &&
        spares_kept(finder, ground, &rest, from->layer)) {
        finder->length = length;
        *finder->wall = (Wall){.kind = WALL_ACROSS_CORRIDOR,
                               .door = {.ring = from->ring, .layer = from->layer},
                               .from = wall_end(ground, chord.from),
                               .to = wall_end(ground, chord.to)};
    }
    return true;
}

static bool try_leg(Pool *pool, Finder *finder, const Doorway *from, const Doorway *to) {
    Ground ground = {0};
    if (!puzzle_is_exact(finder->puzzle)) {
        ground.layer = &finder->layers->list.items[from->layer];
        ground.width = ground.layer->walls.width;
        ground.height = ground.layer->walls.height;
        ground.thickness = corridor_wall_thickness(finder->puzzle, from->ring) / 2 +
                           clearance_radius(finder->puzzle->clearance);
    } else {
        ground.map = &finder->puzzle->rings[from->ring].map;
        ground.width = ground.map->columns;
        ground.height = ground.map->rows;
    }
    Cells way = {0};
    bool ok = list_nodes(pool, &ground) && link_nodes(pool, &ground, &ground.floor) &&
              (!joins(&ground, &ground.floor, from, to) || list_way(pool, &ground, from, to, &way));
    for (size_t at = 0; ok && at < way.count; at += ground.map ? 1 : way.count / TRIALS + 1)
        ok = try_cell(pool, finder, &ground, way.items[at], from, to);
    return ok;
}

/* No wall can part such doors and spare them too. */
static bool is_kept_leg(const Finder *finder, const uint32_t *doors) {
    for (const DoorNumbers *route = finder->kept; route < finder->kept + finder->kept_count;
         route++)
        for (size_t at = 0; at + 1 < route->count; at++)
            if (route->items[at] == doors[0] && route->items[at + 1] == doors[1])
                return true;
    return false;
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
             is_kept_leg(&finder, &unwanted->items[at]) ||
             try_leg(&scratch, &finder, from, &finder.doors[unwanted->items[at + 1]]);
    }
    *found = finder.length < INFINITY;
    return ok;
}
