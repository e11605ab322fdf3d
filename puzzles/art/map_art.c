#include "puzzles/art/map_art.h"

#include "puzzles/art/gates.h"

/* Walls are drawn this much fatter, so that two which meet at a corner still do once turned: each
 * can lose 0.71 px, and their overlap must stay a pixel thick along its diagonal. */
#define FATTENING 1.25
/* Less the fattening on both sides, this leaves the 2.9 px that always survive drawing and turning.
 */
#define LEAST_WAY 6.0
#define LEAST_HUB 12.0

enum { LARGEST_SIDE = 8192, DEFAULT_BYTES = 256 << 20, OUTSIDE_WIDTH = 8 };

typedef struct {
    double hub, row_height;
} MapScale;

/* Whether an opening begins at the left of this column, or (if not `opens`) ends there. A gate is
 * both an opening and a wall. */
static bool is_jamb(const Map *map, int row, int column, bool opens) {
    char left = map_cell(map, row, (column + map->columns - 1) % map->columns);
    char right = map_cell(map, row, column);
    char open = (char)(opens ? right : left);
    char shut = (char)(opens ? left : right);
    return open != shut && open != '#' && (shut == '#' || cell_is_gate(shut));
}

/* Jambs that lie a whole number of steps apart meet others alike, so of those only the first column
 * is listed. Returns how many there are. */
static int list_jambs(const Map *map, int row, bool opens, int64_t steps, uint16_t *columns) {
    int period = map->columns / (int)gcd(map->columns, steps), count = 0;
    for (int first = 0; first < period; first++) {
        int column = first;
        while (column < map->columns && !is_jamb(map, row, column, opens))
            column += period;
        if (column < map->columns)
            columns[count++] = (uint16_t)column;
    }
    return count;
}

/* The least by which a door of one ring ever overlaps a door of the next, in turns. */
static double least_overlap(const Ring *inner, const Ring *outer, const Position *positions) {
    bool is_free = inner->is_free || outer->is_free;
    if (is_free && !positions)
        return 0.5 / MAX(inner->map.columns, outer->map.columns);
    int64_t steps = is_free ? 1 : lcm(inner->positions, outer->positions);
    double step = 1.0 / (double)steps;
    double rest =
        ring_turn(outer, is_free ? positions[1] : 0) - ring_turn(inner, is_free ? positions[0] : 0);
    double least = 1;
    for (int opens = 0; opens <= 1; opens++) {
        uint16_t of_inner[MAX_MAP_COLUMNS], of_outer[MAX_MAP_COLUMNS];
        int inners = list_jambs(&inner->map, 0, opens, steps, of_inner);
        int outers = list_jambs(&outer->map, outer->map.rows - 1, !opens, steps, of_outer);
        for (int a = 0; a < inners; a++)
            for (int b = 0; b < outers; b++) {
                double apart = (double)of_outer[b] / outer->map.columns + rest -
                               (double)of_inner[a] / inner->map.columns;
                double overlap = (opens ? apart : -apart) - ANGLE_TOLERANCE;
                least = MIN(least, overlap - floor(overlap / step) * step + ANGLE_TOLERANCE);
            }
    }
    return least;
}

/* The radius of the centre at which every cell, and every overlap of doors, is wide enough. */
static double least_hub(const Puzzle *puzzle, const Position *state, double row_height) {
    double hub = LEAST_HUB;
    int rows = 0;
    for (int i = 0; i < puzzle->ring_count; rows += puzzle->rings[i++].map.rows) {
        const Ring *ring = &puzzle->rings[i];
        double narrowest =
            MIN(1.0 / ring->map.columns,
                i == 0 ? 1 : least_overlap(ring - 1, ring, state ? &state[i - 1] : NULL));
        hub = MAX(hub, LEAST_WAY / (narrowest * FULL_TURN) - rows * row_height);
    }
    return hub;
}

static bool fits(const Puzzle *puzzle, MapScale scale, size_t most_bytes) {
    double radius = scale.hub;
    double bytes = 0;
    for (int i = 0; i < puzzle->ring_count; i++) {
        radius += puzzle->rings[i].map.rows * scale.row_height;
        bytes += (radius + LAYER_MARGIN) * (radius + LAYER_MARGIN) / 2;
    }
    return 2 * radius <= LARGEST_SIDE && bytes <= (double)(most_bytes ? most_bytes : DEFAULT_BYTES);
}

