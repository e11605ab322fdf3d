#include "author/export/geometry.h"

#include "puzzles/art/art.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/shapes.h"

/* Maps are drawn with ways of 6 px or more, and a walker of half that is clear of both limits. */
enum { MAP_SIDE = 900, MAP_MARGIN = 24, MAP_WAY = 6, MAP_CLEARANCE = MAP_WAY / 2 };

const Part *geometry_part(const Geometry *geometry, int ring) {
    const Part *part = geometry->parts.items;
    while (part->ring != ring)
        part++;
    return part;
}

double geometry_units(const Geometry *geometry, double pixels) {
    double steps = 100;
    while (steps < 100 * geometry->pixels_per_unit)
        steps *= 10;
    /* Adding zero turns -0 into 0. */
    return round(pixels / geometry->pixels_per_unit * steps) / steps + 0.0;
}

static bool add_part(Pool *pool, Geometry *geometry, int ring, Annulus band) {
    return PUSH(pool, geometry->parts, (Part){ring, .band = band});
}

static void set_square(Geometry *geometry, double radius) {
    double side = 2 * (ceil(radius) + MAP_MARGIN);
    geometry->size = (Point){side, side};
    geometry->center = (Point){side / 2, side / 2};
}

/* Every cell is still wide enough, but not every overlap of two doors. */
static bool size_fine_maps(Pool *pool, const Puzzle *puzzle, Geometry *geometry) {
    double radius = 2 * MAP_WAY;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        radius = MAX(radius, puzzle->rings[ring].map.columns);
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        Annulus band = {radius, radius + puzzle->rings[ring].map.rows * MAP_WAY};
        if (!add_part(pool, geometry, ring, band))
            return false;
        radius = band.outer;
    }
    set_square(geometry, radius);
    geometry->is_too_fine = true;
    return true;
}

static bool size_maps(Pool *pool, const ringproof_puzzle *handle, int threads, Geometry *geometry) {
    SCOPED Pool scratch = pool_scratch(pool);
    const Layers *layers =
        puzzle_layers(&scratch, handle, (MapArtSize){.least_side = MAP_SIDE}, threads);
    if (!layers)
        return pool->error->kind == RINGPROOF_WRONG_ENGINE &&
               size_fine_maps(pool, &handle->puzzle, geometry);
    set_square(geometry, layers_last(layers)->band.inner);
    for (const Layer *layer = layers->list.items; layer < layers_last(layers); layer++)
        if (layer->ring != BOARD && !add_part(pool, geometry, layer->ring, layer->band))
            return false;
    return true;
}

/* A cell between two walls is barred by one disc, and another by a row of them. Each disc is a gate
 * of its own, so one that spends has to make do with a single disc. */
static bool bar_cell(Pool *pool, const Map *map, Annulus band, Cell cell, bool spends,
                     GateShape *shape) {
    Point middle = map_point(map, band, (Point){cell.x, cell.y});
    double height = annulus_width(band) / map->rows;
    double width = FULL_TURN * distance(ORIGIN, middle) / map->columns;
    bool is_corridor = cell.y > 0 && cell.y + 1 < map->rows &&
                       map_is_wall(map, cell.y - 1, cell.x) && map_is_wall(map, cell.y + 1, cell.x);
    if (is_corridor || spends || width <= height)
        return PUSH(pool, shape->discs, (Disc){middle, (is_corridor ? height : width) / 2});
    int count = (int)ceil(width / height);
    for (int i = 0; i < count; i++) {
        Point at = map_point(map, band, (Point){cell.x - 0.5 + (i + 0.5) / count, cell.y});
        if (!PUSH(pool, shape->discs, (Disc){at, width / count / 2}))
            return false;
    }
    return true;
}

static bool shape_map_gate(Pool *pool, const Map *map, Annulus band, const Gate *gate,
                           GateShape *shape) {
    shape->ring = gate->ring;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++)
            if (map_cell(map, row, column) == gate->letter &&
                !bar_cell(pool, map, band, (Cell){column, row}, gate->spends, shape))
                return false;
    return polygons_of_map(pool, map, gate->letter, band, &shape->walls);
}

static bool lay_out_maps(Pool *pool, const ringproof_puzzle *handle, int threads,
                         Geometry *geometry) {
    const Puzzle *puzzle = &handle->puzzle;
    if (!size_maps(pool, handle, threads, geometry))
        return false;
    Part *parts = geometry->parts.items;
    geometry->clearance = MAP_CLEARANCE;
    geometry->start = (Pin){BOARD, puzzle->start.kind == PLACE_OUTSIDE, ORIGIN};
    geometry->goal = (Pin){BOARD, puzzle->goal.kind == PLACE_OUTSIDE, ORIGIN};
    for (size_t i = 0; i < puzzle->keys.count; i++) {
        Key key = puzzle->keys.items[i];
        geometry->keys[i] = (Pin){
            key.ring, .at = map_point(&puzzle->rings[key.ring].map, parts[key.ring].band, key.at)};
    }
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        const Gate *gate = &puzzle->gates.items[i];
        if (!shape_map_gate(pool, &puzzle->rings[gate->ring].map, parts[gate->ring].band, gate,
                            &geometry->gates[i]))
            return false;
    }
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (!polygons_of_map(pool, &puzzle->rings[ring].map, '#', parts[ring].band,
                             &parts[ring].walls))
            return false;
    return true;
}

