#include "puzzles/art/gates.h"

#include "puzzles/art/cover.h"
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
