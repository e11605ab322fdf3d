/* The fill's inner loop, written once over the Bits of whichever bits_*.h was included first. */
#pragma once

#include "rasterizer/fill/fill.h"

/* Moves a tile's pixels, dropping those that leave it. */
typedef Bits Shift(Bits bits, int by);

/* Slides `filled` as far as `floor` lets it, in strides of 1, 2, 4 and 8. */
BITS_INLINE Bits slide(Bits filled, Bits floor, Shift *shift) {
    filled = bits_or(filled, bits_and(shift(filled, 1), floor));
    floor = bits_and(floor, shift(floor, 1));
    filled = bits_or(filled, bits_and(shift(filled, 2), floor));
    floor = bits_and(floor, shift(floor, 2));
    filled = bits_or(filled, bits_and(shift(filled, 4), floor));
    floor = bits_and(floor, shift(floor, 4));
    return bits_or(filled, bits_and(shift(filled, 8), floor));
}

BITS_INLINE Bits beside(Bits bits) {
    return bits_or(bits_or(bits_left(bits, 1), bits_right(bits, 1)),
                   bits_or(bits_up(bits, 1), bits_down(bits, 1)));
}

BITS_INLINE Bits flood(Bits filled, Bits floor) {
    do {
        filled = bits_or(slide(filled, floor, bits_left), slide(filled, floor, bits_right));
        filled = bits_or(slide(filled, floor, bits_up), slide(filled, floor, bits_down));
    } while (bits_exceed(bits_and(beside(filled), floor), filled));
    return filled;
}

/* The pixels of a tile that the start, or the fill in a neighbouring tile, offers to fill. */
BITS_INLINE Bits offered_to(const Fill *fill, uint32_t tile) {
    const Tile *here = &fill->filled[tile];
    int columns = fill->canvas->columns;
    Bits offered = bits_or(
        bits_or(bits_left(bits_load(here - 1), 15), bits_right(bits_load(here + 1), 15)),
        bits_or(bits_up(bits_load(here - columns), 15), bits_down(bits_load(here + columns), 15)));
    int start = fill->notes[tile].start;
    return start ? bits_or(offered, bits_load(&fill->spots[START].pixels[start - 1])) : offered;
}

typedef struct {
    Bits walls, unset;
} Drawing;

BITS_INLINE Drawing draw(const Fill *fill, uint32_t tile) {
    const Canvas *canvas = fill->canvas;
    Drawing drawing = {bits_none(), bits_none()};
    for (uint32_t i = canvas->overlay_begins[tile]; i < canvas->overlay_begins[tile + 1]; i++) {
        Overlay overlay = canvas->overlays[i];
        const View *view = &fill->views[overlay.plate];
        Tile fresh;
        const Tile *drawn = &fresh;
        if (view->tiles &&
            atomic_load_explicit(&view->progress[overlay.slot], memory_order_acquire) == TILE_DRAWN)
            drawn = &view->tiles[overlay.slot];
        else
            canvas_draw(canvas, view, tile, overlay.slot, &fresh);
        if (view->position == UNSET)
            drawing.unset = bits_or(drawing.unset, bits_load(drawn));
        else
            drawing.walls = bits_or(drawing.walls, bits_load(drawn));
    }
    return drawing;
}

/* The tile's entry in this stage's part of the journal. */
BITS_INLINE uint32_t journal_entry(Fill *fill, uint32_t tile) {
    Stage *stage = &fill->stages[fill->stage_count];
    TileNotes *notes = &fill->notes[tile];
    if (notes->entry <= stage[-1].entries) {
        fill->journal[stage->entries] = (Entry){tile, notes->entry};
        bits_store(&fill->earlier[stage->entries], bits_load(&fill->filled[tile]));
        notes->entry = ++stage->entries;
    }
    return notes->entry - 1;
}

/* Queues a neighbour if `edge`, in its coordinates, has anything new for it. */
BITS_INLINE uint32_t offer(Fill *fill, uint32_t size, uint32_t tile, Bits edge) {
    bool wanted = bits_exceed(edge, bits_load(&fill->filled[tile])) & !fill->queued[tile];
    fill->stack[size] = tile;
    fill->queued[tile] |= wanted;
    return size + wanted;
}

/* The board's frame is two tiles thick, so a tile that is visited has all four neighbours. */
BITS_INLINE bool spread(Fill *fill, uint32_t size) {
    uint32_t columns = fill->canvas->columns;
    bool at_goal = false;
    while (size > 0 && (!at_goal || fill->to_the_end)) {
        uint32_t tile = fill->stack[--size];
        fill->queued[tile] = false;
        uint32_t entry = journal_entry(fill, tile);

        Drawing drawing = draw(fill, tile);
        Bits floor = bits_not(bits_or(drawing.walls, drawing.unset));
        Bits before = bits_load(&fill->filled[tile]);
        Bits offered = offered_to(fill, tile);
        Bits after = flood(bits_or(before, bits_and(offered, floor)), floor);
        bits_store(&fill->filled[tile], after);
        fill->blocked[entry] =
            bits_exceed(bits_and(bits_or(offered, beside(after)), drawing.unset), drawing.walls);

        int goal = fill->notes[tile].goal;
        if (goal)
            at_goal |= bits_exceed(after, bits_not(bits_load(&fill->spots[GOAL].pixels[goal - 1])));

        Bits gained = bits_and(after, bits_not(before));
        size = offer(fill, size, tile - 1, bits_right(gained, 15));
        size = offer(fill, size, tile + 1, bits_left(gained, 15));
        size = offer(fill, size, tile - columns, bits_down(gained, 15));
        size = offer(fill, size, tile + columns, bits_up(gained, 15));
    }
    while (size > 0)
        fill->queued[fill->stack[--size]] = false;
    return at_goal;
}
