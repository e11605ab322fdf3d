/* The fill's inner loop, written once over the Bits of whichever bits_*.h was included first.
 *
 * A wrong guess at a branch costs as much as half a visit to a tile, so the usual path has none:
 * it does the work anyway, and lets arithmetic say whether it counts. A flood is one long chain
 * of steps that each wait for the last, so the floods of several tiles are made to overlap. */
#pragma once

#include "rasterizer/fill/fill.h"

typedef enum { LEFT, UP, DOWN } Heading;

/* Moves a tile's pixels, dropping those that leave it. */
BITS_INLINE Bits shift(Bits bits, Heading heading, int by) {
    return heading == LEFT ? bits_left(bits, by)
           : heading == UP ? bits_up(bits, by)
                           : bits_down(bits, by);
}

/* Slides `filled` as far as `floor` lets it, in strides of 1, 2, 4 and 8. */
BITS_INLINE Bits slide(Bits filled, Bits floor, Heading heading) {
    filled = bits_or(filled, bits_and(shift(filled, heading, 1), floor));
    floor = bits_and(floor, shift(floor, heading, 1));
    filled = bits_or(filled, bits_and(shift(filled, heading, 2), floor));
    floor = bits_and(floor, shift(floor, heading, 2));
    filled = bits_or(filled, bits_and(shift(filled, heading, 4), floor));
    floor = bits_and(floor, shift(floor, heading, 4));
    return bits_or(filled, bits_and(shift(filled, heading, 8), floor));
}

/* Rightwards needs no strides: adding a pixel to its run of floor carries to the run's end. */
BITS_INLINE Bits along_rows(Bits filled, Bits floor) {
    return bits_or(slide(filled, floor, LEFT), bits_and(floor, bits_not(bits_add(floor, filled))));
}

/* Follows a way round two corners, which fills most tiles. The others are visited again. */
BITS_INLINE Bits flood(Bits filled, Bits floor) {
    filled = along_rows(filled, floor);
    filled = bits_or(slide(filled, floor, UP), slide(filled, floor, DOWN));
    return along_rows(filled, floor);
}

BITS_INLINE Bits beside(Bits bits) {
    return bits_or(bits_or(bits_left(bits, 1), bits_right(bits, 1)),
                   bits_or(bits_up(bits, 1), bits_down(bits, 1)));
}

/* The pixels of a tile that touch the fill in its neighbours. */
BITS_INLINE Bits offered_to(const Tile *here, ptrdiff_t columns) {
    return bits_or(
        bits_or(bits_left(bits_load(here - 1), 15), bits_right(bits_load(here + 1), 15)),
        bits_or(bits_up(bits_load(here - columns), 15), bits_down(bits_load(here + columns), 15)));
}

/* Copied out of the fill, so that the compiler knows that no store changes it. */
typedef struct {
    const OnTile *on_tiles;
    const View *views;
    Tile *filled;
    TileNotes *notes;
    Entry *journal;
    Tile *earlier;
    uint32_t *worklist;
    ptrdiff_t columns;
    uint32_t last_slot, head, tail;
    uint32_t earlier_entries, entries;

    /* Constants, for each of which the compiler makes a loop without the work that they spare. */
    bool all_set, first_stage;
} Loop;

typedef struct {
    Bits walls, unset;
} Drawing;

BITS_INLINE Drawing overlaid(Drawing drawing, const View *view, Bits bits) {
    Bits unset = bits_load(&view->unset);
    return (Drawing){bits_or(drawing.walls, bits_and(bits, bits_not(unset))),
                     bits_or(drawing.unset, bits_and(bits, unset))};
}

BITS_INLINE bool is_drawn(const View *view, TileSlot tile_slot) {
    return atomic_load_explicit(&view->progress[tile_slot.slot], memory_order_acquire) ==
           TILE_DRAWN;
}

BITS_INLINE Drawing draw(const Fill *fill, const Loop *loop, ptrdiff_t tile) {
    const OnTile *on_tile = &loop->on_tiles[tile];
    const View *first = &loop->views[on_tile->first.tiled];
    const View *second = &loop->views[on_tile->second.tiled];
    if (__builtin_expect((on_tile->more | loop->notes[tile].gates) == 0 &&
                             is_drawn(first, on_tile->first) && is_drawn(second, on_tile->second),
                         1)) {
        Bits under = bits_load(&first->tiles[on_tile->first.slot]);
        Bits over = bits_load(&second->tiles[on_tile->second.slot]);
        if (loop->all_set)
            return (Drawing){bits_or(under, over), bits_none()};
        return overlaid(overlaid((Drawing){bits_none(), bits_none()}, first, under), second, over);
    }
    Tile walls;
    Tile unset;
    canvas_compose(fill->canvas, loop->views, (uint32_t)tile, &walls, &unset);
    if (loop->notes[tile].gates != 0)
        canvas_add_gates(fill->canvas, loop->views, (uint32_t)tile, &walls);
    return (Drawing){bits_load(&walls), loop->all_set ? bits_none() : bits_load(&unset)};
}

