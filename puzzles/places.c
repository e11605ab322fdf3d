#include "puzzles/places.h"

#include "puzzles/art/units.h"

/* The number of a pixel, or a place in an SVG's units. */
static double coordinate(Art art, double pixels) {
    return art_scale(art) == 1 ? floor(pixels) : units_rounded(art_scale(art), pixels);
}

/* `at` is a cell of a map, or an offset from the centre in pictures. */
static bool place_at(Pool *pool, const ringproof_puzzle *handle, int ring, Point at,
                     ringproof_place *place) {
    const Puzzle *puzzle = &handle->puzzle;
    if (puzzle->has_maps) {
        int columns = puzzle->rings[ring].map.columns;
        double column = (double)wrap((int64_t)floor(at.x), columns);
        double angle = fmod(column + at.x - floor(at.x) + 0.5, columns) / columns;
        *place = (ringproof_place){ring, NULL, 360 * angle, true, NULL, column, floor(at.y)};
        return true;
    }
    Art art = ring_art(puzzle, ring, false);
    Point pixel = source_point(puzzle, &handle->sheets, ring, at);
    *place = (ringproof_place){.ring = ring,
                               .degrees = 360 * fmod(atan2(at.x, -at.y) / FULL_TURN + 1, 1),
                               .x = coordinate(art, pixel.x),
                               .y = coordinate(art, pixel.y)};
    return !art.path || (place->picture = pool_string(pool, art.path));
}

bool place_of_door(Pool *pool, const ringproof_puzzle *handle, const Doorway *door,
                   ringproof_place *place) {
    Point at = doorway_offset(door);
    if (handle->puzzle.has_maps) {
        Cell cell = doorway_cell(&handle->puzzle.rings[door->ring].map, door);
        at = (Point){cell.x, cell.y};
    }
    bool ok = place_at(pool, handle, door->ring, at, place);
    place->edge = door->outer_edge ? "outer" : "inner";
    place->degrees = 360 * door->angle;
    return ok;
}

bool change_of_wall(Pool *pool, const ringproof_puzzle *handle, const Wall *wall,
                    ringproof_change *change) {
    int ring = wall->door.ring;
    *change = (ringproof_change){.in_door = wall->kind == WALL_IN_DOOR,
                                 .degrees = 360 * wall->door.width};
    if (change->in_door)
        return place_of_door(pool, handle, &wall->door, &change->middle);
    return place_at(pool, handle, ring, midpoint(wall->from, wall->to), &change->middle) &&
           place_at(pool, handle, ring, wall->from, &change->from) &&
           place_at(pool, handle, ring, wall->to, &change->to);
}

const char *key_place_name(Pool *pool, const Puzzle *puzzle, const Key *key) {
    return puzzle->has_maps ? pool_format(pool, "ring %d row %g column %g", key->ring + 1,
                                          key->at.y + 1, key->at.x + 1)
                            : pool_format(pool, "x %g y %g", key->at.x, key->at.y);
}

Point wall_end_offset(const Puzzle *puzzle, const Layer *layer, Point end) {
    return puzzle->has_maps ? map_point(&puzzle->rings[layer->ring].map, layer->band, end) : end;
}
