#include "solver/repair/corridors.h"

#include <string.h>

enum { TRIALS = 48, DIRECTIONS = 12, LONGEST_WALL = 400 };

/* One layer's floor, as map cells or as pixels. */
typedef struct {
    const Map *map; /* or NULL */
    const Layer *layer;
    double thickness;
    int width, height;
    uint8_t *cells;
    uint32_t *queue;
} Floor;

/* Above these, a cell holds the step that led to it. */
enum { FREE, BLOCKED, TRIAL_WALL, FIRST_STEP };

static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static bool floor_init(Pool *pool, Floor *ground) {
    size_t size = (size_t)ground->width * ground->height;
    if (!(ground->cells = NEW(pool, uint8_t, size)) || !(ground->queue = NEW(pool, uint32_t, size)))
        return false;
    memset(ground->cells, BLOCKED, size);
    for (size_t at = 0; ground->map && at < size; at++)
        ground->cells[at] = ground->map->cells[at] == '#';
    if (ground->layer)
        for (Scan scan = scan_annulus(&ground->layer->walls, ground->layer->center,
                                      annulus_widened(ground->layer->band, 1));
             scan_next_of(&scan, false);)
            memset(&ground->cells[(size_t)scan.y * ground->width + scan.run.from], FREE,
                   scan.run.to - scan.run.from);
    return true;
}

/* NULL beyond the layer. Maps wrap round. */
static uint8_t *cell_at(const Floor *ground, Cell cell) {
    int x = ground->map ? (int)wrap(cell.x, ground->width) : cell.x;
    bool inside = x >= 0 && x < ground->width && cell.y >= 0 && cell.y < ground->height;
    return inside ? &ground->cells[(size_t)cell.y * ground->width + x] : NULL;
}

static bool is_floor(const Floor *ground, Cell cell) {
    const uint8_t *at = cell_at(ground, cell);
    return at && *at != BLOCKED;
}

static Cell door_cell(const Floor *ground, const Doorway *door) {
    if (ground->map)
        return doorway_cell(ground->map, door);
    return cell_under(polar(ground->layer->center, door->radius, door->angle));
}

/* Floods from one door to another. With `path`, also gives the cells of a shortest way. */
static bool joins(const Floor *ground, const Doorway *from, const Doorway *to, Cell *path,
                  size_t *path_length) {
    uint8_t *first = cell_at(ground, door_cell(ground, from));
    Cell cell = door_cell(ground, to);
    const uint8_t *last = cell_at(ground, cell);
    if (!first || !last || *first != FREE)
        return false;
    size_t count = 1;
    ground->queue[0] = first - ground->cells;
    *first = FIRST_STEP;
    for (size_t next = 0; next < count && *last < FIRST_STEP; next++)
        for (size_t step = 0; step < LENGTH(STEPS); step++) {
            int at = (int)ground->queue[next];
            uint8_t *beside = cell_at(ground, (Cell){at % ground->width + STEPS[step].x,
                                                     at / ground->width + STEPS[step].y});
            if (beside && *beside == FREE) {
                *beside = FIRST_STEP + step;
                ground->queue[count++] = beside - ground->cells;
            }
        }

    bool joined = *last >= FIRST_STEP;
    for (const uint8_t *at = last; joined && path && at != first; at = cell_at(ground, cell)) {
        path[(*path_length)++] = cell;
        cell = (Cell){cell.x - STEPS[*at - FIRST_STEP].x, cell.y - STEPS[*at - FIRST_STEP].y};
    }
    for (size_t i = 0; i < count; i++)
        ground->cells[ground->queue[i]] = FREE;
    return joined;
}

typedef struct {
    Point from, to; /* the middles of its first and last cell of floor */
} Chord;

static Point last_floor(const Floor *ground, Point from, Point step) {
    for (int i = 0; i < LONGEST_WALL &&
                    is_floor(ground, cell_under((Point){from.x + step.x, from.y + step.y}));
         i++)
        from = (Point){from.x + step.x, from.y + step.y};
    return from;
}