/* Past the end of the worklist lies some earlier tile, which does no harm. */
BITS_INLINE void prefetch(const Loop *loop, ptrdiff_t tile) {
    const OnTile *on_tile = &loop->on_tiles[tile];
    __builtin_prefetch(&loop->views[on_tile->first.tiled].tiles[on_tile->first.slot]);
    __builtin_prefetch(&loop->views[on_tile->second.tiled].tiles[on_tile->second.slot]);
}

/* The tile's entry in this stage's part of the journal, which is new on its first visit. */
BITS_INLINE Entry *journal_entry(Loop *loop, ptrdiff_t tile, Bits before) {
    TileNotes *notes = &loop->notes[tile];
    Entry *fresh = &loop->journal[loop->entries];
    if (!loop->first_stage)
        bits_store(&loop->earlier[loop->entries], before);
    fresh->tile = (uint32_t)tile;
    fresh->earlier_entry = notes->entry;
    uint32_t first_visit = notes->entry <= loop->earlier_entries;
    loop->entries += first_visit;
    notes->entry = MAX(notes->entry, first_visit * loop->entries);
    return &loop->journal[notes->entry - 1];
}

BITS_INLINE void offer(Loop *loop, ptrdiff_t tile, uint32_t has_news) {
    uint32_t queued = loop->notes[tile].queued;
    loop->worklist[loop->tail & loop->last_slot] = (uint32_t)tile;
    loop->notes[tile].queued = queued | has_news;
    loop->tail += has_news & ~queued;
}

/* `edge` is in the coordinates of the neighbour, `tile`. */
BITS_INLINE void offer_edge(Loop *loop, ptrdiff_t tile, Bits edge) {
    offer(loop, tile, bits_exceed(edge, bits_load(&loop->filled[tile])));
}

BITS_INLINE Bits spot_pixels(const Fill *fill, const TileNotes *notes, int which) {
    int place = notes->places[which];
    return place ? bits_load(&fill->spots[which].pixels[place - 1]) : bits_none();
}

/* A visit comes in two halves, so that several can begin before any ends. A tile that misses
 * what its neighbour gained meanwhile is queued again by it. */
typedef struct {
    ptrdiff_t tile;
    Drawing drawing;
    Bits offered, before, after;
} Visit;

BITS_INLINE Bits floor_of(Drawing drawing) {
    return bits_not(bits_or(drawing.walls, drawing.unset));
}

/* Floods a tile, and keeps the result to itself. The board's frame is two tiles thick, so a tile
 * that is visited has all four neighbours. */
BITS_INLINE Visit visit_begin(const Fill *fill, const Loop *loop, ptrdiff_t tile) {
    Visit visit = {tile, draw(fill, loop, tile), offered_to(&loop->filled[tile], loop->columns),
                   .before = bits_load(&loop->filled[tile])};
    TileNotes *notes = &loop->notes[tile];
    notes->queued = false;
    if (__builtin_expect(notes->places[START], 0))
        visit.offered = bits_or(visit.offered, spot_pixels(fill, notes, START));
    Bits floor = floor_of(visit.drawing);
    visit.after = flood(bits_or(visit.before, bits_and(visit.offered, floor)), floor);
    return visit;
}

/* Stores it, and queues the tiles that can gain. True if the fill in the tile holds the goal. */
BITS_INLINE bool visit_end(const Fill *fill, Loop *loop, Visit visit) {
    ptrdiff_t tile = visit.tile;
    Bits next = beside(visit.after);
    bits_store(&loop->filled[tile], visit.after);
    Entry *entry = journal_entry(loop, tile, visit.before);
    if (!loop->all_set)
        entry->blocked = bits_exceed(bits_and(bits_or(visit.offered, next), visit.drawing.unset),
                                     visit.drawing.walls);

    Bits gained = bits_and(visit.after, bits_not(visit.before));
    offer(loop, tile, bits_exceed(bits_and(next, floor_of(visit.drawing)), visit.after));
    offer_edge(loop, tile - 1, bits_right(gained, 15));
    offer_edge(loop, tile + 1, bits_left(gained, 15));
    offer_edge(loop, tile - loop->columns, bits_down(gained, 15));
    offer_edge(loop, tile + loop->columns, bits_up(gained, 15));
    const TileNotes *notes = &loop->notes[tile];
    return __builtin_expect(notes->places[GOAL] | notes->places[APPROACH], 0) &&
           bits_exceed(visit.after, bits_not(bits_or(spot_pixels(fill, notes, GOAL),
                                                     spot_pixels(fill, notes, APPROACH))));
}

