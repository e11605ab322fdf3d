/* Holds `center`, `pivot` and `radii` against the circles in the art. */
#include "puzzles/art/sort.h"
#include "puzzles/art/units.h"
#include "verifier/check/advice/circles.h"
#include "verifier/check/advice/warnings.h"

#include <stdlib.h>

/* In pixels. A cut takes in wall that it misses by this little, and a wobble no wider than a crack
 * is common in art that works. */
enum { HARMLESS_MISS = 2, WIDEST_CRACK = 3, FARTHEST_LOOK = 96 };
/* Shares of a circle: radial walls alone cover less than the first. */
#define OPEN_COVER 0.3
#define WALL_COVER 0.5

/* `ring` is BOARD for the board's centre. */
static bool warn_of_center(const ringproof_puzzle *handle, int ring, Result *result, bool *off) {
    const Puzzle *puzzle = &handle->puzzle;
    const Sheet *sheet = sheet_of_ring(&handle->sheets, ring);
    Pool scratch = pool_scratch(&result->pool);
    Point found = sheet->center;
    bool ok = circles_center(&scratch, sheet,
                             ring == BOARD ? EVERYWHERE : handle->sheets.bands[ring], &found);
    pool_free(&scratch);
    Point miss = {found.x - sheet->center.x, found.y - sheet->center.y};
    *off = distance(found, sheet->center) > WIDEST_CRACK;
    if (!ok || !*off)
        return ok;
    double unit = puzzle->pixels_per_unit;
    int decimals = 1 + units_decimals(unit);
    if (ring == BOARD)
        return notes_add(&result->pool, &result->warnings, puzzle->board.source,
                         "the centre [%g, %g] misses the middle of this picture's circles, so "
                         "walls shift as the rings turn; try `center: [%.*f, %.*f]`",
                         in_units(puzzle, sheet->center.x), in_units(puzzle, sheet->center.y),
                         decimals, in_units(puzzle, found.x), decimals, in_units(puzzle, found.y));
    /* As a shift, which holds however the pivot was given. */
    return notes_add(&result->pool, &result->warnings, puzzle->rings[ring].source,
                     "the pivot of %s misses the middle of its circles, so it wobbles as it "
                     "turns; move `pivot` %.*f %s %s and %.*f %s %s, as measured on the board",
                     puzzle->rings[ring].label, decimals, in_units(puzzle, fabs(miss.x)),
                     units_name(unit), miss.x < 0 ? "left" : "right", decimals,
                     in_units(puzzle, fabs(miss.y)), units_name(unit), miss.y < 0 ? "up" : "down");
}

/* One end of a ring's band. */
typedef struct {
    const Ring *ring;
    const Sheet *sheet;
    const Point *directions; /* by ray */
    double radius;
    int facing;     /* 1 for outwards, -1 for inwards */
    int look;       /* how far to look for a circular wall */
    bool is_shared; /* with another ring that is cut from the board */
} BandEnd;

/* Outside its band a sprite is not sorted yet, so this goes by the pixels. */
static bool is_wall(const BandEnd *end, int ray, double radius) {
    const Sheet *sheet = end->sheet;
    int x = (int)floor(sheet->center.x + radius * end->directions[ray].x);
    int y = (int)floor(sheet->center.y + radius * end->directions[ray].y);
    if (radius < 0 || !mask_holds(&sheet->walls, x, y))
        return false;
    if (!end->ring->sprite.path)
        return mask_get(&sheet->walls, x, y);
    Pixel pixel = *picture_at(&sheet->picture, x, y);
    return pixel_is_opaque(pixel) && sorts_as_wall(pixel, end->ring->rule);
}

/* The share of wall on the circle `offset` px beyond the end, give or take half a pixel. */
static double cover_at(const BandEnd *end, int offset) {
    double radius = end->radius + end->facing * offset;
    int walled = 0;
    for (int ray = 0; ray < RAYS; ray++)
        walled += is_wall(end, ray, radius - 0.5) || is_wall(end, ray, radius) ||
                  is_wall(end, ray, radius + 0.5);
    return (double)walled / RAYS;
}

