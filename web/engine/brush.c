/* Turns a line that is drawn across the turned rings into strokes on each of their pictures, or
 * into cells of their maps. */
#include "web/engine/painted.h"

#include "puzzles/art/cut.h"
#include "puzzles/art/paint_wall.h"
#include "puzzles/file/rewrite.h"

enum { TRIM = 20 /* pixels */ };

typedef struct {
    const Call *call;
    const ringproof_puzzle *handle;
    Position state[MAX_RINGS];
    json_t *points; /* x, y, x, y... from the maze's centre, as the rings stand */
    double width;
    int paints_wall;
} Brush;

/* A single point is a segment without length. */
static size_t segment_count(const Brush *brush) {
    return MAX(json_array_size(brush->points) / 2, 2) - 1;
}

/* Where a point of the line lies on a ring as that is drawn. */
static Point point_on(const Brush *brush, int ring, size_t index) {
    index = MIN(index, json_array_size(brush->points) / 2 - 1);
    Point at = {json_number_value(json_array_get(brush->points, 2 * index)),
                json_number_value(json_array_get(brush->points, 2 * index + 1))};
    const Ring *rings = brush->handle->puzzle.rings;
    return ring == BOARD ? at
                         : turned(at, ORIGIN, -ring_turn(&rings[ring], brush->state[ring]), ORIGIN);
}

static Annulus radii_covered(const Brush *brush, Point from, Point to) {
    Annulus radii = {distance_to_segment(ORIGIN, from, to),
                     MAX(distance(ORIGIN, from), distance(ORIGIN, to))};
    return annulus_widened(radii, brush->width / 2);
}

/* Paint beyond a ring's edge would turn with the wrong ring, or give its sprite a tab. But a wall
 * that two rings share has to be cut right through. */
static Annulus paintable(const ringproof_puzzle *handle, const Layer *layer) {
    if (sheet_of_ring(&handle->sheets, layer->ring) != &handle->sheets.board)
        return handle->sheets.bands[layer->ring];
    Annulus band = {layer->band.inner, MIN(layer->band.outer, 2 * MAX_PICTURE_SIDE)};
    double wall = MAX(CUT_DEPTH, handle->sheets.lines.usual_wall);
    band.inner -= layer > handle->layers.list.items && layer[-1].shares_outer_wall ? wall : 0;
    band.outer += layer->shares_outer_wall ? wall : 0;
    return band;
}

/* Decoding takes as long as the rest of a stroke, and the sheet mostly has the very pixels. */
static bool view_art(Pool *pool, const ringproof_puzzle *handle, int ring, Art art,
                     Picture *picture) {
    const Puzzle *puzzle = &handle->puzzle;
    bool is_whole = ring == BOARD || puzzle->rings[ring].region.width == 0;
    *picture = sheet_of_ring(&handle->sheets, ring)->shown;
    return (is_whole && art.path == ring_art(puzzle, ring, false).path) ||
           source_view(pool, puzzle, art, (Region){0}, picture, &(PictureFacts){0});
}