BITS_INLINE Loop loop_of(const Fill *fill, uint32_t queued, bool all_set, bool first_stage) {
    const Stage *stage = &fill->stages[fill->stage_count];
    return (Loop){.on_tiles = fill->canvas->on_tiles,
                  .views = fill->views,
                  .filled = fill->filled,
                  .notes = fill->notes,
                  .journal = fill->journal,
                  .earlier = fill->earlier,
                  .worklist = fill->worklist,
                  .columns = fill->canvas->columns,
                  .last_slot = fill->last_slot,
                  .tail = queued,
                  .earlier_entries = stage[-1].entries,
                  .entries = stage->entries,
                  .all_set = all_set,
                  .first_stage = first_stage};
}

/* Visits the next few tiles of the worklist, and the last of them again if there are too few. True
 * if that gets to the goal, or to a pixel of `other_fill`, which may be NULL. */
BITS_INLINE bool visit_next(const Fill *fill, Loop *loop, bool as_stack, const Tile *other_fill) {
    uint32_t count = MIN(loop->tail - loop->head, TILES_AT_ONCE);
    Visit visits[TILES_AT_ONCE];
#pragma GCC unroll TILES_AT_ONCE
    for (uint32_t i = 0; i < TILES_AT_ONCE; i++) {
        uint32_t place = MIN(i, count - 1);
        place = as_stack ? loop->tail - 1 - place : loop->head + place;
        if (!as_stack)
            prefetch(loop, loop->worklist[(place + TILES_AT_ONCE) & loop->last_slot]);
        visits[i] = visit_begin(fill, loop, loop->worklist[place & loop->last_slot]);
    }
    if (as_stack)
        loop->tail -= count;
    else
        loop->head += count;
    bool arrived = false;
#pragma GCC unroll TILES_AT_ONCE
    for (int i = 0; i < TILES_AT_ONCE; i++) {
        arrived |= visit_end(fill, loop, visits[i]);
        if (other_fill)
            arrived |=
                bits_exceed(visits[i].after, bits_not(bits_load(&other_fill[visits[i].tile])));
    }
    return arrived;
}

BITS_INLINE void loop_end(Fill *fill, Loop *loop) {
    while (loop->head != loop->tail)
        loop->notes[loop->worklist[loop->head++ & loop->last_slot]].queued = false;
    fill->stages[fill->stage_count].entries = loop->entries;
}

BITS_INLINE bool work_off(Fill *fill, uint32_t queued, bool all_set, bool first_stage) {
    Loop loop = loop_of(fill, queued, all_set, first_stage);
    bool at_goal = false, as_stack = fill->as_stack;
    while (loop.head != loop.tail && (!at_goal || fill->to_the_end))
        at_goal |= visit_next(fill, &loop, as_stack, NULL);
    loop_end(fill, &loop);
    return at_goal;
}

BITS_INLINE bool spread(Fill *fill, uint32_t queued) {
    if (fill->unset_views > 0)
        return work_off(fill, queued, false, false);
    return fill->stage_count == 1 ? work_off(fill, queued, true, true)
                                  : work_off(fill, queued, true, false);
}

/* Goes on with whichever has less on its stack, which is likely the one that is walled in. */
BITS_INLINE bool spread_both(Fill *const *fills) {
    enum { VISITS_A_TURN = 16 };
    uint32_t depths[] = {fills[0]->spots[START].count, fills[1]->spots[START].count};
    bool met = false;
    while (!met && depths[0] > 0 && depths[1] > 0) {
        int side = depths[1] < depths[0];
        Fill *fill = fills[side];
        Loop loop = loop_of(fill, depths[side], true, true);
        for (int i = 0; i < VISITS_A_TURN && !met && loop.tail > 0; i += TILES_AT_ONCE)
            met = visit_next(fill, &loop, true, fills[!side]->filled);
        depths[side] = loop.tail;
        fill->stages[1].entries = loop.entries;
    }
    for (int side = 0; side < 2; side++) {
        Loop loop = loop_of(fills[side], depths[side], true, true);
        loop_end(fills[side], &loop);
    }
    return met;
}
