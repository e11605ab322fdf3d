#include "report/html/drawing.h"

#include "render/cutouts.h"
#include "render/trace.h"
#include "report/values.h"

enum {
    /* Beyond either, walls would be finer than a screen's pixels, and slow to turn. */
    MOST_MAP_ROWS = 1000,
    MOST_MAP_CELLS = 400000,
    MOST_REACH_SIDE = 1024
};

json_t *box_value(Point corner, Point size) {
    return json_pack("[ffff]", corner.x, corner.y, size.x, size.y);
}

json_t *shape_value(int ring, const Point *points, size_t count, bool sketched) {
    json_t *numbers = json_array();
    for (size_t i = 0; i < count; i++) {
        numbers = values_append(numbers, json_real(round(points[i].x * 10) / 10));
        numbers = values_append(numbers, json_real(round(points[i].y * 10) / 10));
    }
    return json_pack("{si so sb}", "ring", ring, "points", numbers, "sketched", sketched);
}

/* `outside` is a whole edge, so it is marked at the top. */
json_t *drawing_end(const Drawing *drawing, bool is_start, bool sketched) {
    const Scene *scene = &drawing->scene;
    const Place *place = is_start ? &scene->puzzle->start : &scene->puzzle->goal;
    Point at = {0, place->kind == PLACE_OUTSIDE ? drawing->corner.y + drawing->size.y / 80 : 0};
    int ring = BOARD;
    if (place->kind == PLACE_POINT) {
        const Spot *spot = is_start ? &scene->layers->start : &scene->layers->goal;
        const Layer *layer = &scene->layers->list.items[spot->layer];
        Point cell = cell_center(spot->cells.items[0]);
        at = point_minus(cell, layer->center);
        ring = layer->ring;
    }
    return shape_value(ring, &at, 1, sketched);
}

Point drawing_door(const Drawing *drawing, const Doorway *door) {
    if (drawing->scene.layers)
        return trace_door_middle(&drawing->scene, door);
    Annulus band = drawing->bands[door->ring];
    return polar(ORIGIN, door->outer_edge ? band.outer : band.inner, door->angle);
}

json_t *drawing_reach(const Drawing *drawing, const Mask *reached) {
    SCOPED Pool scratch = pool_scratch(drawing->pool);
    int step = (MAX(reached->width, reached->height) - 1) / MOST_REACH_SIDE + 1;
    Mask covered;
    if (!mask_new(&scratch, (reached->width - 1) / step + 1, (reached->height - 1) / step + 1,
                  &covered))
        return NULL;
    for (Scan scan = scan_mask(reached); scan_next_of(&scan, true);)
        mask_set_run(&covered, scan.y / step,
                     (Run){scan.run.from / step, (scan.run.to - 1) / step + 1});
    double walker = clearance_radius(drawing->scene.puzzle->clearance) / step;
    json_t *runs = mask_thicken(&scratch, &covered, walker, 1) ? json_array() : NULL;
    for (Scan scan = scan_mask(&covered); runs && scan_next_of(&scan, true);) {
        const int numbers[] = {scan.y, scan.run.from, scan.run.to - scan.run.from};
        for (size_t i = 0; i < LENGTH(numbers); i++)
            runs = values_append(runs, json_integer(numbers[i]));
    }
    return json_pack("{si so}", "step", step, "runs", runs);
}

typedef struct {
    Pool *pool;
    PictureValue *picture_value;
    json_t *list;
} Cutouts;

static bool add_cutout(void *user, const Cutout *cutout) {
    Cutouts *cutouts = user;
    const Picture *picture = &cutout->picture;
    Point size = {picture->width * cutout->step, picture->height * cutout->step};
    cutouts->list =
        values_append(cutouts->list, json_pack("{si so so}", "ring", cutout->ring, "box",
                                               box_value(cutout->corner, size), "picture",
                                               cutouts->picture_value(cutouts->pool, picture)));
    return cutouts->list || out_of_memory(cutouts->pool->error);
}

static int rows_of(const Puzzle *puzzle) {
    int rows = 0;
    for (int i = 0; i < puzzle->ring_count; i++)
        rows += puzzle->rings[i].map.rows;
    return rows;
}

static bool has_too_many_cells(const Puzzle *puzzle) {
    size_t cells = 0;
    for (int i = 0; i < puzzle->ring_count; i++)
        cells += (size_t)puzzle->rings[i].map.rows * puzzle->rings[i].map.columns;
    return cells > MOST_MAP_CELLS || rows_of(puzzle) > MOST_MAP_ROWS;
}