/* The strokes are all of one colour: that of the wall, or the floor, nearest to the first. */
static bool paint_picture_of(const Brush *brush, const Layer *layer, Art art,
                             Brushstrokes *strokes) {
    const ringproof_puzzle *handle = brush->handle;
    const Puzzle *puzzle = &handle->puzzle;
    SCOPED Pool scratch = pool_scratch(brush->call->pool);
    int ring = layer->ring;
    double scale = sheet_of_ring(&handle->sheets, ring)->scale;
    Annulus band = paintable(handle, layer);
    Brushstroke stroke = {.width = brush->width / scale,
                          .center = source_point(puzzle, &handle->sheets, ring, ORIGIN),
                          .inner = MAX(band.inner, 0) / scale};
    for (size_t i = 0; i < segment_count(brush); i++) {
        Point from = point_on(brush, ring, i), to = point_on(brush, ring, i + 1);
        Annulus covered = radii_covered(brush, from, to);
        if (!annuli_meet(covered, band))
            continue;
        stroke.outer =
            covered.inner < band.inner || covered.outer > band.outer ? band.outer / scale : 0;
        Picture picture;
        if (strokes->count == 0) {
            if (!view_art(&scratch, handle, ring, art, &picture))
                return false;
            /* A ring's very edge is often trim, in a colour of its own. */
            Annulus body = annulus_widened(band, -MIN(annulus_width(band) / 4, TRIM));
            double radius = CLAMP(distance(ORIGIN, from), body.inner, body.outer);
            stroke.color =
                paint_color_near(handle, ring, &picture,
                                 polar(ORIGIN, radius, angle_of(ORIGIN, from)), brush->paints_wall);
        }
        if (art.pixels_per_unit > 0 && stroke.color.a == 0)
            return REFUSE(scratch.error, NOWHERE,
                          "that would take a hole in %s, which no added stroke can make", art.path);
        stroke.from = source_point(puzzle, &handle->sheets, ring, from);
        stroke.to = source_point(puzzle, &handle->sheets, ring, to);
        if (!PUSH(brush->call->pool, *strokes, stroke_in_units(stroke, art_scale(art))))
            return false;
    }
    return true;
}

static json_t *paint_pictures(const Brush *brush) {
    const Layers *layers = &brush->handle->layers;
    json_t *painted = json_array();
    for (size_t i = 0; painted && i < 2 * layers->list.count; i++) {
        const Layer *layer = &layers->list.items[i / 2];
        Art art = ring_art(&brush->handle->puzzle, layer->ring, i % 2);
        Brushstrokes strokes = {0};
        if (art.path && !paint_picture_of(brush, layer, art, &strokes))
            painted = values_append(painted, NULL);
        else if (strokes.count > 0)
            painted = values_append(painted, painted_value(art.path, &strokes));
    }
    return painted;
}

/* The cells that the line itself goes through. Keys and gates stay. */
static void paint_map(const Brush *brush, int ring, Annulus band, Map *map) {
    for (size_t i = 0; i < segment_count(brush); i++) {
        Point from = point_on(brush, ring, i), to = point_on(brush, ring, i + 1);
        int steps = (int)MIN(distance(from, to), MAX_PICTURE_SIDE) + 1;
        for (int step = 0; step <= steps; step++) {
            Point at = {from.x + (to.x - from.x) * step / steps,
                        from.y + (to.y - from.y) * step / steps};
            double radius = distance(ORIGIN, at);
            if (radius < band.inner || radius >= band.outer)
                continue;
            Cell under = map_cell_under(map, band, radius, angle_of(ORIGIN, at));
            char *cell = &map->cells[under.y * map->columns + under.x];
            if (*cell == '#' || *cell == '.')
                *cell = brush->paints_wall ? '#' : '.';
        }
    }
}

static const char *paint_maps(const Brush *brush) {
    const Call *call = brush->call;
    const Tracer *tracer = call_tracer(call);
    Puzzle changed;
    Document document;
    if (!tracer || !puzzle_copy(call->pool, &brush->handle->puzzle, &changed))
        return NULL;
    for (int ring = 0; ring < changed.ring_count; ring++)
        paint_map(brush, ring, tracer->drawing->bands[ring], &changed.rings[ring].map);
    return document_open(call->pool, changed.file, call->engine->text, &document) &&
                   document_set_maps(&document, &changed)
               ? document_text(&document)
               : NULL;
}

json_t *call_paint(const Call *call) {
    Brush brush = {.call = call, .handle = call->engine->handle};
    json_t *state;
    if (!call_read(call, "{so so sF sb}", "state", &state, "points", &brush.points, "width",
                   &brush.width, "wall", &brush.paints_wall) ||
        !state_read(call, state, brush.state))
        return NULL;
    const char *text =
        puzzle_is_exact(&brush.handle->puzzle) ? paint_maps(&brush) : call->engine->text.start;
    return text
               ? json_pack("{so so}", "text", string_value(text), "painted", paint_pictures(&brush))
               : NULL;
}
