/* The settings that the page has controls for. Lengths are in board pixels, and points are measured
 * from the maze's centre. */
#include "web/engine/setup.h"

#include "puzzles/art/load_sheets.h"
#include "report/play.h"

#include <stdio.h>

Point setup_center(const Engine *engine) {
    const Puzzle *puzzle = engine->puzzle;
    if (engine->handle)
        return engine->handle->sheets.board.center;
    SCOPED Pool scratch = pool_scratch(&engine->pool);
    Picture board;
    return !puzzle->has_center && puzzle->board.path &&
                   source_view(&scratch, puzzle, puzzle->board, (Region){0}, &board,
                               &(PictureFacts){0})
               ? (Point){board.width / 2.0, board.height / 2.0}
               : puzzle->center;
}

bool placed_read(Pool *pool, const Engine *engine, int number, Art art, Placed *placed) {
    const Ring *ring = number == BOARD ? NULL : &engine->puzzle->rings[number];
    if (!source_view(pool, engine->puzzle, art, ring ? ring->region : (Region){0}, &placed->picture,
                     &(PictureFacts){0}))
        return false;
    placed->scale = ring ? ring->scale : 1;
    placed->center = ring ? ring_pivot(ring, &placed->picture) : setup_center(engine);
    return true;
}

json_t *color_value(const uint8_t *rgb) {
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%02x%02x%02x", rgb[0], rgb[1], rgb[2]);
    return json_string(text);
}

static json_t *rule_value(const Rule *rule) {
    json_t *colors = json_array();
    for (size_t i = 0; i < rule->colors.count; i++)
        colors = values_append(colors,
                               json_pack("{so si}", "color", color_value(rule->colors.items[i].rgb),
                                         "tolerance", rule->colors.items[i].tolerance));
    return json_pack("{ss so}", "key", rule->matches_floor ? "floor" : "wall", "colors", colors);
}

static json_t *end_value(Place place, Point center) {
    return place.kind == PLACE_POINT
               ? json_pack("[ff]", place.point.x - center.x, place.point.y - center.y)
               : json_string(place.kind == PLACE_OUTSIDE ? "outside" : "center");
}

static json_t *ring_setup(const Engine *engine, int number) {
    const Ring *ring = &engine->puzzle->rings[number];
    const Annulus *bands = engine->handle ? engine->handle->sheets.bands : NULL;
    Annulus band = bands ? bands[number] : (Annulus){ring->inner, ring->outer};
    return json_pack("{so so so}", "image", string_value(ring->sprite.path), "band",
                     band.outer > 0 ? json_pack("[ff]", band.inner, band.outer) : json_null(),
                     "rule",
                     ring->rule == engine->puzzle->rule ? json_null() : rule_value(ring->rule));
}

json_t *setup_value(const Engine *engine) {
    const Puzzle *puzzle = engine->puzzle;
    Point center = setup_center(engine);
    json_t *rings = rings_value(puzzle->rings, puzzle->ring_count), *parts = json_array();
    for (int i = 0; i < puzzle->ring_count; i++)
        parts = values_append(parts, ring_setup(engine, i));
    json_t *controls =
        json_pack("{so sb so}", "moves", moves_value(&puzzle->controls, puzzle->ring_count),
                  "reversible", !puzzle->controls.is_one_way, "initial",
                  positions_value(puzzle->controls.initial, puzzle->rings, puzzle->ring_count));
    return json_pack("{so so so sb sb sf s[ff] so sf so so so so}", "name",
                     string_value(puzzle->name), "rings", rings, "parts", parts, "exact",
                     puzzle_is_exact(puzzle), "rides", puzzle->controls.rides, "unit",
                     puzzle->pixels_per_unit, "center", center.x, center.y, "image",
                     string_value(puzzle->board.path), "clearance", puzzle->clearance, "start",
                     end_value(puzzle->start, center), "goal", end_value(puzzle->goal, center),
                     "rule", rule_value(puzzle->rule), "controls", controls);
}
