
#include "puzzles/art/svg_scale.h"
#include "puzzles/art/sources.h"
#include "support/image/read.h"
#include "support/image/svg.h"
#include "support/numbers.h"

#include <math.h>
#include <string.h>

/* As far from the board as the puzzle file lets a point be. */
enum { MAX_COORDINATE = 4 * MAX_PICTURE_SIDE };

/* An image and its mask have the same size, so pixels in one fix the scale of the other. */
static bool is_scalable(Art image, Art mask) {
    return image.pixels_per_unit > 0 && (!mask.path || mask.pixels_per_unit > 0);
}

static bool ring_is_scalable(const Ring *ring) {
    return is_scalable(ring->sprite, ring->mask);
}

static bool longer_side(Pool *pool, const Puzzle *puzzle, Art art, double *side) {
    bool svg = art.pixels_per_unit > 0;
    Point size = {0};
    Picture pixels = {0};
    SCOPED Pool scratch = pool_scratch(pool);
    bool ok = svg ? picture_measure_svg(&scratch, art.path, art.source, &size)
                  : source_read(&scratch, puzzle, art, (Region){0}, &pixels, &(PictureFacts){0});
    *side = svg ? MAX(size.x, size.y) : MAX(pixels.width, pixels.height);
    return ok;
}

/* The board's longer side, or else the widest ring's. */
static bool measure_maze(Pool *pool, const Puzzle *puzzle, double *units) {
    if (puzzle->board.path)
        return longer_side(pool, puzzle, puzzle->board, units);
    *units = 0;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        double side = MAX(ring->region.width, ring->region.height);
        if (side == 0 && !longer_side(pool, puzzle, ring->sprite, &side))
            return false;
        *units = MAX(*units, side * ring->scale);
    }
    return true;
}

/* A board of pixels fixes the scale. Otherwise the maze is drawn SVG_SIDE across, or larger if
 * that would shrink a sprite of pixels more than its own `scale` does. */
static bool choose_scale(Pool *pool, Puzzle *puzzle) {
    bool scalable = is_scalable(puzzle->board, puzzle->mask);
    double least = 0;
    for (const Ring *ring = puzzle->rings; ring < puzzle->rings + puzzle->ring_count; ring++)
        if (ring_is_scalable(ring))
            scalable |= !puzzle->board.path;
        else if (ring->sprite.path)
            least = MAX(least, MIN(1 / ring->scale, 1));
    double units = 0;
    if (!scalable || !measure_maze(pool, puzzle, &units))
        return !scalable;
    puzzle->pixels_per_unit = MAX(SVG_SIDE / units, least);
    puzzle->board.pixels_per_unit *= puzzle->pixels_per_unit;
    puzzle->mask.pixels_per_unit *= puzzle->pixels_per_unit;
    return true;
}

/* Each SVG is drawn as large as any ring shows it, so that no stroke is thickened by `scale`. */
static void choose_sprite_scale(const Puzzle *puzzle, Ring *ring) {
    double largest = 0;
    for (const Ring *other = puzzle->rings; other < puzzle->rings + puzzle->ring_count; other++)
        if (ring_is_scalable(other) && strcmp(other->sprite.path, ring->sprite.path) == 0)
            largest = MAX(largest, other->scale);
    ring->sprite.pixels_per_unit = largest * puzzle->pixels_per_unit;
    ring->mask.pixels_per_unit *= ring->sprite.pixels_per_unit;
}

/* Of the board, or of one sprite. */
typedef struct {
    Error *error;
    double pixels_per_unit;
} Scale;

static bool convert(Scale scale, double *length, double limit, const char *key, Source source) {
    if (fabs(*length) * scale.pixels_per_unit > limit)
        return REFUSE(scale.error, source,
                      "%s has %g, and with this art the limit is %g; lengths are in the units of "
                      "the SVG's `viewBox`",
                      key, *length, limit / scale.pixels_per_unit);
    *length *= scale.pixels_per_unit;
    return true;
}

static bool convert_point(Scale scale, Point *point, const char *key, Source source) {
    return convert(scale, &point->x, MAX_COORDINATE, key, source) &&
           convert(scale, &point->y, MAX_COORDINATE, key, source);
}

