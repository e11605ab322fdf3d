/* A picture that layers are taken from, sorted into wall and floor. Its masks are as large as its
 * picture, and at the board's scale. */
#pragma once

#include "puzzles/art/layers.h"
#include "puzzles/art/outline.h"
#include "puzzles/art/sources.h"

typedef struct {
    /* What was sorted, at the board's scale: the mask if there is one. It has no pixels for the
     * endless floor of a puzzle without `image`. */
    Picture picture;
    Point center; /* what it turns about */
    Mask walls;
    Mask opaque;     /* sprites only */
    Outline outline; /* likewise */

    /* What could be read the other way; without words if there is none. */
    Mask faint_lines, thin_lines;
    int frames; /* of a GIF */
    bool was_translucent;

    Picture shown; /* what the player sees, unscaled */
    double scale;
} Sheet;

/* Which lines are walls, beyond what the colour rule says. Widths are in pixels. */
typedef struct {
    bool mends_hairlines, takes_faint;
    double thinnest_wall; /* 0 if no line is too thin */
    double usual_wall;
    double narrow_wall; /* less than that where thin lines are walls among thick ones */
    double thin_below;  /* what parts thin lines from thick ones, where the art has both */
} LineRule;

typedef struct {
    Cuts inner, outer;
} RingCuts;

typedef struct {
    Sheet board;
    Sheet *sprites; /* by ring; empty for a ring that is cut from the board */
    Annulus *bands; /* by ring */
    RingCuts *cuts; /* likewise; where two rings meet, the inner one's counts */
    LineRule lines;
    Point circles; /* the centre of the board's art, which `center` may miss */
} Sheets;

/* The file whose pixels are sorted for a ring that has a sprite, or for BOARD. */
static inline Art sorted_art(const Puzzle *puzzle, int ring) {
    return ring_art(puzzle, ring, ring_art(puzzle, ring, true).path != NULL);
}

static inline Cuts *ring_cut(const Sheets *sheets, int ring, int facing) {
    return facing > 0 ? &sheets->cuts[ring].outer : &sheets->cuts[ring].inner;
}

static inline const Sheet *sheet_of_ring(const Sheets *sheets, int ring) {
    bool has_sprite = ring != BOARD && sheets->sprites[ring].picture.pixels;
    return has_sprite ? &sheets->sprites[ring] : &sheets->board;
}

static inline bool has_sprites(const Puzzle *puzzle) {
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        if (puzzle->rings[ring].sprite.path)
            return true;
    return false;
}

/* Each task on a sheet holds some masks of its size, so on very large art fewer run at once. */
static inline int sheets_threads(const Puzzle *puzzle, const Sheets *sheets, int threads) {
    enum { PIXELS_AT_ONCE = 1 << 27 };
    int largest = 1;
    for (int ring = BOARD; ring < puzzle->ring_count; ring++) {
        const Picture *picture = &sheet_of_ring(sheets, ring)->picture;
        largest = MAX(largest, picture->width * picture->height);
    }
    return MIN(threads, MAX(PIXELS_AT_ONCE / largest, 2));
}