static json_t *maps_value(const Puzzle *puzzle) {
    if (rows_of(puzzle) == 0 || has_too_many_cells(puzzle))
        return json_null();
    json_t *maps = json_array();
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Map *map = &puzzle->rings[i].map;
        json_t *rows = json_array();
        for (size_t row = 0; row < (size_t)map->rows; row++)
            rows = values_append(rows, json_stringn(&map->cells[row * map->columns], map->columns));
        maps = values_append(maps, rows);
    }
    return maps;
}

/* A key's name, or what a gate needs. */
static json_t *badge_name(const Puzzle *puzzle, const Badge *badge) {
    if (!badge->is_gate)
        return chars_value(names_at(&puzzle->names, puzzle->keys.items[badge->number].name));
    Text needs = {0};
    requirement_write(&needs, &puzzle->names, &puzzle->gates.items[badge->number].needs);
    return text_value(&needs);
}

static json_t *badge_value(const Drawing *drawing, const Badge *badge) {
    const Gate *gate = badge->is_gate ? &drawing->scene.puzzle->gates.items[badge->number] : NULL;
    const Layers *layers = drawing->scene.layers;
    Annulus band = gate && layers ? layers->gates.items[badge->number].layer.band : (Annulus){0};
    return json_pack("{si s[ff] s[iii] so so so sf s[ff]}", "ring", badge->ring, "at", badge->at.x,
                     badge->at.y, "color", badge->color.r, badge->color.g, badge->color.b, "text",
                     string_value(badge->text), "name", badge_name(drawing->scene.puzzle, badge),
                     "gate", gate ? json_integer(badge->number) : json_null(), "radius",
                     gate ? gate->radius : 0.0, "band", band.inner,
                     MIN(band.outer, drawing->size.x + drawing->size.y));
}

json_t *drawing_art(Pool *pool, const Drawing *drawing, PictureValue *picture_value) {
    const Puzzle *puzzle = drawing->scene.puzzle;
    Cutouts cutouts = {pool, picture_value, json_array()};
    if (drawing->scene.sheets &&
        !cutouts_each(pool, &drawing->scene, MOST_DRAWN_SIDE, add_cutout, &cutouts)) {
        json_decref(cutouts.list);
        return NULL;
    }
    json_t *bands = json_array(), *badges = json_array();
    for (int i = 0; i < puzzle->ring_count; i++)
        bands = values_append(bands,
                              json_pack("[ff]", drawing->bands[i].inner, drawing->bands[i].outer));
    for (size_t i = 0; i < drawing->badges.count; i++)
        badges = values_append(badges, badge_value(drawing, &drawing->badges.items[i]));
    const char *note = "These maps are too large to draw, so each ring is shown as a plain band.";
    return json_pack("{so so so so so so so ss?}", "box", box_value(drawing->corner, drawing->size),
                     "bands", bands, "maps", maps_value(puzzle), "badges", badges, "cutouts",
                     cutouts.list, "start", drawing_end(drawing, true, false), "goal",
                     drawing_end(drawing, false, false), "note",
                     has_too_many_cells(puzzle) ? note : NULL);
}

/* The viewer draws maps as outlines, so it needs no pixels but to trace routes in. */
static bool lay_out(Drawing *drawing) {
    const Scene *scene = &drawing->scene;
    const Puzzle *puzzle = &drawing->handle->puzzle;
    Annulus *bands = NEW(drawing->pool, Annulus, puzzle->ring_count);
    drawing->bands = bands;
    if (bands && scene_open(drawing->pool, drawing->handle, &drawing->scene)) {
        for (int i = 0; i < puzzle->ring_count; i++)
            bands[i] =
                scene->sheets ? scene->sheets->bands[i] : scene->layers->list.items[i + 1].band;
        drawing->corner = point_minus(ORIGIN, layers_center(scene->layers));
        drawing->size = (Point){scene->layers->width, scene->layers->height};
        return true;
    }
    if (!bands || drawing->pool->error->kind != RINGPROOF_WRONG_ENGINE)
        return false;
    double side = MAP_PICTURE_SIDE, radius = 0.1 * side, row_height = 0.37 * side / rows_of(puzzle);
    for (int i = 0; i < puzzle->ring_count; radius = bands[i++].outer)
        bands[i] = (Annulus){radius, radius + puzzle->rings[i].map.rows * row_height};
    drawing->corner = (Point){-side / 2, -side / 2};
    drawing->size = (Point){side, side};
    return true;
}

bool drawing_open(Pool *pool, const ringproof_puzzle *handle, Drawing *drawing) {
    *drawing = (Drawing){.pool = pool, .handle = handle};
    return lay_out(drawing) && badges_list(pool, &drawing->scene, drawing->bands, &drawing->badges);
}
