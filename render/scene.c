#include "render/scene.h"

#include "puzzles/art/cover.h"
#include "puzzles/art/cut.h"
#include "puzzles/art/map_art.h"
#include "puzzles/art/overhang.h"
#include "puzzles/open.h"
#include "render/paint.h"
#include "support/platform/threads.h"
#include "verifier/result.h"

enum { NEAR_SIDE = 3000 };

static const Pixel PAPER = {250, 248, 242, 255};
static const Pixel SLATE = {36, 40, 48, 255};

bool result_is_of(const ringproof_result *result, const ringproof_puzzle *handle, Error *error) {
    return result->fingerprint == ringproof_fingerprint(handle) ||
           REFUSE(error, (Source){.file = handle->puzzle.file},
                  "this is not the puzzle that was verified; verify it again");
}

static bool open_at(Pool *pool, const ringproof_puzzle *handle, MapArtSize size, Scene *scene) {
    *scene = (Scene){&handle->puzzle, handle->sheets.bands ? &handle->sheets : NULL,
                     .threads = omp_get_max_threads()};
    size.least_side = MAP_PICTURE_SIDE;
    return (scene->layers = puzzle_layers(pool, handle, size, scene->threads));
}

bool scene_open(Pool *pool, const ringproof_puzzle *handle, Scene *scene) {
    return open_at(pool, handle, (MapArtSize){0}, scene);
}

bool scene_open_for(Pool *pool, const ringproof_puzzle *handle, const Position *state,
                    Scene *scene) {
    return open_at(pool, handle, (MapArtSize){.state = state}, scene) ||
           (pool->error->kind == RINGPROOF_WRONG_ENGINE && scene_open(pool, handle, scene) &&
            FAIL(pool->error, RINGPROOF_WRONG_ENGINE, (Source){.file = handle->puzzle.file},
                 "at these angles two doors overlap by too little to draw; turn a free ring a "
                 "little further"));
}

bool scene_open_near(Pool *pool, const ringproof_puzzle *handle, const Position *state,
                     Scene *scene) {
    /* A ring's mask has a bit for each pixel. */
    size_t most_bytes = (size_t)handle->puzzle.ring_count * NEAR_SIDE * NEAR_SIDE / 8;
    return open_at(pool, handle, (MapArtSize){.most_bytes = most_bytes, .state = state}, scene) ||
           (pool->error->kind == RINGPROOF_WRONG_ENGINE && scene_open(pool, handle, scene));
}

/* What shows through transparent art. That stands for whatever the rule does not match, so it must
 * stand out against what does. */
static Pixel backdrop_for(const Scene *scene) {
    const Rule *rule = scene->puzzle->rings[0].rule;
    const Sheet *sheet = sheet_of_ring(scene->sheets, 0);
    double lightness = 0;
    for (Scan scan = scan_annulus(&sheet->walls, sheet->center, scene->sheets->bands[0]);
         scan_next_of(&scan, !rule->matches_floor);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Pixel pixel = *picture_at(&sheet->picture, x, scan.y);
            lightness += pixel.r + pixel.g + pixel.b - 3 * 160;
        }
    return lightness > 0 ? SLATE : PAPER;
}

static Pixel board_pixel(const Picture *board, int x, int y, int step) {
    if (step == 1)
        return *picture_at(board, x, y);
    return paint_average(board, (Region){x * step, y * step, MIN(step, board->width - x * step),
                                         .height = MIN(step, board->height - y * step)});
}

bool scene_paint_board(Pool *pool, const Scene *scene, int step, Picture *picture) {
    const Layers *layers = scene->layers;
    if (!picture_new(pool, (layers->width + step - 1) / step, (layers->height + step - 1) / step,
                     picture))
        return false;
    const Picture *board = &scene->sheets->board.shown;
    Pixel backdrop = backdrop_for(scene);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            *picture_at(picture, x, y) = backdrop;
            if (board->pixels)
                paint_blend(picture_at(picture, x, y), board_pixel(board, x, y, step), 1);
        }
    /* The board is hidden under every round band. It is left to show through a sprite's soft edge.
     */
    Point center = {layers_center(layers).x / step, layers_center(layers).y / step};
    for (int ring = 0; ring < scene->puzzle->ring_count; ring++) {
        Annulus band = scene->sheets->bands[ring];
        if (!ring_is_shaped(scene->sheets, ring))
            paint_annulus(picture, center,
                          annulus_widened((Annulus){band.inner / step, band.outer / step},
                                          scene->puzzle->rings[ring].sprite.path ? -1.5 : -0.5),
                          backdrop);
    }
    return true;
}

