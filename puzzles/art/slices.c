#include "puzzles/art/slices.h"

#include "puzzles/art/cut.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/sprite.h"
#include "support/tasks.h"

/* Where two slices meet. `crack` runs from the inner band's end to the outer band's start. */
typedef struct {
    size_t inner, outer;
    Annulus crack;
    CutEdges edges;
    Readings readings;
} Meeting;

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Sheets *sheets;
    Slices *slices;
    LIST(Meeting) meetings;
} Planner;

static bool is_sprite(const Planner *planner, int ring) {
    return ring != BOARD && planner->puzzle->rings[ring].sprite.path;
}

/* One side of a seam that a sprite has. */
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

static bool find_edges(Pool *pool, const void *context, size_t index) {
    const Planner *planner = context;
    Meeting *meeting = &planner->meetings.items[index];
    int inner = planner->slices->items[meeting->inner].ring,
        outer = planner->slices->items[meeting->outer].ring;
    Annulus crack = meeting->crack;
    bool inner_is_cut = is_cut_from_board(planner, inner);
    Cut cut = {between(crack.inner, crack.outer), inner_is_cut ? inner : outer,
               inner_is_cut ? OUTWARDS : INWARDS, inner != BOARD && outer != BOARD};
    CutEdges *edges = &meeting->edges;
    if (is_cut_from_board(planner, cut.ring) &&
        !cut_read(pool, planner->puzzle, planner->sheets, cut, &meeting->readings, edges))
        return false;
    /* Beside a sprite the picture shows only one side, so it can say no more than "shared". */
    bool has_sprite = is_sprite(planner, inner) || is_sprite(planner, outer);
    if (has_sprite && (!edges->is_shared || is_sprite(planner, inner)))
        edges->inside = seam_edge(planner, inner, outer, crack, OUTWARDS);
    if (has_sprite && (!edges->is_shared || is_sprite(planner, outer)))
        edges->outside = seam_edge(planner, outer, inner, crack, INWARDS);
    edges->is_shared &= !has_sprite;
    return true;
}

static bool take_edges(const Planner *planner, const Meeting *meeting, Readings *readings) {
    Slice *slices = planner->slices->items;
    slices[meeting->inner].shares_outer_wall = meeting->edges.is_shared;
    slices[meeting->inner].outer = meeting->edges.inside;
    slices[meeting->outer].inner = meeting->edges.outside;
    return APPEND(planner->pool, readings->cuts, meeting->readings.cuts) &&
           APPEND(planner->pool, readings->alternatives, meeting->readings.alternatives);
}

/* Has the newest slice meet an earlier one. */
static bool meet(Planner *planner, size_t inner, Annulus crack) {
    return PUSH(planner->pool, planner->meetings,
                (Meeting){inner, planner->slices->count - 1, .crack = crack});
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

static bool add_slice(const Planner *planner, int ring, Annulus band) {
    return PUSH(planner->pool, *planner->slices,
                (Slice){ring, plain_edge(band.inner), plain_edge(band.outer), false});
}

/* Adds a board slice from the end of slice `last` to `outer`. */
static bool add_board(Planner *planner, size_t last, double outer) {
    const Slices *slices = planner->slices;
    if (slices->count == 0)
        return add_slice(planner, BOARD, (Annulus){0, outer});
    double inner = planner->sheets->bands[slices->items[last].ring].outer;
    return add_slice(planner, BOARD, (Annulus){inner, outer}) &&
           meet(planner, last, (Annulus){inner, inner});
}

static double widest_crack(const Planner *planner, int inner, int outer) {
    const Ring *rings = planner->puzzle->rings;
    return WIDEST_CRACK +
           (rings[inner].has_radii && rings[outer].has_radii ? 1e-9 : MEASURING_SLACK);
}

/* `last` is the slice that reaches farthest out so far, which with overlapping sprites need not
 * be the one before. */
static bool add_ring(Planner *planner, size_t last, int ring) {
    const Slices *slices = planner->slices;
    const Annulus *bands = planner->sheets->bands;
    Annulus band = bands[ring];
    if (ring == 0 && band.inner == 0)
        return add_slice(planner, ring, band);

    Annulus crack = {ring == 0 ? 0 : bands[slices->items[last].ring].outer, band.inner};
    double gap = crack.outer - crack.inner;
    if (ring == 0 || gap > widest_crack(planner, slices->items[last].ring, ring)) {
        if (!add_board(planner, last, band.inner))
            return false;
        last = slices->count - 1;
        crack.inner = crack.outer;
    }
    return add_slice(planner, ring, band) && (gap <= -LEAST_OVERLAP || meet(planner, last, crack));
}

bool slices_plan(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                 Readings *readings, Slices *slices) {
    Planner planner = {pool, puzzle, sheets, .slices = slices};
    *slices = (Slices){0};
    size_t last = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        if (!add_ring(&planner, last, ring))
            return false;
        if (ring == 0 || sheets->bands[ring].outer >= slices->items[last].outer.seam)
            last = slices->count - 1;
    }
    if (!add_board(&planner, last, INFINITY) ||
        !tasks_run(pool, threads, planner.meetings.count, find_edges, &planner))
        return false;
    for (size_t i = 0; i < planner.meetings.count; i++)
        if (!take_edges(&planner, &planner.meetings.items[i], readings))
            return false;
    for (size_t i = 0; i < slices->count; i++)
        if (slices->items[i].ring == BOARD)
            keep_apart(&slices->items[i]);
    return true;
}
