#include "puzzles/art/center.h"
#include "puzzles/art/cover.h"
#include "puzzles/art/edges.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/search.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/units.h"
#include "support/tasks.h"

#include <stdlib.h>

enum { RAYS = 64, HARMLESS_MISS = 2, FARTHEST_LOOK = 96 /* both in pixels */ };
/* Shares of a circle: radial walls alone cover less than the first. */
#define OPEN_COVER 0.3
#define WALL_COVER 0.5

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Sheets *sheets;
    Alternatives *list;
    bool board_misses; /* its circles' centre */
    Point directions[RAYS];
} Search;

static double shown(const Search *search, double pixels) {
    return units_rounded(search->puzzle->pixels_per_unit, pixels);
}

/* To a tenth of a pixel. */
static double shown_finely(const Search *search, double pixels) {
    return shown(search, 10 * pixels) / 10;
}

static bool offer_center(const Search *search, bool *misses) {
    const Puzzle *puzzle = search->puzzle;
    const Sheet *board = &search->sheets->board;
    Point found = search->sheets->circles;
    *misses = board->picture.pixels && distance(found, board->center) > CENTER_SLIP;
    if (!*misses)
        return true;
    Alternative other = {
        "center",
        puzzle->has_center ? puzzle->center_source : puzzle->board.source,
        pool_format(search->pool, "The centre [%g, %g] misses the middle of the picture's circles.",
                    in_units(puzzle, board->center.x), in_units(puzzle, board->center.y)),
        "Turned about that middle",
        pool_format(search->pool, "If the rings turn about it, say `center: [%g, %g]`.",
                    shown_finely(search, found.x), shown_finely(search, found.y)),
        .change = OTHER_CENTER,
        .ring = BOARD,
        .center = found};
    return alternative_add(search->pool, search->list, other);
}

/* The remedy is a shift, which holds however the pivot was given. */
static bool offer_pivot(const Search *search, int ring, bool *misses) {
    const Sheet *sprite = &search->sheets->sprites[ring];
    Center found;
    /* A solid sprite with a wrong pivot would not have been found round. */
    *misses = false;
    if (sprite->outline.is_solid && !sprite->outline.is_shaped &&
        !search->puzzle->rings[ring].has_radii)
        return true;
    if (!center_find(search->pool, &sprite->picture, &found) ||
        (distance(found.point, sprite->center) > CENTER_SLIP &&
         !center_correct(search->pool, &sprite->picture, search->puzzle->rings[ring].rule,
                         &found.point)))
        return false;
    Point miss = point_minus(found.point, sprite->center);
    *misses = found.is_clear && distance(found.point, sprite->center) > CENTER_SLIP;
    if (!*misses)
        return true;
    Alternative other = {
        "center",
        search->puzzle->rings[ring].source,
        pool_format(search->pool,
                    "The pivot of %s misses the middle of its circles, so it wobbles.",
                    search->puzzle->rings[ring].label),
        "Turned about that middle",
        pool_format(
            search->pool,
            "If it turns about that, move `pivot` %g %s and %g %s, as measured on the board.",
            shown_finely(search, fabs(miss.x)), miss.x < 0 ? "left" : "right",
            shown_finely(search, fabs(miss.y)), miss.y < 0 ? "up" : "down"),
        .change = OTHER_CENTER,
        .ring = ring,
        .center = found.point};
    return alternative_add(search->pool, search->list, other);
}

/* One end of a ring's band. */
typedef struct {
    const Ring *ring;
    const Sheet *sheet;
    double radius;
    int facing;
    int look;       /* how far to look for a circular wall */
    bool is_shared; /* with another ring that is cut from the board */
    const Point *directions;
} BandEnd;

/* Outside its band a sprite is not sorted, so this goes by the pixels. */
static bool is_wall(const BandEnd *end, Point direction, double radius) {
    const Sheet *sheet = end->sheet;
    int x = (int)floor(sheet->center.x + radius * direction.x);
    int y = (int)floor(sheet->center.y + radius * direction.y);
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
    for (int ray = 0; ray < RAYS; ray++) {
        Point direction = end->directions[ray];
        walled += is_wall(end, direction, radius - 0.5) || is_wall(end, direction, radius) ||
                  is_wall(end, direction, radius + 0.5);
    }
    return (double)walled / RAYS;
}

/* Goes from `offset` away from the end, while the circles are wall, or while they are not. */
static int skip(const BandEnd *end, int offset, bool walls) {
    while (abs(offset) < end->look && (cover_at(end, offset) >= WALL_COVER) == walls)
        offset += offset < 0 ? -1 : 1;
    return offset;
}

/* A band may end on a wall, in the middle of a corridor, or clear of its own rim. What looks like
 * a slip is an end in a corridor, but close to one side of it. Gives that wall, or else nothing. */
static Annulus missed_wall(const BandEnd *end) {
    for (int offset = 1 - HARMLESS_MISS; offset < HARMLESS_MISS; offset++)
        if (cover_at(end, offset) > OPEN_COVER)
            return EMPTY_ANNULUS;
    int beyond = skip(end, 1, false), within = skip(end, -1, false);
    int near = beyond < -within ? beyond : within;
    if (3 * abs(near) > beyond - within || (near < 0 && !end->is_shared))
        return EMPTY_ANNULUS;
    int far = skip(end, near, true);
    return between(end->radius + end->facing * near,
                   end->radius + end->facing * (far - (far < 0 ? -1 : 1)));
}