/* Paints an annulus of a layer's art; with `walls_only`, just the layer's own walls in it. */
static void paint_turned(const Scene *scene, const Layer *layer, const Position *state,
                         Annulus annulus, bool walls_only, Picture *picture) {
    const Sheet *sheet = sheet_of_ring(scene->sheets, layer->ring);
    Point center = layers_center(scene->layers);
    Point back = polar(ORIGIN, 1, -layer_turn(scene->puzzle, layer, layer_position(layer, state)));
    Mask bounds = {.width = picture->width, .height = picture->height};
    for (Scan scan = scan_annulus(&bounds, center, annulus); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Point offset = {x + 0.5 - center.x, scan.y + 0.5 - center.y};
            offset = (Point){-offset.x * back.y - offset.y * back.x,
                             offset.x * back.x - offset.y * back.y};
            Point source = point_plus(sheet->center, offset);
            if (!walls_only || (mask_sample(&sheet->walls, source) &&
                                mask_sample(&layer->walls, point_plus(layer->center, offset))))
                paint_blend(picture_at(picture, x, scan.y),
                            paint_sample(&sheet->shown,
                                         (Point){source.x / sheet->scale, source.y / sheet->scale}),
                            1);
        }
}

Annulus scene_buried_tabs(const Scene *scene, int ring) {
    const Puzzle *puzzle = scene->puzzle;
    Annulus tabs = {scene->sheets->bands[ring].outer, ring_extent(scene->sheets, ring).outer};
    bool buried = tabs.inner < tabs.outer && ring + 1 < puzzle->ring_count &&
                  puzzle->rings[ring + 1].z == puzzle->rings[ring].z;
    return buried ? tabs : EMPTY_ANNULUS;
}

static void paint_rings(const Scene *scene, const Position *state, Picture *picture) {
    const Layer *first = scene->layers->list.items;
    const Layer *last = layers_last(scene->layers);
    for (int ring = BOARD; (ring = cover_next_above(scene->puzzle, ring)) != BOARD;) {
        double soft_edge = scene->puzzle->rings[ring].has_radii ? 0 : 1.5;
        for (const Layer *layer = first; layer <= last; layer++)
            if (layer->ring == ring)
                paint_turned(scene, layer, state,
                             annulus_widened(ring_extent(scene->sheets, ring), soft_edge), false,
                             picture);
    }
    for (const Layer *layer = first; layer <= last; layer++)
        if (layer->ring != BOARD && !annulus_is_empty(scene_buried_tabs(scene, layer->ring)))
            paint_turned(scene, layer, state, scene_buried_tabs(scene, layer->ring), true, picture);

    /* A wall on a shared cut belongs to both sides, so each draws the whole of it. */
    for (const Layer *layer = first; layer <= last; layer++) {
        if (sheet_of_ring(scene->sheets, layer->ring) != &scene->sheets->board ||
            !scene->sheets->board.picture.pixels)
            continue;
        Annulus band = layer->band;
        paint_turned(scene, layer, state, (Annulus){band.inner - CUT_DEPTH, band.inner}, true,
                     picture);
        if (layer != last)
            paint_turned(scene, layer, state, (Annulus){band.outer, band.outer + CUT_DEPTH}, true,
                         picture);
    }
}

/* Neighbouring rings differ in shade, so that the seams show. */
static Pixel map_color(const Scene *scene, const Position *state, Point point) {
    static const Pixel walls[] = {{44, 54, 74, 255}, {82, 96, 122, 255}};
    double radius = distance(layers_center(scene->layers), point);
    const Layer *layer = scene->layers->list.items;
    for (size_t left = scene->layers->list.count; left > 1; left -= left / 2)
        layer += radius >= layer[left / 2 - 1].band.outer ? left / 2 : 0;
    if (layer->ring == BOARD)
        return PAPER;
    const Ring *ring = &scene->puzzle->rings[layer->ring];
    double angle =
        angle_of(layers_center(scene->layers), point) - ring_turn(ring, state[layer->ring]);
    return map_cell_at(&ring->map, layer->band, radius, angle) == '#' ? walls[layer->ring % 2]
                                                                      : PAPER;
}

void scene_paint_maps(const Scene *scene, const Position *state, Annulus part, Picture *picture) {
    static const Point samples[] = {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}};
    Point center = layers_center(scene->layers);
#pragma omp parallel for num_threads(scene->threads)
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            double radius = distance(center, cell_center((Cell){x, y}));
            for (size_t i = 0; radius >= part.inner && radius < part.outer && i < LENGTH(samples);
                 i++)
                paint_blend(picture_at(picture, x, y),
                            map_color(scene, state, (Point){x + samples[i].x, y + samples[i].y}),
                            1.0 / (double)(i + 1));
        }
}

bool scene_paint(Pool *pool, const Scene *scene, const Position *state, Picture *picture) {
    if (scene->sheets ? !scene_paint_board(pool, scene, 1, picture)
                      : !picture_new(pool, scene->layers->width, scene->layers->height, picture))
        return false;
    if (scene->sheets)
        paint_rings(scene, state, picture);
    else
        scene_paint_maps(scene, state, EVERYWHERE, picture);
    return true;
}
