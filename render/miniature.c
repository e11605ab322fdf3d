#include "render/miniature.h"

#include "render/paint.h"

/* Fine maps need more pixels than others. */
enum { LEAST_MAP_SIDE = 560, LEAST_MAP_SHRINKING = 2 };

static bool add_piece(void *user, const Cutout *cutout) {
    Miniature *miniature = user;
    MiniaturePiece piece = {*cutout, EMPTY_ANNULUS};
    Picture *picture = &piece.cutout.picture;
    miniature->scale = 1.0 / cutout->step;
    Point corner = piece.cutout.corner = miniature_point(miniature, cutout->corner);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            double radius = distance(ORIGIN, point_plus(corner, cell_center((Cell){x, y})));
            if (picture_at(picture, x, y)->a > 0)
                piece.extent = annulus_spanning(piece.extent, (Annulus){radius - 1, radius + 1});
        }
    picture->pixels = pool_copy(miniature->pool, picture->pixels,
                                (size_t)picture->width * picture->height, sizeof(Pixel));
    return picture->pixels &&
           (annulus_is_empty(piece.extent) || PUSH(miniature->pool, miniature->pieces, piece));
}

static void shrink_layer(Layer *layer, double scale) {
    layer->band = (Annulus){layer->band.inner * scale, layer->band.outer * scale};
    layer->reach = (Annulus){layer->reach.inner * scale, layer->reach.outer * scale};
    layer->center = (Point){(layer->center.x - LAYER_MARGIN) * scale + LAYER_MARGIN,
                            (layer->center.y - LAYER_MARGIN) * scale + LAYER_MARGIN};
    layer->walls = (Mask){0};
}

static bool shrink(Miniature *miniature, const Scene *scene) {
    Pool *pool = miniature->pool;
    Puzzle *puzzle = &miniature->puzzle;
    Layers *layers = &miniature->layers;
    double scale = miniature->scale;
    layers->width = MAX((int)(scene->layers->width * scale), 1);
    layers->height = MAX((int)(scene->layers->height * scale), 1);
    if (!puzzle_copy(pool, scene->puzzle, puzzle))
        return false;
    puzzle->clearance *= scale;
    memset(&puzzle->gates, 0, sizeof puzzle->gates);
    if (!APPEND(pool, puzzle->gates, scene->puzzle->gates) ||
        !APPEND(pool, layers->list, scene->layers->list) ||
        !APPEND(pool, layers->gates, scene->layers->gates))
        return false;
    for (size_t i = 0; i < layers->list.count; i++)
        shrink_layer(&layers->list.items[i], scale);
    for (size_t i = 0; i < puzzle->gates.count; i++) {
        shrink_layer(&layers->gates.items[i].layer, scale);
        puzzle->gates.items[i].radius *= scale;
    }
    for (size_t i = 0; i < miniature->badges.count; i++)
        miniature->badges.items[i].at = miniature_point(miniature, miniature->badges.items[i].at);
    return true;
}

bool miniature_open(Pool *pool, const Scene *scene, int most_side, Miniature *miniature) {
    double side = scene->layers->width;
    *miniature =
        (Miniature){pool, CLAMP(side / LEAST_MAP_SHRINKING, LEAST_MAP_SIDE, most_side) / side,
                    .scene = {&miniature->puzzle, NULL, &miniature->layers, scene->threads}};
    return (!scene->sheets || cutouts_each(pool, scene, most_side, add_piece, miniature)) &&
           badges_list(pool, scene, NULL, &miniature->badges) && shrink(miniature, scene) &&
           picture_new(pool, miniature->layers.width, miniature->layers.height,
                       &miniature->picture);
}

static void paint_piece(Miniature *miniature, const MiniaturePiece *piece, double turn,
                        Annulus part) {
    Picture *picture = &miniature->picture;
    Point center = layers_center(&miniature->layers),
          back = turned((Point){1, 0}, ORIGIN, -turn, ORIGIN);
    Mask bounds = {.width = picture->width, .height = picture->height};
    part = (Annulus){MAX(part.inner, piece->extent.inner), MIN(part.outer, piece->extent.outer)};
    if (part.inner >= part.outer)
        return;
    for (Scan scan = scan_annulus(&bounds, center, part); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Point at = point_minus(cell_center((Cell){x, scan.y}), center);
            at = (Point){at.x * back.x - at.y * back.y, at.x * back.y + at.y * back.x};
            paint_blend(picture_at(picture, x, scan.y),
                        paint_sample(&piece->cutout.picture, point_minus(at, piece->cutout.corner)),
                        1);
        }
}

/* Where the picture changes when a ring turns. */
static Annulus extent_of(const Miniature *miniature, int ring) {
    if (miniature->pieces.count == 0)
        return annulus_widened(miniature->layers.list.items[ring + 1].band, 1);
    Annulus extent = EMPTY_ANNULUS;
    for (size_t i = 0; i < miniature->pieces.count; i++)
        if (miniature->pieces.items[i].cutout.ring == ring)
            extent = annulus_spanning(extent, miniature->pieces.items[i].extent);
    return extent;
}

void miniature_turn(Miniature *miniature, const double *turns) {
    Annulus stale = miniature->is_painted ? EMPTY_ANNULUS : EVERYWHERE;
    miniature->is_painted = true;
    for (int i = 0; i < miniature->puzzle.ring_count; i++) {
        Ring *ring = &miniature->puzzle.rings[i];
        double angle = 360 * turns[i] * ring->direction;
        if (ring->angle != angle)
            stale = annulus_spanning(stale, extent_of(miniature, i));
        ring->angle = angle;
    }
    if (miniature->pieces.count == 0 && !annulus_is_empty(stale))
        scene_paint_maps(&miniature->scene, miniature->state, stale, &miniature->picture);
    /* The first piece is the whole board, and opaque. */
    for (size_t i = 0; i < miniature->pieces.count; i++) {
        const MiniaturePiece *piece = &miniature->pieces.items[i];
        paint_piece(miniature, piece, piece->cutout.ring == BOARD ? 0 : turns[piece->cutout.ring],
                    stale);
    }
}
