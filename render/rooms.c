#include "render/rooms.h"

#include "puzzles/art/regions.h"
#include "render/paint.h"
#include "render/trace.h"
#include "support/image/lettering.h"

static const Pixel WALL = {34, 38, 48, 255};
static const Pixel TOO_TIGHT = {132, 138, 150, 255};
static const Pixel DOOR = {255, 96, 0, 255};
static const Pixel SEAM = {190, 60, 220, 255};
static const Pixel CARD = {255, 255, 255, 255};
/* Neighbouring layers take different halves, so that no two rooms meet in one colour. */
static const Pixel ROOMS[2][5] = {{{250, 232, 160, 255},
                                   {172, 226, 178, 255},
                                   {246, 190, 204, 255},
                                   {214, 236, 140, 255},
                                   {240, 208, 176, 255}},
                                  {{170, 208, 248, 255},
                                   {208, 190, 246, 255},
                                   {160, 232, 226, 255},
                                   {226, 230, 240, 255},
                                   {140, 178, 232, 255}}};

/* A layer as one state turns it. */
typedef struct {
    const Scene *scene;
    const Layer *layer;
    double turn;
    Point across; /* where the picture's x axis points in the layer */
    Picture *picture;
} View;

static View view_of(const Scene *scene, const Position *state, const Layer *layer,
                    Picture *picture) {
    double turn = layer_turn(scene->puzzle, layer, layer_position(layer, state));
    return (View){scene, layer, turn, turned((Point){1, 0}, ORIGIN, -turn, ORIGIN), picture};
}

/* Where a pixel of the picture lies in an unturned mask with this centre. */
static Point unturned(const View *view, int x, int y, Point center) {
    Point at = point_minus(cell_center((Cell){x, y}), layers_center(view->scene->layers));
    return (Point){center.x + at.x * view->across.x - at.y * view->across.y,
                   center.y + at.x * view->across.y + at.y * view->across.x};
}

/* A sprite that is not round has no rooms in the rest of its band. */
static bool wall_off_surroundings(Pool *pool, const Scene *scene, Layer *layer) {
    const Outline *outline = &scene->sheets->sprites[layer->ring].outline;
    if (!mask_copy(pool, &layer->walls))
        return false;
    for (Scan scan = scan_annulus(&layer->walls, layer->center, layer->band); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Point point = cell_center((Cell){x, scan.y});
            Annulus span = annulus_widened(outline_at(outline, angle_of(layer->center, point)), 1);
            double radius = distance(layer->center, point);
            if (radius < span.inner || radius > span.outer)
                mask_set(&layer->walls, x, scan.y);
        }
    return true;
}

static bool paint_floor(const Pool *pool, const View *view, const Mask *bounds,
                        const Pixel *colors) {
    const Layer *layer = view->layer;
    SCOPED Pool scratch = pool_scratch(pool);
    Layer own = *layer;
    Regions rooms;
    if ((own.is_shaped && !wall_off_surroundings(&scratch, view->scene, &own)) ||
        !regions_find(&scratch, &own.walls, own.center, own.band, false, &rooms))
        return false;
    for (Scan scan = scan_annulus(bounds, layers_center(view->scene->layers), layer->band);
         scan_next(&scan);) {
        uint32_t room = NO_REGION;
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Point point = unturned(view, x, scan.y, layer->center);
            /* No wall leaks when it is turned, so a room lasts until the next. */
            if (mask_sample(&own.walls, point))
                room = NO_REGION;
            else if (room == NO_REGION)
                room = regions_at(&rooms, cell_under(point).x, cell_under(point).y);
            if (room != NO_REGION || !layer->is_shaped)
                *picture_at(view->picture, x, scan.y) = colors[(room + 1) % LENGTH(ROOMS[0])];
        }
    }
    return true;
}

/* Whether a wall pixel of the layer is there only because of the walker's width. */
static bool is_margin(const View *view, int x, int y) {
    if (view->scene->puzzle->clearance == 0)
        return false;
    const Sheet *sheet = sheet_of_ring(view->scene->sheets, view->layer->ring);
    return !sheet->picture.pixels ||
           !mask_sample(&sheet->walls, unturned(view, x, y, sheet->center));
}

static void paint_walls(const View *view, const Mask *bounds) {
    const Layer *layer = view->layer;
    if (annulus_is_empty(layer->reach))
        return;
    for (Scan scan = scan_annulus(bounds, layers_center(view->scene->layers),
                                  annulus_widened(layer->reach, 1));
         scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Pixel *pixel = picture_at(view->picture, x, scan.y);
            if (pixel->r != WALL.r &&
                mask_sample(&layer->walls, unturned(view, x, scan.y, layer->center)))
                *pixel = is_margin(view, x, scan.y) ? TOO_TIGHT : WALL;
        }
}

