/* The part of a fill that picks up keys and opens gates. */
#include "rasterizer/fill/fill.h"

#include <string.h>

static int tiled_layer_of_gate(const Fill *fill, size_t gate) {
    return (int)(fill->canvas->layers->list.count + gate);
}

void fill_turn_gates(Fill *fill, int layer) {
    const Layers *layers = fill->canvas->layers;
    for (size_t gate = 0; gate < layers->gates.count; gate++)
        if (layers->gates.items[gate].host == layer)
            fill_set_view(fill, tiled_layer_of_gate(fill, gate),
                          fill->opened_in[gate] ? OPENED : fill->views[layer].position);
}

static void count_keys(const Fill *fill) {
    const Canvas *canvas = fill->canvas;
    memset(fill->held, 0, intern_count(&canvas->puzzle->names) * sizeof *fill->held);
    for (size_t i = 0; i < canvas->layers->keys.count; i++) {
        const Spot *key = &canvas->layers->keys.items[i];
        fill->held[canvas->puzzle->keys.items[i].name] +=
            fill->views[key->layer].position != UNSET && fill_has_spot(fill, key);
    }
}

/* A tile where the gate stopped the fill has been visited, so it is in the journal. */
static uint32_t queue_tiles_under(Fill *fill, int tiled, uint32_t queued) {
    for (uint32_t entry = 0; entry < fill->stages[fill->stage_count].entries; entry++) {
        uint32_t tile = fill->journal[entry].tile;
        if (!fill->notes[tile].queued && canvas_lies_on(fill->canvas, tile, tiled)) {
            fill->notes[tile].queued = true;
            fill->worklist[queued++] = tile;
        }
    }
    return queued;
}

uint32_t fill_open_gates(Fill *fill) {
    const Canvas *canvas = fill->canvas;
    uint32_t queued = 0;
    count_keys(fill);
    for (size_t gate = 0; gate < canvas->layers->gates.count; gate++) {
        if (fill->opened_in[gate] ||
            !requirement_holds(&canvas->puzzle->gates.items[gate].needs, fill->held))
            continue;
        fill->opened_in[gate] = fill->stage_count;
        fill_set_view(fill, tiled_layer_of_gate(fill, gate), OPENED);
        queued = queue_tiles_under(fill, tiled_layer_of_gate(fill, gate), queued);
    }
    return queued;
}

void fill_shut_gates(Fill *fill) {
    const Layers *layers = fill->canvas->layers;
    for (size_t gate = 0; gate < layers->gates.count; gate++)
        if (fill->opened_in[gate] > fill->stage_count) {
            fill->opened_in[gate] = 0;
            fill_turn_gates(fill, layers->gates.items[gate].host);
        }
}
