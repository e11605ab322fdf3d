/* What a sprite has beyond a round band: its tabs, or all of it if it is not round. Its walls turn
 * with the ring, like those within the band. */
#pragma once

#include "puzzles/art/sheet.h"

static inline bool ring_is_shaped(const Sheets *sheets, int ring) {
    return ring != BOARD && sheets->sprites[ring].outline.is_shaped;
}

/* The ring's band and its tabs. */
static inline Annulus ring_extent(const Sheets *sheets, int ring) {
    const Outline *outline = &sheets->sprites[ring].outline;
    return outline->rays ? outline->extent : sheets->bands[ring];
}

static inline bool ring_has_tabs(const Sheets *sheets, int ring) {
    Annulus extent = ring_extent(sheets, ring);
    return extent.inner < sheets->bands[ring].inner || extent.outer > sheets->bands[ring].outer;
}

/* Whether two sprites lie over each other by more than their ragged edges explain. */
bool bodies_overlap(const Sheets *sheets, int ring, int other);

/* Adds the overhang's walls to the ring's layer. */
bool overhang_add_walls(Pool *scratch, const Puzzle *puzzle, const Sheets *sheets, Layer *layer);
/* Gives, as the walls of a new layer, the pixels with which a sprite hides `lower`, a ring or
 * BOARD, if it lies on top. */
bool overhang_cover(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int ring, int lower,
                    Layer *cover);