static bool share_a_cut(const Puzzle *puzzle, int inner) {
    if (inner < 0 || inner + 1 == puzzle->ring_count)
        return false;
    const Ring *pair = &puzzle->rings[inner];
    return !pair[0].sprite.path && !pair[1].sprite.path &&
           pair[1].inner - pair[0].outer <= WIDEST_CRACK;
}

static bool offer_radius(const Search *search, int ring, int facing) {
    Annulus band = search->sheets->bands[ring];
    bool is_shared = share_a_cut(search->puzzle, facing == OUTWARDS ? ring : ring - 1);
    BandEnd end = {&search->puzzle->rings[ring],
                   sheet_of_ring(search->sheets, ring),
                   band_end(band, facing),
                   facing,
                   (int)MIN(annulus_width(band), FARTHEST_LOOK),
                   is_shared,
                   search->directions};
    Annulus wall =
        facing == INWARDS && (is_shared || band.inner == 0) ? EMPTY_ANNULUS : missed_wall(&end);
    if (annulus_is_empty(wall))
        return true;
    double radius = is_shared ? annulus_middle(wall) : MAX(band_end(wall, facing) + facing, 0);
    Alternative other = {
        "radius",
        end.ring->source,
        pool_format(search->pool,
                    "The radius %g of %s just misses the circular wall from %g to %g, which so %s.",
                    in_units(search->puzzle, end.radius), end.ring->label,
                    shown(search, wall.inner), shown(search, wall.outer),
                    is_shared ? "turns with one side only" : "is left out of the ring"),
        is_shared ? "Cut along that wall" : "With that wall in the ring",
        pool_format(search->pool, "If that is meant, move the radius to %g.",
                    shown_finely(search, radius)),
        .change = OTHER_RADIUS,
        .ring = ring,
        .facing = facing,
        .radius = radius};
    return alternative_add(search->pool, search->list, other);
}

/* Where two sprites overlap by a wall that both draw, the doors of both must line up. */
static bool overlap_is_wall(const Sheets *sheets, int ring, int other) {
    const Sheet *sprite = &sheets->sprites[ring];
    Annulus both = {MAX(sheets->bands[ring].inner, sheets->bands[other].inner),
                    MIN(sheets->bands[ring].outer, sheets->bands[other].outer)};
    return !ring_has_tabs(sheets, ring) && !annulus_is_empty(both) &&
           mask_density(&sprite->walls, sprite->center, both) > OPEN_COVER;
}

static bool offer_order(const Search *search, int ring, int facing) {
    const Puzzle *puzzle = search->puzzle;
    const Ring *rings = puzzle->rings;
    int other = ring + facing;
    if (other < 0 || other == puzzle->ring_count || rings[ring].z != rings[other].z ||
        (rings[ring].has_z && rings[other].has_z) || overlap_is_wall(search->sheets, ring, other) ||
        !cover_is_possible(puzzle, search->sheets, ring, other))
        return true;
    Alternative on_top = {
        "order",
        rings[ring].source,
        pool_format(search->pool,
                    "Floor of %s lies across walls of %s, which were taken to show through.",
                    rings[ring].label, rings[other].label),
        "With that floor on top",
        "Give both rings a `z`: the higher is drawn on top.",
        .change = OTHER_ORDER,
        .ring = ring,
        .facing = facing};
    return alternative_add(search->pool, search->list, on_top);
}

static bool offer_specks(const Search *search, int ring) {
    const Outline *outline = &search->sheets->sprites[ring].outline;
    if (annulus_width(outline->with_specks) < annulus_width(outline->extent) + HARMLESS_MISS)
        return true;
    Alternative other = {"speck",
                         search->puzzle->rings[ring].sprite.source,
                         pool_format(search->pool, "Specks outside the band of %s were ignored.",
                                     search->puzzle->rings[ring].label),
                         "As walls",
                         "Erase them, or give `radii`.",
                         .change = WITH_SPECKS,
                         .ring = ring};
    return alternative_add(search->pool, search->list, other);
}

static bool search_ring(Pool *pool, const void *context, size_t index) {
    Search search = *(const Search *)context;
    search.pool = pool;
    search.list += index;
    int i = (int)index;
    const Ring *ring = &search.puzzle->rings[i];
    bool misses = search.board_misses;
    if (ring->sprite.path && !(offer_pivot(&search, i, &misses) && offer_specks(&search, i)))
        return false;
    /* About a wrong centre, no radius can be right. */
    for (int facing = INWARDS; facing <= OUTWARDS; facing += 2)
        if ((ring->has_radii && !misses && !offer_radius(&search, i, facing)) ||
            (ring->sprite.path && !offer_order(&search, i, facing)))
            return false;
    return true;
}

bool search_other_places(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                         Alternatives *list) {
    Search search = {pool, puzzle, sheets, .list = list};
    /* No ray is upright or level, as radial walls so often are. */
    for (int ray = 0; ray < RAYS; ray++)
        search.directions[ray] = polar(ORIGIN, 1, (ray + 0.37) / RAYS);
    /* Only the search for a sprite's centre is worth a thread. */
    threads = has_sprites(puzzle) ? threads : 1;
    bool ok = offer_center(&search, &search.board_misses) &&
              (search.list = NEW(pool, Alternatives, puzzle->ring_count)) &&
              tasks_run(pool, threads, puzzle->ring_count, search_ring, &search);
    for (int ring = 0; ok && ring < puzzle->ring_count; ring++)
        ok = APPEND(pool, *list, search.list[ring]);
    return ok;
}