static Chord chord_through(const Floor *ground, Cell cell, double angle) {
    Point step = polar(ORIGIN, 1, angle);
    if (ground->map)
        step = (Point){round(step.x), round(step.y)};
    return (Chord){last_floor(ground, cell_center(cell), (Point){-step.x, -step.y}),
                   last_floor(ground, cell_center(cell), step)};
}

static void draw_chord(const Floor *ground, Chord chord, uint8_t before, uint8_t after) {
    int steps = (int)ceil(distance(chord.from, chord.to));
    int reach = (int)ceil(ground->thickness);
    for (int i = 0; i <= steps; i++) {
        double along = steps == 0 ? 0 : (double)i / steps;
        Cell middle = cell_under((Point){chord.from.x + (chord.to.x - chord.from.x) * along,
                                         chord.from.y + (chord.to.y - chord.from.y) * along});
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx++) {
                uint8_t *at = cell_at(ground, (Cell){middle.x + dx, middle.y + dy});
                if (at && *at == before && hypot(dx, dy) <= ground->thickness)
                    *at = after;
            }
    }
}

typedef struct {
    const Puzzle *puzzle;
    const Layers *layers;
    const Doorway *doors;
    const Route *kept;
    size_t kept_count;
    Wall *wall;
    double length; /* of that wall; infinite until one is found */
} Finder;

/* A leg is a route's stretch between two doors of one layer. */
static bool is_leg(const Finder *finder, const Route *route, size_t at, int layer) {
    return finder->doors[route->items[at]].layer == layer &&
           finder->doors[route->items[at + 1]].layer == layer;
}

static bool spares_kept(const Finder *finder, const Floor *ground, int layer) {
    for (const Route *route = finder->kept; route < finder->kept + finder->kept_count; route++)
        for (size_t at = 0; at + 1 < route->count; at++)
            if (is_leg(finder, route, at, layer) &&
                !joins(ground, &finder->doors[route->items[at]],
                       &finder->doors[route->items[at + 1]], NULL, NULL))
                return false;
    return true;
}

static Point wall_end(const Floor *ground, Point end) {
    if (ground->map)
        return (Point){floor(end.x), floor(end.y)};
    return (Point){end.x - ground->layer->center.x, end.y - ground->layer->center.y};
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

/* Walling up a key or a gate is for the designer to do. */
static bool covers_letter(const Floor *ground) {
    for (size_t at = 0; ground->map && at < (size_t)ground->width * ground->height; at++)
        if (ground->cells[at] == TRIAL_WALL && ground->map->cells[at] != '.')
            return true;
    return false;
}

static void try_cell(Finder *finder, const Floor *ground, Cell cell, const Doorway *from,
                     const Doorway *to) {
    Chord chord = shortest_chord(ground, cell);
    double length = distance(chord.from, chord.to);
    if (length >= finder->length)
        return;
    draw_chord(ground, chord, FREE, TRIAL_WALL);
    if (!covers_letter(ground) && !joins(ground, from, to, NULL, NULL) &&
        spares_kept(finder, ground, from->layer)) {
        finder->length = length;
        *finder->wall = (Wall){.kind = WALL_ACROSS_CORRIDOR,
                               .door = {.ring = from->ring, .layer = from->layer},
                               .from = wall_end(ground, chord.from),
                               .to = wall_end(ground, chord.to)};
    }
    draw_chord(ground, chord, TRIAL_WALL, FREE);
}

static bool try_leg(Pool *pool, Finder *finder, const Doorway *from, const Doorway *to) {
    Floor ground = {0};
    if (finder->layers) {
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
    Cell *path =
        floor_init(pool, &ground) ? NEW(pool, Cell, (size_t)ground.width * ground.height) : NULL;
    size_t length = 0;
    if (path && joins(&ground, from, to, path, &length))
        for (size_t at = 0; at < length; at += ground.map ? 1 : length / TRIALS + 1)
            try_cell(finder, &ground, path[at], from, to);
    return path != NULL;
}

bool corridor_wall_find(Pool *pool, const Puzzle *puzzle, const Layers *layers,
                        const Doorways *doorways, const Route *unwanted, const Route *kept,
                        size_t kept_count, Wall *wall, bool *found) {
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
