#include "puzzles/art/gate_pieces.h"

#include "puzzles/art/gates.h"
#include "puzzles/art/map_art.h"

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