/* Goes from `offset` away from the end, while the circles are wall, or while they are not. */
static int skip(const BandEnd *end, int offset, bool walls) {
    while (abs(offset) < end->look && (cover_at(end, offset) >= WALL_COVER) == walls)
        offset += offset < 0 ? -1 : 1;
    return offset;
}

/* A band may end on a wall, in the middle of a corridor, or clear of its own rim. What looks like
 * a slip is an end in a corridor, but close to one side of it. */
static bool warn_of_radius(const BandEnd *end, Result *result) {
    for (int offset = 1 - HARMLESS_MISS; offset < HARMLESS_MISS; offset++)
        if (cover_at(end, offset) > OPEN_COVER)
            return true;
    int beyond = skip(end, 1, false);
    int within = skip(end, -1, false);
    int near = beyond < -within ? beyond : within;
    if (abs(near) <= HARMLESS_MISS || 3 * abs(near) > beyond - within ||
        (near < 0 && !end->is_shared))
        return true;
    int far = skip(end, near, true);
    double first = end->radius + end->facing * near;
    double last = end->radius + end->facing * (far - (far < 0 ? -1 : 1));
    double unit = result->pixels_per_unit;
    return notes_add(&result->pool, &result->warnings, end->ring->source,
                     "the radius %g of %s misses the circular wall from radius %g to %g, so "
                     "that wall %s; if that is not meant, move the radius %s",
                     end->radius / unit, end->ring->label, units_rounded(unit, MIN(first, last)),
                     units_rounded(unit, MAX(first, last)),
                     end->is_shared ? "turns with one side only" : "is left out of the ring",
                     end->is_shared ? "to the wall's middle" : "to take it in");
}

static bool share_a_cut(const Puzzle *puzzle, int inner) {
    if (inner < 0 || inner + 1 == puzzle->ring_count)
        return false;
    const Ring *pair = &puzzle->rings[inner];
    return !pair[0].sprite.path && !pair[1].sprite.path &&
           pair[1].inner - pair[0].outer <= WIDEST_CRACK;
}

static bool warn_of_radii(const ringproof_puzzle *handle, int ring, Result *result) {
    Annulus band = handle->sheets.bands[ring];
    Point directions[RAYS];
    for (int ray = 0; ray < RAYS; ray++)
        directions[ray] = ray_direction(ray);
    BandEnd inner = {&handle->puzzle.rings[ring],
                     sheet_of_ring(&handle->sheets, ring),
                     directions,
                     .radius = band.inner,
                     .facing = -1,
                     .look = (int)MIN(band.outer - band.inner, FARTHEST_LOOK)};
    BandEnd outer = inner;
    outer.radius = band.outer;
    outer.facing = 1;
    outer.is_shared = share_a_cut(&handle->puzzle, ring);
    bool has_own_inner_end = band.inner > 0 && !share_a_cut(&handle->puzzle, ring - 1);
    return (!has_own_inner_end || warn_of_radius(&inner, result)) && warn_of_radius(&outer, result);
}

bool warn_of_geometry(const ringproof_puzzle *handle, Result *result) {
    bool board_is_off = false;
    if (handle->sheets.board.picture.pixels &&
        !warn_of_center(handle, BOARD, result, &board_is_off))
        return false;
    for (int i = 0; i < handle->puzzle.ring_count; i++) {
        const Ring *ring = &handle->puzzle.rings[i];
        bool off = board_is_off;
        if (ring->sprite.path && !warn_of_center(handle, i, result, &off))
            return false;
        /* About a wrong centre, no radius can be right. */
        if (ring->has_radii && !off && !warn_of_radii(handle, i, result))
            return false;
    }
    return true;
}
