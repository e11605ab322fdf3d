#include "render/locks.h"

#include "puzzles/art/map_art.h"
#include "render/paint.h"
#include "support/image/lettering.h"

static const Pixel WHITE = {255, 255, 255, 255};

#define OPENED_COVER 0.2

static int scale_of(const Scene *scene) {
    return MAX(MIN(scene->layers->width, scene->layers->height) / 400, 1);
}

static double turn_of(const Scene *scene, const Position *state, const Badge *badge) {
    return badge->ring == BOARD ? 0
                                : ring_turn(&scene->puzzle->rings[badge->ring], state[badge->ring]);
}

static Point place_of(const Scene *scene, const Position *state, const Badge *badge) {
    return turned(badge->at, ORIGIN, turn_of(scene, state, badge), layers_center(scene->layers));
}

/* A gate as one state turns it. */
typedef struct {
    const Gate *gate;
    const Map *map; /* NULL in art */
    Annulus band;
    Point center, middle;
    double turn;
} Shape;

static bool covers(const Shape *shape, Point point) {
    double radius = distance(shape->center, point);
    if (radius < shape->band.inner || radius >= shape->band.outer)
        return false;
    if (!shape->map)
        return distance(shape->middle, point) < shape->gate->radius;
    return map_cell_at(shape->map, shape->band, radius,
                       angle_of(shape->center, point) - shape->turn) == shape->gate->letter;
}

static bool is_deep_in(const Shape *shape, Point point, double depth) {
    if (!shape->map) {
        double radius = distance(shape->center, point);
        return radius >= shape->band.inner + depth && radius < shape->band.outer - depth &&
               distance(shape->middle, point) < shape->gate->radius - depth;
    }
    enum { WAYS = 8 };
    for (int way = 0; way < WAYS; way++)
        if (!covers(shape, polar(point, depth, (double)way / WAYS)))
            return false;
    return true;
}

static void paint_gate(const Scene *scene, const Position *state, const Badge *badge, bool opened,
                       Picture *picture) {
    const Gate *gate = &scene->puzzle->gates.items[badge->number];
    const Layer *layer = &scene->layers->gates.items[badge->number].layer;
    Shape shape = {gate,
                   badge->is_letter ? &scene->puzzle->rings[gate->ring].map : NULL,
                   layer->band,
                   layers_center(scene->layers),
                   place_of(scene, state, badge),
                   turn_of(scene, state, badge)};
    Mask bounds = {.width = scene->layers->width, .height = scene->layers->height};
    for (Scan scan = shape.map ? scan_annulus(&bounds, shape.center, layer->reach)
                               : scan_annulus(&bounds, shape.middle, (Annulus){0, gate->radius});
         scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Point point = cell_center((Cell){x, scan.y});
            if (covers(&shape, point))
                paint_blend(
                    picture_at(picture, x, scan.y), badge->color,
                    opened && is_deep_in(&shape, point, 1.5 * scale_of(scene)) ? OPENED_COVER : 1);
        }
}

void mark_gates(const Scene *scene, const Position *state, const Badges *badges, const bool *opened,
                Picture *picture) {
    for (size_t i = 0; i < badges->count && badges->items[i].is_gate; i++) {
        const Badge *badge = &badges->items[i];
        if (i == 0 || badge[-1].number != badge->number)
            paint_gate(scene, state, badge, opened[badge->number], picture);
    }
}

/* Centred on a point, as far as the picture allows, on a card unless that is transparent. */
static void write_at(const Scene *scene, Point at, const char *text, Pixel ink, Pixel card,
                     Picture *picture) {
    int scale = scale_of(scene);
    Region box = {.width = lettering_width(text, scale) + 3 * scale, .height = 11 * scale};
    box.x = MAX(MIN((int)at.x - box.width / 2, scene->layers->width - box.width), 0);
    box.y = MAX(MIN((int)at.y - box.height / 2, scene->layers->height - box.height), 0);
    if (card.a)
        picture_fill(picture, box, card);
    lettering_write(picture, &(Pen){box.x + 2 * scale, box.y + scale, picture->width, scale, ink},
                    text);
}

static void paint_badge(const Scene *scene, Point at, const Badge *badge, bool opened,
                        Picture *picture) {
    int scale = scale_of(scene);
    bool is_letter = badge->is_letter;
    double radius = badge->is_gate ? scene->puzzle->gates.items[badge->number].radius
                                   : (is_letter ? 7 : 4.5) * scale;
    if (!badge->is_gate) {
        paint_annulus(picture, at, (Annulus){0, radius + scale}, WHITE);
        paint_annulus(picture, at, (Annulus){0, radius}, badge->color);
    }
    /* A name would hide what it stands for, so it goes below. */
    if (!is_letter)
        at.y += MIN(radius, 16 * scale) + 7 * scale;
    Pixel card = opened ? WHITE : is_letter && !badge->is_gate ? (Pixel){0} : badge->color;
    write_at(scene, at, badge->text, opened ? badge->color : WHITE, card, picture);
}

void mark_badges(const Scene *scene, const Position *state, const Badges *badges,
                 const bool *opened, const Inventory *inventory, Picture *picture) {
    for (size_t i = 0; i < badges->count; i++) {
        const Badge *badge = &badges->items[i];
        if (badge->is_gate || !inventory || !inventory_has_taken(inventory, badge->number))
            paint_badge(scene, place_of(scene, state, badge), badge,
                        badge->is_gate && opened[badge->number], picture);
    }
}