static bool choose_scale(Error *error, const Puzzle *puzzle, MapArtSize size, MapScale *scale) {
    int rows = 0;
    for (int i = 0; i < puzzle->ring_count; i++)
        rows += puzzle->rings[i].map.rows;
    *scale = (MapScale){LEAST_HUB, LEAST_WAY};
    if (!fits(puzzle, *scale, size.most_bytes))
        return FAIL(error, RINGPROOF_WRONG_ENGINE, puzzle->rings[0].source,
                    "the maps have too many rows (%d) to draw; only the graph engine can check "
                    "this puzzle",
                    rows);

    double radius = size.least_side / 2.0;
    double hub = MAX(least_hub(puzzle, size.state, LEAST_WAY), radius / 5);
    *scale = (MapScale){hub, MAX(LEAST_WAY, (radius - hub) / rows)};
    return fits(puzzle, *scale, size.most_bytes) ||
           FAIL(error, RINGPROOF_WRONG_ENGINE, puzzle->rings[0].source,
                "the maps are too fine to draw: their narrowest way needs a picture %.0f px "
                "across; only the graph engine can check this puzzle",
                2 * (hub + rows * LEAST_WAY));
}

/* The cells within FATTENING of a pixel's centre. */
typedef struct {
    const char *rows[2];
    double spread; /* to either side, in turns */
} Surroundings;

static Surroundings surroundings_at(const Map *map, Annulus band, double radius) {
    double row_height = (band.outer - band.inner) / map->rows;
    int top = (int)MAX((band.outer - radius - FATTENING) / row_height, 0);
    int bottom = (int)MIN((band.outer - radius + FATTENING) / row_height, map->rows - 1);
    return (Surroundings){{map->cells + (size_t)MIN(top, bottom) * map->columns,
                           map->cells + (size_t)bottom * map->columns},
                          FATTENING / (radius * FULL_TURN)};
}

static bool is_near(const Surroundings *near, int columns, char cell, double angle) {
    int left = (int)((angle - near->spread + 1) * columns),
        right = (int)((angle + near->spread) * columns);
    left -= left < columns ? 0 : columns;
    right -= right < columns ? 0 : columns;
    return (near->rows[0][left] == cell) | (near->rows[0][right] == cell) |
           (near->rows[1][left] == cell) | (near->rows[1][right] == cell);
}

/* The centre lies on a corner of the grid, so each pixel of one quarter has three mirror images. */
static void draw_cells(const Map *map, char cell, Layer *layer) {
    Annulus drawn = annulus_widened(layer->band, FATTENING);
    int middle = (int)layer->center.x, far = 2 * middle - 1;
    for (Scan scan = scan_annulus(&layer->walls, layer->center, drawn);
         scan_next(&scan) && scan.y < middle;)
        for (int x = MAX(scan.run.from, middle), y = scan.y; x < scan.run.to; x++) {
            Point point = cell_center((Cell){x, y});
            Surroundings near = surroundings_at(map, layer->band, distance(layer->center, point));
            double angle = angle_of(layer->center, point);
            const double angles[] = {angle, 0.5 - angle, 1 - (0.5 - angle), 1 - angle};
            const Cell images[] = {{x, y}, {x, far - y}, {far - x, far - y}, {far - x, y}};
            for (int i = 0; i < 4; i++)
                mask_row(&layer->walls, images[i].y)[(unsigned)images[i].x / 64] |=
                    (uint64_t)is_near(&near, map->columns, cell, angles[i])
                    << (unsigned)images[i].x % 64;
        }
}