/* A region holds whole pixels, so the pivot makes up for the rounding of its corner. */
static bool convert_region(Scale scale, Ring *ring) {
    Region *region = &ring->region;
    Point from = {region->x, region->y};
    Point to = {region->x + region->width, region->y + region->height};
    if (!convert_point(scale, &from, "`region`", region->source) ||
        !convert_point(scale, &to, "`region`", region->source))
        return false;
    region->x = (int)floor(from.x);
    region->y = (int)floor(from.y);
    region->width = MAX((int)lround(to.x) - region->x, 1);
    region->height = MAX((int)lround(to.y) - region->y, 1);

    Point pivot = ring->has_pivot ? ring->pivot : (Point){0.5, 0.5};
    if (!ring->has_pivot || ring->pivot_is_fraction)
        pivot = (Point){pivot.x * (to.x - from.x), pivot.y * (to.y - from.y)};
    ring->pivot = (Point){pivot.x + from.x - region->x, pivot.y + from.y - region->y};
    ring->has_pivot = true;
    ring->pivot_is_fraction = false;
    return true;
}

static bool convert_ring(Scale board, Ring *ring) {
    if (!convert(board, &ring->inner, MAX_PICTURE_SIDE, "`radii`", ring->source) ||
        !convert(board, &ring->outer, MAX_PICTURE_SIDE, "`radii`", ring->source))
        return false;
    if (ring->sprite.path)
        ring->scale *= board.pixels_per_unit;
    if (!ring_is_scalable(ring))
        return true;
    Scale own = {board.error, ring->sprite.pixels_per_unit};
    ring->scale /= own.pixels_per_unit;
    return (ring->pivot_is_fraction || convert_point(own, &ring->pivot, "`pivot`", ring->source)) &&
           (ring->region.width == 0 || convert_region(own, ring));
}

static bool convert_puzzle(Scale scale, Puzzle *puzzle) {
    bool ok = convert_point(scale, &puzzle->center, "`center`", puzzle->center_source) &&
              convert(scale, &puzzle->clearance, MAX_CLEARANCE, "`clearance`", puzzle->source) &&
              convert(scale, &puzzle->thinnest_wall, MAX_THINNEST_WALL, "`thinnest_wall`",
                      puzzle->source) &&
              convert_point(scale, &puzzle->start.point, "`start`", puzzle->start.source) &&
              convert_point(scale, &puzzle->goal.point, "`goal`", puzzle->goal.source);
    for (int i = 0; ok && i < puzzle->ring_count; i++)
        ok = convert_ring(scale, &puzzle->rings[i]);
    for (size_t i = 0; ok && i < puzzle->keys.count; i++)
        ok = convert_point(scale, &puzzle->keys.items[i].at, "`at`", puzzle->keys.items[i].source);
    for (size_t i = 0; ok && i < puzzle->gates.count; i++) {
        Gate *gate = &puzzle->gates.items[i];
        ok = convert_point(scale, &gate->at, "`at`", gate->source) &&
             convert(scale, &gate->radius, MAX_GATE_RADIUS, "`radius`", gate->source);
        gate->radius = MAX(gate->radius, 1);
    }
    return ok;
}

bool units_settle(Pool *pool, Puzzle *puzzle) {
    /* Until a finer scale is chosen, an SVG has a pixel to the unit. */
    bool has_svg = false;
    for (int i = 0; i < art_count(puzzle); i++) {
        Art *art = (Art *)art_at(puzzle, i);
        art->pixels_per_unit = art->path && source_is_svg(puzzle, *art);
        has_svg |= art->pixels_per_unit > 0;
    }
    if (!has_svg || !choose_scale(pool, puzzle))
        return !has_svg;
    for (int i = 0; i < puzzle->ring_count; i++)
        if (ring_is_scalable(&puzzle->rings[i]))
            choose_sprite_scale(puzzle, &puzzle->rings[i]);
    return convert_puzzle((Scale){pool->error, puzzle->pixels_per_unit}, puzzle);
}
