/* What the board shows. */
#include "web/engine/setup.h"

#include "render/paint.h"
#include "render/rooms.h"

enum { THUMBNAIL_SIDE = 320 };

Tracer *call_tracer(const Call *call) {
    Engine *engine = call->engine;
    if (engine->tracer)
        return engine->tracer;
    Drawing *drawing = NEW(&engine->pool, Drawing, 1);
    Tracer *tracer = NEW(&engine->pool, Tracer, 1);
    return engine->tracer = drawing && tracer &&
                                    drawing_open(&engine->pool, engine->handle, drawing) &&
                                    tracer_open(drawing, tracer)
                                ? tracer
                                : NULL;
}

static Art own_art(const Puzzle *puzzle, int ring) {
    return ring == BOARD ? puzzle->board : puzzle->rings[ring].sprite;
}

/* Art with an error has no bands to cut it by, so its pictures are stacked as they are. */
static json_t *uncut_art(const Call *call) {
    const Puzzle *puzzle = call->engine->puzzle;
    json_t *cutouts = json_array();
    Point least = ORIGIN, most = ORIGIN;
    for (int ring = BOARD; ring < puzzle->ring_count; ring++) {
        SCOPED Pool scratch = pool_scratch(call->pool);
        Art art = own_art(puzzle, ring);
        Placed placed;
        if (!art.path || !placed_read(&scratch, call->engine, ring, art, &placed))
            continue;
        Point corner = point_minus(ORIGIN, placed.center);
        Point size = {placed.picture.width * placed.scale, placed.picture.height * placed.scale};
        least = (Point){MIN(least.x, corner.x), MIN(least.y, corner.y)};
        most = (Point){MAX(most.x, corner.x + size.x), MAX(most.y, corner.y + size.y)};
        cutouts = values_append(cutouts, json_pack("{si so so}", "ring", BOARD, "box",
                                                   box_value(corner, size), "picture",
                                                   pixels_value(call->pool, &placed.picture)));
    }
    if (cutouts && json_array_size(cutouts) == 0) {
        json_decref(cutouts);
        return json_null();
    }
    return json_pack("{so so s[] s[]}", "box", box_value(least, point_minus(most, least)),
                     "cutouts", cutouts, "bands", "badges");
}

json_t *call_art(const Call *call) {
    if (!call->engine->handle)
        return uncut_art(call);
    SCOPED Pool scratch = pool_scratch(call->pool);
    Drawing drawing;
    return drawing_open(&scratch, call->engine->handle, &drawing)
               ? drawing_art(call->pool, &drawing, pixels_value)
               : NULL;
}

json_t *call_look(const Call *call) {
    json_t *list;
    Position state[MAX_RINGS];
    ringproof_state verdict;
    Tracer *tracer = call_tracer(call);
    if (!tracer || !call_read(call, "{so}", "state", &list) || !state_read(call, list, state) ||
        !ringproof_decide(call->engine->handle, state, &verdict, call->error))
        return NULL;
    /* While nothing is intended, no door is to blame. */
    bool blames =
        call->engine->puzzle->solutions.count > 0 && !verdict.intended && !verdict.allowed;
    json_t *way =
        verdict.found_by ? tracer_way(tracer, state, NULL, blames) : tracer_dead_end(tracer, state);
    return json_pack("{s{sb sb sb sb sb} so so}", "decision", "solved", verdict.found_by != 0,
                     "intended", verdict.intended, "allowed", verdict.allowed, "borderline",
                     verdict.borderline, "unreachable", verdict.unreachable, "way", way, "shapes",
                     tracer_take_shapes(tracer));
}

/* With every ring at position 0. */
json_t *call_rooms(const Call *call) {
    static const Position state[MAX_RINGS];
    const Tracer *tracer = call_tracer(call);
    if (!tracer)
        return NULL;
    const Scene *scene = &tracer->drawing->scene;
    if (!scene->layers)
        return json_null();
    const Doorways *doors = &tracer->router.doorways;
    SCOPED Pool scratch = pool_scratch(call->pool);
    Picture picture;
    if (!rooms_paint(&scratch, scene, state, doors->list.items, doors->list.count, &picture))
        return NULL;
    picture.height = scene->layers->height; /* the page has its own legend */
    return pixels_value(call->pool, &picture);
}

json_t *call_thumbnail(const Call *call) {
    const ringproof_puzzle *handle = call->engine->handle;
    SCOPED Pool scratch = pool_scratch(call->pool);
    Scene scene;
    Picture picture;
    return scene_open(&scratch, handle, &scene) &&
                   scene_paint(&scratch, &scene, ringproof_initial(handle), &picture)
               ? shrunk_value(call->pool, &picture, THUMBNAIL_SIDE)
               : NULL;
}

/* Of the picture that is sorted at a point of the art as drawn; null where all are transparent. */
json_t *call_color(const Call *call) {
    const Puzzle *puzzle = call->engine->puzzle;
    Point at;
    if (!call_read(call, "{s[FF]}", "at", &at.x, &at.y))
        return NULL;
    for (int ring = puzzle->ring_count - 1; ring >= BOARD; ring--) {
        SCOPED Pool scratch = pool_scratch(call->pool);
        Placed placed;
        if (!own_art(puzzle, ring).path)
            continue;
        if (!placed_read(&scratch, call->engine, ring, sorted_art(puzzle, ring), &placed))
            return NULL;
        Cell cell = cell_under((Point){(placed.center.x + at.x) / placed.scale,
                                       (placed.center.y + at.y) / placed.scale});
        Pixel pixel = paint_average(&placed.picture, (Region){cell.x, cell.y, 1, .height = 1});
        const Annulus *bands = call->engine->handle ? call->engine->handle->sheets.bands : NULL;
        double radius = distance(ORIGIN, at);
        bool is_ring =
            ring == BOARD || !bands || (radius >= bands[ring].inner && radius < bands[ring].outer);
        if (is_ring && pixel_is_opaque(pixel))
            return color_value((uint8_t[]){pixel.r, pixel.g, pixel.b});
    }
    return json_null();
}
