#include "puzzles/art/slices.h"

#include "puzzles/art/cut.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/sprite.h"

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Sheets *sheets;
    Readings *readings;
} Planner;

static bool is_sprite(const Planner *planner, int ring) {
    return ring != BOARD && planner->puzzle->rings[ring].sprite.path;
}

/* One side of a seam that a sprite has. `crack` runs from the inner band's end to the outer band's
 * start. */
static Edge seam_edge(const Planner *planner, int ring, int neighbor, Annulus crack, int facing) {
    double seam = annulus_middle(crack);
    if (is_sprite(planner, ring))
        return sprite_edge(planner->puzzle, planner->sheets, ring, seam, facing);
    if (ring == BOARD && ring_is_shaped(planner->sheets, neighbor))
        return plain_edge(seam);
    double end = band_end(crack, -facing);
    double ignored = ring == BOARD ? WIDEST_CRACK : CUT_DEPTH;
    Edge edge = extended_edge(end - facing * ignored, seam, facing);
    edge.cast = between(edge.copied, seam + facing * seam_overrun(planner->puzzle));
    return edge;
}

static bool is_cut_from_board(const Planner *planner, int ring) {
    return ring != BOARD && !is_sprite(planner, ring);
}

static bool meet(const Planner *planner, Slice *inner, Slice *outer, Annulus crack) {
    bool inner_is_cut = is_cut_from_board(planner, inner->ring);
    Cut cut = {between(crack.inner, crack.outer), inner_is_cut ? inner->ring : outer->ring,
               inner_is_cut ? OUTWARDS : INWARDS, inner->ring != BOARD && outer->ring != BOARD};
    CutEdges edges = {0};
    if (is_cut_from_board(planner, cut.ring) &&
        !cut_read(planner->pool, planner->puzzle, planner->sheets, cut, planner->readings, &edges))
        return false;
    /* Beside a sprite the picture shows only one side, so it can say no more than "shared". */
    bool has_sprite = is_sprite(planner, inner->ring) || is_sprite(planner, outer->ring);
    if (has_sprite && (!edges.is_shared || is_sprite(planner, inner->ring)))
        edges.inside = seam_edge(planner, inner->ring, outer->ring, crack, OUTWARDS);
    if (has_sprite && (!edges.is_shared || is_sprite(planner, outer->ring)))
        edges.outside = seam_edge(planner, outer->ring, inner->ring, crack, INWARDS);
    inner->shares_outer_wall = edges.is_shared && !has_sprite;
    inner->outer = edges.inside;
    outer->inner = edges.outside;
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

bool slices_plan(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Readings *readings,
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
