#include "puzzles/art/slices.h"

#include "puzzles/art/cut.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/sprite.h"

typedef struct {
    Pool *pool;
    Puzzle *puzzle;
    const Sheets *sheets;
    Notes *readings;
} Planner;

/* A wall a little off the cut is also put right on it, so that two copies leave no alley. */
static Edge shared_edge(Annulus crack, int facing) {
    double seam = (crack.inner + crack.outer) / 2;
    Annulus shared = annulus_widened(crack, CUT_DEPTH);
    return (Edge){seam, band_end(shared, facing), shared,
                  annulus_widened((Annulus){seam, seam}, SEAM_OVERRUN)};
}

static bool is_sprite(const Planner *planner, int ring) {
    return ring != BOARD && planner->puzzle->rings[ring].sprite.path;
}

/* Whether a wall runs along a cut, which a radius that is a little off would hand to the wrong
 * side. Walls that only cross it cover less of any circle. */
static bool has_rim(const Sheet *board, Annulus crack) {
    for (int step = -2; crack.inner + step < crack.outer + 2; step++)
        if (mask_density(&board->walls, board->center,
                         (Annulus){crack.inner + step, crack.inner + step + 1}) > 0.5)
            return true;
    return false;
}

/* One side of a seam. `crack` runs from the inner band's end to the outer band's start. */
static Edge seam_edge(const Planner *planner, int ring, int neighbor, Annulus crack, bool shared,
                      int facing) {
    double seam = (crack.inner + crack.outer) / 2;
    double end = band_end(crack, -facing);
    if (is_sprite(planner, ring))
        return sprite_edge(planner->puzzle, planner->sheets, ring, seam, facing);
    if (shared)
        return shared_edge(crack, facing);
    if (ring == BOARD && ring_is_shaped(planner->sheets, neighbor))
        return plain_edge(seam);
    bool under_sprite = ring == BOARD && is_sprite(planner, neighbor);
    /* The tip of a wall that crosses the cut is a wall too, and keeps the walker as far off. */
    if (!under_sprite && planner->puzzle->cuts == CUTS_JUDGED &&
        !has_rim(&planner->sheets->board, crack))
        return extended_edge(end, seam, facing);
    return extended_edge(end - facing * (under_sprite ? WIDEST_CRACK : CUT_DEPTH), seam, facing);
}

static bool read_cut(const Planner *planner, int inner, int outer, Annulus crack, bool *shared) {
    Cut cut = {
        crack,
        inner == BOARD   ? BOARD_INSIDE
        : outer == BOARD ? BOARD_OUTSIDE
                         : BOARD_ON_NEITHER_SIDE,
        planner->puzzle->rings[outer == BOARD || is_sprite(planner, outer) ? inner : outer].source};
    return cut_read(planner->pool, planner->puzzle, &planner->sheets->board, cut, planner->readings,
                    shared);
}

static bool is_cut_from_board(const Planner *planner, int ring) {
    return ring != BOARD && !is_sprite(planner, ring);
}

static bool meet(const Planner *planner, Slice *inner, Slice *outer, Annulus crack) {
    bool shared = false;
    if ((is_cut_from_board(planner, inner->ring) || is_cut_from_board(planner, outer->ring)) &&
        !read_cut(planner, inner->ring, outer->ring, between(crack.inner, crack.outer), &shared))
        return false;
    inner->shares_outer_wall =
        shared && !is_sprite(planner, inner->ring) && !is_sprite(planner, outer->ring);
    inner->outer = seam_edge(planner, inner->ring, outer->ring, crack, shared, OUTWARDS);
    outer->inner = seam_edge(planner, outer->ring, inner->ring, crack, shared, INWARDS);
    return true;
}

/* In a narrow gap, the board "just beyond" one sprite is under the next: take its middle. */
static void keep_apart(Slice *slice) {
    if (slice->inner.copied + 1 <= slice->outer.copied)
        return;
    double middle = slice->inner.seam == 0 ? 0.5 : (slice->inner.seam + slice->outer.seam) / 2;
    if (slice->inner.seam > 0)
        slice->inner = extended_edge(middle - 0.5, slice->inner.seam, INWARDS);
    slice->outer = extended_edge(middle + 0.5, slice->outer.seam, OUTWARDS);
}

static bool add_slice(const Planner *planner, Slices *slices, int ring, Annulus band) {
    return PUSH(planner->pool, *slices,
                (Slice){ring, plain_edge(band.inner), plain_edge(band.outer), false});
}

/* Adds a board slice from the end of slice `last` to `outer`. */
static bool add_board(const Planner *planner, Slices *slices, size_t last, double outer) {
    if (slices->count == 0)
        return add_slice(planner, slices, BOARD, (Annulus){0, outer});
    double inner = planner->sheets->bands[slices->items[last].ring].outer;
    return add_slice(planner, slices, BOARD, (Annulus){inner, outer}) &&
           meet(planner, &slices->items[last], &slices->items[slices->count - 1],
                (Annulus){inner, inner});
}

static double widest_crack(const Planner *planner, int inner, int outer) {
    const Ring *rings = planner->puzzle->rings;
    return WIDEST_CRACK +
           (rings[inner].has_radii && rings[outer].has_radii ? 1e-9 : MEASURING_SLACK);
}

/* `last` is the slice that reaches farthest out so far, which with overlapping sprites need not
 * be the one before. */
static bool add_ring(const Planner *planner, Slices *slices, size_t last, int ring) {
    const Annulus *bands = planner->sheets->bands;
    Annulus band = bands[ring];
    if (ring == 0 && band.inner == 0)
        return add_slice(planner, slices, ring, band);

    Annulus crack = {ring == 0 ? 0 : bands[slices->items[last].ring].outer, band.inner};
    double gap = crack.outer - crack.inner;
    if (ring == 0 || gap > widest_crack(planner, slices->items[last].ring, ring)) {
        if (!add_board(planner, slices, last, band.inner))
            return false;
        last = slices->count - 1;
        crack.inner = crack.outer;
    }
    return add_slice(planner, slices, ring, band) &&
           (gap <= -LEAST_OVERLAP ||
            meet(planner, &slices->items[last], &slices->items[slices->count - 1], crack));
}

bool slices_plan(Pool *pool, Puzzle *puzzle, const Sheets *sheets, Notes *readings,
                 Slices *slices) {
    const Planner planner = {pool, puzzle, sheets, readings};
    *slices = (Slices){0};
    size_t last = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        if (!add_ring(&planner, slices, last, ring))
            return false;
        if (ring == 0 || sheets->bands[ring].outer >= slices->items[last].outer.seam)
            last = slices->count - 1;
    }
    if (!add_board(&planner, slices, last, INFINITY))
        return false;
    for (size_t i = 0; i < slices->count; i++)
        if (slices->items[i].ring == BOARD)
            keep_apart(&slices->items[i]);
    return true;
}
