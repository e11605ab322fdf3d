/* The part of a fill that picks up keys and opens gates. */
#include "rasterizer/fill/fill.h"

#include <string.h>

typedef struct {
    Run columns, rows;
} Square;

static View *view_of_gate(const Fill *fill, size_t gate) {
    return &fill->views[fill->canvas->layers->list.count + gate];
}

/* The tiles that a gate may cover now. */
static Square square_of(const Canvas *canvas, const View *view) {
    Cell first = view->first_tile;
    int side = view->position == UNSET ? 0 : view->tiled->side;
    return (Square){{MAX(first.x, 0), MIN(first.x + side, canvas->columns)},
                    {MAX(first.y, 0), MIN(first.y + side, canvas->rows)}};
}

static void count_in(Fill *fill, const View *view, int change) {
    Square square = square_of(fill->canvas, view);
    for (int y = square.rows.from; y < square.rows.to; y++)
        for (int x = square.columns.from; x < square.columns.to; x++)
            fill->notes[y * fill->canvas->columns + x].gates += change;
}

static void place_gate(Fill *fill, size_t gate) {
    View *view = view_of_gate(fill, gate);
    int host = fill->canvas->layers->gates.items[gate].host;
    int position = fill->opened_in[gate] ? UNSET : fill->views[host].position;
    if (position == view->position)
        return;
    count_in(fill, view, -1);
    *view = canvas_view(fill->canvas, (int)(view - fill->views), position);
    count_in(fill, view, 1);
}

void fill_turn_gates(Fill *fill, int layer) {
    const Layers *layers = fill->canvas->layers;
    for (size_t gate = 0; gate < layers->gates.count; gate++)
        if (layers->gates.items[gate].host == layer)
            place_gate(fill, gate);
}

static bool has_key(const Fill *fill, size_t index) {
    const Spot *key = &fill->canvas->layers->keys.items[index];
    KeyPlace *place = &fill->key_places[index];
    int position = fill->views[key->layer].position;
    if (position == UNSET)
        return false;
    if (place->position != position + 1)
        *place = (KeyPlace){position + 1,
                            canvas_locate(fill->canvas, key->layer, position, *key->cells.items)};
    return fill_has(fill, place->cell);
}

static void count_keys(const Fill *fill) {
    const Canvas *canvas = fill->canvas;
    memset(fill->held, 0, intern_count(&canvas->puzzle->names) * sizeof *fill->held);
    for (size_t i = 0; i < canvas->layers->keys.count; i++)
        fill->held[canvas->puzzle->keys.items[i].name] += has_key(fill, i);
}

/* A tile where the gate stopped the fill has been visited, so it is in the journal. */
static uint32_t queue_tiles_under(Fill *fill, size_t gate, uint32_t queued) {
    Square square = square_of(fill->canvas, view_of_gate(fill, gate));
    for (int y = square.rows.from; y < square.rows.to; y++)
        for (int x = square.columns.from; x < square.columns.to; x++) {
            uint32_t tile = y * fill->canvas->columns + x;
            if (fill->notes[tile].entry != 0 && !fill->notes[tile].queued) {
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
        queued = queue_tiles_under(fill, gate, queued);
        fill->opened_in[gate] = fill->stage_count;
        place_gate(fill, gate);
    }
    return queued;
}

void fill_shut_gates(Fill *fill) {
    const Layers *layers = fill->canvas->layers;
    for (size_t gate = 0; gate < layers->gates.count; gate++)
        if (fill->opened_in[gate] > fill->stage_count) {
            fill->opened_in[gate] = 0;
            place_gate(fill, gate);
        }
}