/* It lies on its own side of the seam, so that both of two facing doors show. */
static void paint_door(const View *view, const Doorway *door, const Mask *bounds) {
    double thickness = MAX(2, MIN(bounds->width, bounds->height) / 200.0);
    double radius = distance(ORIGIN, trace_door_middle(view->scene, door));
    Annulus bar = door->outer_edge ? (Annulus){radius - thickness, radius}
                                   : (Annulus){radius, radius + thickness};
    Point center = layers_center(view->scene->layers);
    Point middle = polar(center, radius, door->angle + view->turn);
    double reach = radius * door->width * FULL_TURN / 2 + thickness + 1;
    for (Scan scan = scan_annulus(bounds, center, bar); scan_next(&scan);)
        for (int x = scan.run.from; fabs(scan.y - middle.y) < reach && x < scan.run.to; x++) {
            double angle = angle_of(center, cell_center((Cell){x, scan.y})) - view->turn;
            if (fabs(remainder(angle - door->angle, 1)) <= door->width / 2)
                *picture_at(view->picture, x, scan.y) = DOOR;
        }
}

static void add_key(Picture *picture, Pen *pen, const Pixel *colors, int count, const char *name) {
    int side = 8 * pen->scale;
    for (int i = 0; i < count; i++, pen->x += side)
        picture_fill(picture, (Region){.x = pen->x, .y = pen->y, .width = side, .height = side},
                     colors[i]);
    pen->x += side / 2;
    lettering_write(picture, pen, name);
    pen->x += 2 * side;
}

static void paint_legend(const Scene *scene, int scale, Picture *picture) {
    Pen pen = {8 * scale, scene->layers->height + 8 * scale, picture->width, scale, WALL};
    add_key(picture, &pen, &WALL, 1, "wall");
    add_key(picture, &pen, (Pixel[]){ROOMS[0][0], ROOMS[1][0], ROOMS[0][1]}, 3, "rooms");
    add_key(picture, &pen, &DOOR, 1, "door");
    add_key(picture, &pen, &SEAM, 1, "seam");
    if (scene->puzzle->clearance > 0)
        add_key(picture, &pen, &TOO_TIGHT, 1, "too near a wall");
}

bool rooms_paint(Pool *pool, const Scene *scene, const Position *state, const Doorway *doors,
                 size_t count, Picture *picture) {
    const Layers *layers = scene->layers;
    Mask bounds = {.width = layers->width, .height = layers->height};
    int scale = MAX(bounds.width / 340, 1);
    if (!picture_new(pool, bounds.width, bounds.height + 2 * LETTER_LINE * scale, picture))
        return false;
    picture_fill(picture, (Region){.width = picture->width, .height = picture->height}, CARD);
    /* The board beside a sprite that is not round lies in no band of its own, and is left blank. */
    bool all_round = true;
    for (size_t i = 0; i < layers->list.count; i++)
        all_round &= !layers->list.items[i].is_shaped;
    for (size_t i = 0; i < layers->list.count; i++) {
        View view = view_of(scene, state, &layers->list.items[i], picture);
        if ((all_round || view.layer->ring != BOARD) &&
            !paint_floor(pool, &view, &bounds, ROOMS[i % 2]))
            return false;
    }
    for (size_t i = 0; i < layers->list.count; i++) {
        View view = view_of(scene, state, &layers->list.items[i], picture);
        paint_walls(&view, &bounds);
    }
    for (size_t i = 0; i < layers->underlays.count; i++) {
        const Underlay *underlay = &layers->underlays.items[i];
        const Layer *shown =
            &underlay->variants.items[underlay_variant(scene->puzzle, underlay, state)];
        View view = view_of(scene, state, shown, picture);
        paint_walls(&view, &bounds);
    }
    Picture maze = {bounds.width, bounds.height, picture->pixels, NULL};
    for (const Layer *layer = layers->list.items; layer < layers_last(layers); layer++)
        if (!layer[0].is_shaped && !layer[1].is_shaped)
            paint_annulus(
                &maze, layers_center(scene->layers),
                annulus_widened((Annulus){layer->band.outer, layer->band.outer}, scale / 3.0),
                SEAM);
    for (size_t i = 0; i < count; i++) {
        View view = view_of(scene, state, &layers->list.items[doors[i].layer], picture);
        paint_door(&view, &doors[i], &bounds);
    }
    paint_legend(scene, scale, picture);
    return true;
}