static bool add_layers(Pool *pool, const Puzzle *puzzle, MapScale scale, Layers *layers) {
    Layer layer;
    Annulus band = {0, scale.hub};
    for (int ring = BOARD; ring < puzzle->ring_count; ring++) {
        if (ring != BOARD)
            band =
                (Annulus){band.outer, band.outer + puzzle->rings[ring].map.rows * scale.row_height};
        if (!layer_new(pool, ring, ORIGIN, band, FATTENING, &layer) ||
            !PUSH(pool, layers->list, layer))
            return false;
    }
    int half = (int)ceil(band.outer + MAX(OUTSIDE_WIDTH, scale.row_height));
    layers->width = layers->height = 2 * half;
    return layer_new_outermost(pool, 2 * half, 2 * half, (Point){half, half}, band.outer, &layer) &&
           PUSH(pool, layers->list, layer);
}

/* The outside is all one piece of floor, so a point above the maze can stand for it. */
static bool place_spot(Pool *pool, const Layers *layers, Place place, Spot *spot) {
    spot->layer = place.kind == PLACE_OUTSIDE ? (int)layers->list.count - 1 : 0;
    spot->is_whole_border = place.kind == PLACE_OUTSIDE;
    const Layer *layer = &layers->list.items[spot->layer];
    double radius = spot->layer == 0 ? 0 : (layer->band.inner + layers->height / 2.0) / 2;
    Point point = polar(layer->center, radius, 0);
    return PUSH(pool, spot->cells, (Cell){(int)point.x, (int)point.y});
}

Point map_point(const Map *map, Annulus band, Point cell) {
    double depth = annulus_width(band) * (cell.y + 0.5) / map->rows;
    return polar(ORIGIN, band.outer - depth, (cell.x + 0.5) / map->columns);
}

Cell map_cell_under(const Map *map, Annulus band, double radius, double angle) {
    int row = MIN((int)((band.outer - radius) / annulus_width(band) * map->rows), map->rows - 1);
    return (Cell){(int)((angle - floor(angle)) * map->columns) % map->columns, row};
}

char map_cell_at(const Map *map, Annulus band, double radius, double angle) {
    Cell cell = map_cell_under(map, band, radius, angle);
    return map_cell(map, cell.y, cell.x);
}

static bool place_key(Pool *pool, const Puzzle *puzzle, Key key, Layers *layers) {
    Spot spot = {.layer = key.ring + 1};
    const Layer *layer = &layers->list.items[spot.layer];
    Point offset = map_point(&puzzle->rings[key.ring].map, layer->band, key.at);
    return PUSH(pool, spot.cells, cell_under(point_plus(layer->center, offset))) &&
           PUSH(pool, layers->keys, spot);
}

static bool add_keys_and_gates(Pool *pool, const Puzzle *puzzle, Layers *layers) {
    for (size_t i = 0; i < puzzle->keys.count; i++)
        if (!place_key(pool, puzzle, puzzle->keys.items[i], layers))
            return false;
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        const Gate *gate = &puzzle->gates.items[i];
        GateLayer *added = layers_add_gate(pool, layers, gate->ring + 1);
        if (!added)
            return false;
        draw_cells(&puzzle->rings[gate->ring].map, gate->letter, &added->layer);
        layer_finish(&added->layer);
    }
    return true;
}

bool map_art_draw(Pool *pool, const Puzzle *puzzle, MapArtSize size, int threads, Layers *layers) {
    *layers = (Layers){0};
    MapScale scale;
    if (!choose_scale(pool->error, puzzle, size, &scale) ||
        !add_layers(pool, puzzle, scale, layers))
        return false;

    Layer *board = &layers->list.items[layers->list.count - 1];
    Annulus corners = {layers->height / 2.0, INFINITY};
    for (Scan scan = scan_annulus(&board->walls, board->center, corners);
         size.is_round && scan_next(&scan);)
        mask_set_run(&board->walls, scan.y, scan.run);

#pragma omp parallel for num_threads(threads) schedule(dynamic)
    for (size_t i = 0; i < layers->list.count; i++) {
        Layer *layer = &layers->list.items[i];
        if (layer->ring != BOARD)
            draw_cells(&puzzle->rings[layer->ring].map, '#', layer);
        layer_finish(layer);
    }
    return add_keys_and_gates(pool, puzzle, layers) &&
           place_spot(pool, layers, puzzle->start, &layers->start) &&
           place_spot(pool, layers, puzzle->goal, &layers->goal);
}
