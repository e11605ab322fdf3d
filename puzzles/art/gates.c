#include "puzzles/art/gates.h"

#include "puzzles/art/cover.h"
#include "puzzles/art/map_art.h"
#include "puzzles/art/shapes.h"

GateLayer *layers_add_gate(Pool *pool, Layers *layers, int host) {
    GateLayer gate = {layers->list.items[host], host};
    Mask *walls = &gate.layer.walls;
    if (!mask_new(pool, walls->width, walls->height, walls) || !PUSH(pool, layers->gates, gate))
        return NULL;
    return &layers->gates.items[layers->gates.count - 1];
}

/* A gate is part of its ring, so it ends where the band does, unless it stands beyond that. */
static void draw_disc(Layer *layer, Point middle, double radius) {
    Annulus band = annulus_widened(layer->band, 0.75);
    double at = distance(layer->center, middle);
    if (!annuli_meet(band, (Annulus){at, at}))
        band = EVERYWHERE;
    for (Scan scan = scan_annulus(&layer->walls, middle, (Annulus){0, radius}); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            double from_center = distance(layer->center, cell_center((Cell){x, scan.y}));
            if (from_center >= band.inner && from_center < band.outer)
                mask_set(&layer->walls, x, scan.y);
        }
}

static bool covers_floor(const Layer *gate, const Layer *host) {
    for (Scan scan = scan_annulus(&gate->walls, gate->center, EVERYWHERE);
         scan_next_of(&scan, true);)
        if (mask_find(&host->walls, scan.y, scan.run, false) < scan.run.to)
            return true;
    return false;
}

static bool covers_spot(const GateLayer *gate, const Spot *spot) {
    return spot->layer == gate->host && spot->cells.count == 1 &&
           mask_sample(&gate->layer.walls, cell_center(spot->cells.items[0]));
}

static bool place_gate(Pool *pool, const Puzzle *puzzle, const Gate *gate, const Sheets *sheets,
                       int threads, Layers *layers) {
    GateLayer *placed =
        layers_add_gate(pool, layers, cover_layer_at(puzzle, sheets, layers, gate->at));
    if (!placed)
        return false;
    Layer *layer = &placed->layer;
    draw_disc(layer, turned(gate->at, sheets->board.center, 0, layer->center), gate->radius);
    if (!layer_thicken(pool, layer, puzzle->clearance, threads))
        return false;
    layer_finish(layer);
    if (!covers_floor(layer, &layers->list.items[placed->host]))
        return REFUSE(pool->error, gate->source,
                      "%s covers no floor that the walker can stand on; move it onto a corridor",
                      gate->label);
    bool on_start = covers_spot(placed, &layers->start);
    return !(on_start || covers_spot(placed, &layers->goal)) ||
           REFUSE(pool->error, gate->source, "%s covers the %s; move it onto the way %s it",
                  gate->label, on_start ? "start" : "goal", on_start ? "from" : "to");
}

bool gates_place(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                 Layers *layers) {
    for (size_t i = 0; i < puzzle->gates.count; i++)
        if (!place_gate(pool, puzzle, &puzzle->gates.items[i], sheets, threads, layers))
            return false;
    return true;
}

bool gate_floor(Pool *pool, const Layers *layers, const GateLayer *gate, Regions *pieces) {
    const Layer *host = &layers->list.items[gate->host];
    Mask ground = gate->layer.walls;
    if (!mask_copy(pool, &ground))
        return false;
    mask_remove(&ground, &host->walls);
    return regions_find(pool, &ground, host->center, EVERYWHERE, true, pieces);
}

typedef LIST(GatePiece) GatePieces;

/* A map is drawn so that the middle of each cell is clear of all that lies round it. */
static bool add_middles_of_cells(Pool *pool, const Map *map, const Layer *layer,
                                 const Regions *floor, GatePiece *pieces) {
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++) {
            if (map_cell(map, row, column) != pieces->gate->letter)
                continue;
            Cell cell = cell_under(
                point_plus(layer->center, map_point(map, layer->band, (Point){column, row})));
            uint32_t piece = regions_at(floor, cell.x, cell.y);
            if (piece != NO_REGION && pieces[piece].middle.cells.count == 0 &&
                !PUSH(pool, pieces[piece].middle.cells, cell))
                return false;
        }
    return true;
}

static bool add_pieces(Pool *pool, const Puzzle *puzzle, const Gate *gate, const GateLayer *whole,
                       Layers *parted, GatePieces *pieces) {
    const Layer *layer = &whole->layer;
    size_t first = pieces->count;
    Regions floor;
    const Cell *middles = gate_floor(pool, parted, whole, &floor)
                              ? regions_middles(pool, &floor, layer->center, layer->band)
                              : NULL;
    for (uint32_t i = 0; middles && i < floor.count; i++) {
        GatePiece piece = {gate, {.layer = whole->host}};
        GateLayer *added = layers_add_gate(pool, parted, whole->host);
        if (!added || (!puzzle->has_maps && !PUSH(pool, piece.middle.cells, middles[i])) ||
            !PUSH(pool, *pieces, piece))
            return false;
        added->layer.reach = layer->reach;
    }
    for (size_t i = 0; middles && i < floor.strips.count; i++) {
        Strip strip = floor.strips.items[i];
        mask_set_run(&parted->gates.items[first + strip.region].layer.walls, strip.y, strip.run);
    }
    return middles && (!puzzle->has_maps || floor.count == 0 ||
                       add_middles_of_cells(pool, &puzzle->rings[gate->ring].map, layer, &floor,
                                            &pieces->items[first]));
}

const GatePiece *gates_part(Pool *pool, const Puzzle *puzzle, const Layers *layers,
                            Layers *parted) {
    GatePieces pieces = {0};
    *parted = *layers;
    memset(&parted->gates, 0, sizeof parted->gates);
    bool ok = RESERVE(pool, pieces, 1);
    for (size_t i = 0; ok && i < layers->gates.count; i++) {
        const Gate *gate = &puzzle->gates.items[i];
        ok = gate->spends ? add_pieces(pool, puzzle, gate, &layers->gates.items[i], parted, &pieces)
                          : PUSH(pool, parted->gates, layers->gates.items[i]) &&
                                PUSH(pool, pieces, (GatePiece){.gate = gate});
    }
    return ok ? pieces.items : NULL;
}
