#include "puzzles/art/units.h"

#include "support/image/svg.h"
#include "support/numbers.h"

#include <math.h>

/* As far from the board as the puzzle file lets a point be. */
enum { MAX_COORDINATE = 4 * MAX_PICTURE_SIDE };

typedef struct {
    Pool *pool;
    Puzzle *puzzle;
    Supplied supplied;
    bool is_svg[MAX_RINGS]; /* of each ring's sprite */
} Survey;

static bool is_svg(const Survey *survey, Art art) {
    return art.path && source_is_svg(survey->puzzle, survey->supplied, art);
}

/* A board of pixels fixes the scale, and so does an image of one kind with a mask of the other. */
static bool scale_is_free(Survey *survey) {
    const Puzzle *puzzle = survey->puzzle;
    bool has_svg = is_svg(survey, puzzle->board);
    if ((puzzle->board.path && !has_svg) || (puzzle->mask.path && !is_svg(survey, puzzle->mask)))
        return false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        has_svg |= survey->is_svg[i] = is_svg(survey, ring->sprite);
        if (ring->mask.path && is_svg(survey, ring->mask) != survey->is_svg[i])
            return false;
    }
    return has_svg;
}

static bool longer_side(const Survey *survey, Art art, bool svg, double *side) {
    Point size = {0};
    Picture pixels = {0};
    Pool scratch = pool_scratch(survey->pool);
    bool ok =
        svg ? picture_measure_svg(&scratch, art.path, art.source, &size)
            : source_read(&scratch, survey->puzzle, survey->supplied, art, (Region){0}, &pixels);
    pool_free(&scratch);
    *side = svg ? MAX(size.x, size.y) : MAX(pixels.width, pixels.height);
    return ok;
}

/* The board's longer side, or else the widest ring's. */
static bool measure_maze(const Survey *survey, double *units) {
    const Puzzle *puzzle = survey->puzzle;
    if (puzzle->board.path)
        return longer_side(survey, puzzle->board, true, units);
    *units = 0;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        double side = MAX(ring->region.width, ring->region.height);
        if (side == 0 && !longer_side(survey, ring->sprite, survey->is_svg[i], &side))
            return false;
        *units = MAX(*units, side * ring->scale);
    }
    return true;
}

static bool convert(const Survey *survey, double *length, double limit, const char *key,
                    Source source) {
    double scale = survey->puzzle->pixels_per_unit;
    if (fabs(*length) * scale > limit)
        return REFUSE(survey->pool->error, source,
                      "%s has %g, and with this art the limit is %g; lengths are in the units of "
                      "the SVG's `viewBox`",
                      key, *length, limit / scale);
    *length *= scale;
    return true;
}

static bool convert_point(const Survey *survey, Point *point, const char *key, Source source) {
    return convert(survey, &point->x, MAX_COORDINATE, key, source) &&
           convert(survey, &point->y, MAX_COORDINATE, key, source);
}

/* A region holds whole pixels, so the pivot makes up for the rounding of its corner. */
static bool convert_region(const Survey *survey, Ring *ring) {
    Region *region = &ring->region;
    Point from = {region->x, region->y};
    Point to = {region->x + region->width, region->y + region->height};
    if (!convert_point(survey, &from, "`region`", region->source) ||
        !convert_point(survey, &to, "`region`", region->source))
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

static bool convert_ring(const Survey *survey, Ring *ring, bool svg) {
    if (!convert(survey, &ring->inner, MAX_PICTURE_SIDE, "`radii`", ring->source) ||
        !convert(survey, &ring->outer, MAX_PICTURE_SIDE, "`radii`", ring->source))
        return false;
    if (!svg) {
        ring->scale *= ring->sprite.path ? survey->puzzle->pixels_per_unit : 1;
        return true;
    }
    return (ring->pivot_is_fraction ||
            convert_point(survey, &ring->pivot, "`pivot`", ring->source)) &&
           (ring->region.width == 0 || convert_region(survey, ring));
}

static bool convert_puzzle(const Survey *survey) {
    Puzzle *puzzle = survey->puzzle;
    bool ok = convert_point(survey, &puzzle->center, "`center`", puzzle->center_source) &&
              convert(survey, &puzzle->clearance, MAX_CLEARANCE, "`clearance`", puzzle->source) &&
              convert(survey, &puzzle->thinnest_wall, MAX_THINNEST_WALL, "`thinnest_wall`",
                      puzzle->source) &&
              convert_point(survey, &puzzle->start.point, "`start`", puzzle->start.source) &&
              convert_point(survey, &puzzle->goal.point, "`goal`", puzzle->goal.source);
    for (int i = 0; ok && i < puzzle->ring_count; i++)
        ok = convert_ring(survey, &puzzle->rings[i], survey->is_svg[i]);
    for (size_t i = 0; ok && i < puzzle->keys.count; i++)
        ok = convert_point(survey, &puzzle->keys.items[i].at, "`at`", puzzle->keys.items[i].source);
    for (size_t i = 0; ok && i < puzzle->gates.count; i++) {
        Gate *gate = &puzzle->gates.items[i];
        ok = convert_point(survey, &gate->at, "`at`", gate->source) &&
             convert(survey, &gate->radius, MAX_GATE_RADIUS, "`radius`", gate->source);
        gate->radius = MAX(gate->radius, 1);
    }
    return ok;
}

bool units_settle(Pool *pool, Puzzle *puzzle, Supplied supplied) {
    Survey survey = {.pool = pool, .puzzle = puzzle, .supplied = supplied};
    if (puzzle->pixels_per_unit != 1 || !scale_is_free(&survey))
        return true;
    double units = 0;
    if (!measure_maze(&survey, &units))
        return false;
    puzzle->pixels_per_unit = SVG_SIDE / units;
    return convert_puzzle(&survey);
}