static void remove_frame(Layers *layers) {
    Mask *walls = &layers->list.items[layers->list.count - 1].walls;
    for (int y = 0; y < walls->height; y++) {
        bool beside_board = y >= LAYER_MARGIN && y < LAYER_MARGIN + layers->height;
        mask_clear_run(walls, y, (Run){0, beside_board ? LAYER_MARGIN : walls->width});
        mask_clear_run(walls, y, (Run){LAYER_MARGIN + layers->width, walls->width});
    }
}

/* Bands that overlap part in the middle. */
static Annulus own_band(const Layers *layers, size_t index) {
    const Layer *layer = &layers->list.items[index];
    Annulus band = layer->band;
    if (index > 0 && layer[-1].band.outer > band.inner)
        band.inner = (layer[-1].band.outer + band.inner) / 2;
    if (layer < layers_last(layers) && layer[1].band.inner < band.outer)
        band.outer = (layer[1].band.inner + band.outer) / 2;
    return band;
}

static bool sticks_out(const Sheets *sheets, int ring) {
    return ring != BOARD && (ring_is_shaped(sheets, ring) || ring_has_tabs(sheets, ring));
}

static bool add_layer(Pool *pool, const Sheets *sheets, const Layers *layers, size_t index,
                      bool for_drawing, Geometry *geometry) {
    Layer *layer = &layers->list.items[index];
    Part part = {layer->ring, .band = for_drawing ? own_band(layers, index) : layer->band};
    if (for_drawing && !sticks_out(sheets, layer->ring)) {
        mask_keep_annulus(&layer->walls, layer->center, part.band);
        mask_close_corners(&layer->walls);
    }
    geometry->shares_wall |= layer->shares_outer_wall;
    return polygons_of_mask(pool, &layer->walls, layer->center, for_drawing, &part.walls) &&
           PUSH(pool, geometry->parts, part);
}

/* A point beyond all the rings of a puzzle without a board is taken for the outside too. */
static Pin pin_of(const ringproof_puzzle *handle, Place place, const Spot *spot) {
    bool is_outside = place.kind == PLACE_OUTSIDE || spot->cells.count > 1;
    Point at = point_minus(place.point, handle->sheets.board.center);
    return (Pin){handle->layers.list.items[spot->layer].ring, is_outside,
                 place.kind == PLACE_POINT ? at : ORIGIN};
}

static bool lay_out_pictures(Pool *pool, const ringproof_puzzle *handle, bool for_drawing,
                             int threads, Geometry *geometry) {
    const Puzzle *puzzle = &handle->puzzle;
    const Layers *read = &handle->layers;
    geometry->size = (Point){read->width, read->height};
    geometry->center = layers_center(read);
    geometry->has_edge = puzzle->board.path != NULL;
    geometry->clearance = puzzle->clearance;
    geometry->start = pin_of(handle, puzzle->start, &read->start);
    geometry->goal = pin_of(handle, puzzle->goal, &read->goal);
    for (size_t i = 0; i < puzzle->keys.count; i++)
        geometry->keys[i] = pin_of(handle, (Place){PLACE_POINT, .point = puzzle->keys.items[i].at},
                                   &read->keys.items[i]);

    /* The puzzle's own layers are thickened. Those for a walker of no width are not. */
    SCOPED Pool scratch = pool_scratch(pool);
    Puzzle bare = *puzzle;
    bare.clearance = 0;
    Layers layers;
    if (!art_layers(&scratch, &bare, &handle->sheets, threads, &(Readings){0}, &layers))
        return false;
    remove_frame(&layers);
    if (layers.underlays.count > 0)
        geometry->hider = layers.underlays.items->covers.items[0];
    for (size_t i = 0; i < layers.list.count; i++)
        if (!add_layer(pool, &handle->sheets, &layers, i, for_drawing, geometry))
            return false;
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        const Gate *gate = &puzzle->gates.items[i];
        const Layer *layer = &layers.gates.items[i].layer;
        GateShape *shape = &geometry->gates[i];
        shape->ring = layer->ring;
        if (!polygons_of_mask(pool, &layer->walls, layer->center, for_drawing, &shape->walls) ||
            !PUSH(pool, shape->discs,
                  (Disc){point_minus(gate->at, handle->sheets.board.center), gate->radius}))
            return false;
    }
    return true;
}

bool geometry_make(Pool *pool, const ringproof_puzzle *handle, bool for_drawing, int threads,
                   Geometry *geometry) {
    const Puzzle *puzzle = &handle->puzzle;
    *geometry = (Geometry){.pixels_per_unit = puzzle->pixels_per_unit,
                           .keys = NEW(pool, Pin, puzzle->keys.count),
                           .gates = NEW(pool, GateShape, puzzle->gates.count),
                           .hider = -1};
    return geometry->keys && geometry->gates &&
           (puzzle_is_exact(puzzle)
                ? lay_out_maps(pool, handle, threads, geometry)
                : lay_out_pictures(pool, handle, for_drawing, threads, geometry));
}
