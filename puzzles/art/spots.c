#include "puzzles/art/spots.h"

#include "puzzles/art/cover.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/units.h"

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Sheets *sheets;
    const Layers *layers;
    Point center;
} Placer;

static bool add_if_floor(const Placer *placer, Spot *spot, int x, int y) {
    return mask_get(&layers_last(placer->layers)->walls, x, y) ||
           PUSH(placer->pool, spot->cells, (Cell){x, y});
}

/* The walker touches the edge of the board on a rectangle just inside the thickened frame. */
static bool place_outside(const Placer *placer, Place place, const char *key, Spot *spot) {
    const Layers *layers = placer->layers;
    int inset = (int)clearance_radius(placer->puzzle->clearance);
    int first = LAYER_MARGIN + inset;
    int right = LAYER_MARGIN + layers->width - 1 - inset;
    int bottom = LAYER_MARGIN + layers->height - 1 - inset;
    spot->layer = (int)layers->list.count - 1;
    for (int y = first; y <= bottom; y++) {
        int step = y == first || y == bottom ? 1 : MAX(right - first, 1);
        for (int x = first; x <= right; x += step)
            if (!add_if_floor(placer, spot, x, y))
                return false;
    }
    return spot->cells.count > 0 ||
           REFUSE(placer->pool->error, place.source,
                  "the %s is `outside`, but the picture's edge is wall all round; give the "
                  "entrance as a point, `%s: [x, y]`, or check the colour rule",
                  key, key);
}

static bool is_wall_as_drawn(const Placer *placer, Point point) {
    for (size_t i = 0; i < placer->layers->list.count; i++) {
        const Layer *layer = &placer->layers->list.items[i];
        if (mask_sample(&layer->walls, turned(point, placer->center, 0, layer->center)))
            return true;
    }
    return false;
}

static bool is_floor_in_art(const Placer *placer, Point point) {
    int layer = cover_layer_at(placer->puzzle, placer->sheets, placer->layers, point);
    int ring = placer->layers->list.items[layer].ring;
    const Sheet *sheet = sheet_of_ring(placer->sheets, ring);
    point = turned(point, placer->center, 0, sheet->center);
    int x = (int)floor(point.x);
    int y = (int)floor(point.y);
    return mask_holds(&sheet->walls, x, y) &&
           !sorts_as_wall(*picture_at(&sheet->picture, x, y), ring_rule(placer->puzzle, ring));
}

/* Closing a corner may have taken the very pixel. One beside it is then in the same room. */
static bool find_footing(const Placer *placer, Point *point) {
    static const Point steps[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool may_step =
        clearance_radius(placer->puzzle->clearance) < 1 && is_floor_in_art(placer, *point);
    for (size_t i = 0; i < (may_step ? LENGTH(steps) : 1); i++) {
        Point footing = {point->x + steps[i].x, point->y + steps[i].y};
        if (!is_wall_as_drawn(placer, footing)) {
            *point = footing;
            return true;
        }
    }
    return false;
}

static bool place_point(const Placer *placer, Place place, const char *key, Spot *spot) {
    const Puzzle *puzzle = placer->puzzle;
    const Layers *layers = placer->layers;
    Point point = place.kind == PLACE_CENTER ? placer->center : place.point;
    double radius = distance(placer->center, point);
    double unit = puzzle->pixels_per_unit;
    if (puzzle->board.path &&
        (point.x < 0 || point.y < 0 || point.x >= layers->width || point.y >= layers->height))
        return REFUSE(placer->pool->error, place.source,
                      "the %s [%g, %g] lies outside the picture, which is %g x %g %s", key,
                      in_units(puzzle, point.x), in_units(puzzle, point.y),
                      units_rounded(unit, layers->width), units_rounded(unit, layers->height),
                      units_name(unit));
    if (!puzzle->board.path && radius > layers_last(layers)->reach.inner - 2)
        return place_outside(placer, place, key, spot);
    if (!find_footing(placer, &point))
        return REFUSE(placer->pool->error, place.source,
                      "the walker cannot stand on the %s [%g, %g], which is %s; move the point "
                      "onto open floor, or check the colour rule",
                      key, in_units(puzzle, point.x), in_units(puzzle, point.y),
                      puzzle->clearance > 0 ? "wall, or nearer to one than half the `clearance`"
                                            : "wall");

    spot->layer = cover_layer_at(puzzle, placer->sheets, layers, point);
    Point on_layer = turned(point, placer->center, 0, layers->list.items[spot->layer].center);
    return PUSH(placer->pool, spot->cells, (Cell){(int)on_layer.x, (int)on_layer.y});
}

static bool place_spot(const Placer *placer, Place place, const char *key, Spot *spot) {
    return (place.kind == PLACE_OUTSIDE ? place_outside : place_point)(placer, place, key, spot);
}

bool spots_place(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Layers *layers) {
    const Placer placer = {pool, puzzle, sheets, layers, sheets->board.center};
    for (size_t i = 0; i < puzzle->keys.count; i++) {
        Key key = puzzle->keys.items[i];
        Spot spot = {0};
        if (!place_point(&placer, (Place){PLACE_POINT, key.at, key.source}, "item", &spot) ||
            !PUSH(pool, layers->keys, spot))
            return false;
    }
    return place_spot(&placer, puzzle->start, "start", &layers->start) &&
           place_spot(&placer, puzzle->goal, "goal", &layers->goal);
}
