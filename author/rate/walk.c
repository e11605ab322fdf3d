#include "author/rate/walk.h"

#include "render/strides.h"
#include "render/trace.h"

#define LAPS_A_RING 0.125
/* Within this part of the maze's radius, a step of one pixel would count as a wide arc. */
#define PIVOT 0.03

enum { MOST_MAP_BYTES = 32 << 20 };

static double laps_of(double turns, double rings) {
    return distance(ORIGIN, (Point){remainder(turns, 1), rings * LAPS_A_RING});
}

/* From the inner edge of the innermost ring to the outer edge of the outermost. */
static Annulus span_of_rings(const Layers *layers) {
    Annulus span = EMPTY_ANNULUS;
    for (const Layer *layer = layers->list.items; layer < layers_last(layers); layer++)
        if (layer->ring != BOARD)
            span = annulus_spanning(span, layer->band);
    return span;
}

static double rings_within(const Layers *layers, double radius) {
    double rings = 0;
    for (const Layer *layer = layers->list.items; layer < layers_last(layers); layer++)
        if (annulus_width(layer->band) > 0)
            rings += CLAMP((radius - layer->band.inner) / annulus_width(layer->band), 0, 1);
    return rings;
}

static double laps_of_line(const Layers *layers, Polyline line) {
    Annulus span = span_of_rings(layers);
    double laps = 0;
    for (size_t i = 1; i < line.count; i++) {
        Point from = line.items[i - 1], to = line.items[i];
        double before = CLAMP(distance(ORIGIN, from), span.inner, span.outer);
        double after = CLAMP(distance(ORIGIN, to), span.inner, span.outer);
        bool goes_round = MIN(before, after) > MAX(span.inner, PIVOT * span.outer) &&
                          MAX(before, after) < span.outer;
        laps += laps_of(goes_round ? angle_of(ORIGIN, to) - angle_of(ORIGIN, from) : 0,
                        rings_within(layers, after) - rings_within(layers, before));
    }
    return laps;
}

/* Two doors of different layers meet, so there is no way between them. `from` may be NULL. */
static double laps_between(const Doorway *from, const Doorway *to) {
    return from && from->layer == to->layer
               ? laps_of(to->angle - from->angle, from->outer_edge != to->outer_edge)
               : 0;
}

/* Maps are drawn as small as is safe. The scene has no layers if they are too fine for that. */
static bool open_scene(Pool *pool, const ringproof_puzzle *handle, Scene *scene) {
    *scene = (Scene){.puzzle = &handle->puzzle,
                     .sheets = puzzle_is_exact(&handle->puzzle) ? NULL : &handle->sheets,
                     .layers =
                         puzzle_layers(pool, handle, (MapArtSize){.most_bytes = MOST_MAP_BYTES}, 1),
                     .threads = 1};
    return scene->layers || pool->error->kind == RINGPROOF_WRONG_ENGINE;
}

bool walk_of_route(Pool *pool, const Router *router, const Position *state, double *laps) {
    SCOPED Pool scratch = pool_scratch(pool);
    Scene scene;
    Route route;
    FilledArea filled;
    Polyline line = {0};
    if (!router_tell(router, &scratch, &route) || !open_scene(&scratch, router->handle, &scene) ||
        (scene.layers && !(state_fill(&scratch, &scene, state, &filled) &&
                           trace_route(&scratch, &scene, state, &filled, &route, &line))))
        return false;
    *laps = scene.layers ? laps_of_line(scene.layers, line) : 0;
    for (size_t i = 1; line.count == 0 && i < route.count; i++)
        *laps += laps_between(&route.doorways[i - 1], &route.doorways[i]);
    return true;
}

bool walk_of_win(Pool *pool, const ringproof_puzzle *handle, const Sequence *win, double *laps) {
    SCOPED Pool scratch = pool_scratch(pool);
    Scene scene;
    const Stride *strides = NULL;
    if (!open_scene(&scratch, handle, &scene) ||
        (scene.layers && !(strides = strides_find(&scratch, &scene, NULL, win, (Omission){0}))))
        return false;
    *laps = 0;
    const Doorway *last = NULL;
    for (size_t step = 0; step < win->data.step_count; step++) {
        const Doorway *doors = win->after[step].doors;
        size_t door_count = win->data.steps[step].door_count;
        if (strides && strides[step + 1].line.count > 0)
            *laps += laps_of_line(scene.layers, strides[step + 1].line);
        else if (door_count > 0)
            *laps += laps_between(last, doors);
        last = door_count > 0 ? &doors[door_count - 1] : last;
    }
    return true;
}
