/* A maze in ink and watercolour on an old sea chart, all in one picture.
 * Only the walls are dark in every channel, so the default rule finds them. */
#include "samples/draw/canvas.h"
#include "samples/draw/layout.h"
#include "samples/draw/noise.h"
#include "samples/draw/samples.h"

enum {
    RING_COUNT = 4, /* the last one does not turn */
    SIDE = 768,
    HUB_RADIUS = 54,
    RING_PITCH = 72,
    EDGE = HUB_RADIUS + RING_COUNT * RING_PITCH,
    PEN = 6,
    DOOR = 24,
    INK = 0x231e32,
    SEPIA = 0xa07850,
    PAPER = 0xf6ead0,
    SEA = 0x8cbcc0
};

static const uint32_t washes[RING_COUNT] = {0xf4c458, 0xec9478, 0x94c4a0, 0xeadab4};

static double ink_depth(const void *context, Point point) {
    const RingPlan *layouts = context;
    double depth = -INFINITY;
    for (int ring = 0; ring < RING_COUNT; ring++)
        if (annulus_depth(layouts[ring].rims, radius_of(point)) > -RING_PITCH / 4.0)
            depth = fmax(depth, shape_depth(plan_strokes(&layouts[ring]), point));
    /* The pen wavers, but too little to leave the cuts. */
    return depth + 0.45 * noise_smooth(point, 17) + 0.2 * noise_smooth(point, 3);
}

/* Watercolour dries blotchy, and darkest at its edge. */
static Paint washed(Paint paper, uint32_t color, double depth, Point point) {
    double strength = 0.58 + 0.3 * noise_cloudy(point, 46) + 0.3 * ramp(9, 0, depth);
    return mix(paper, rgb(color), strength * coverage(depth));
}

static Paint ruled(Paint under, double away, double strength) {
    return mix(under, rgb(SEPIA), strength * coverage(0.55 - fabs(away)));
}

static Paint compass_rose(Paint under, Point point, double size) {
    static const Tones vermilion = {0xb4382c, 0xdc7860, 0xfff4dc};
    static const Tones ochre = {0xb88438, 0xdcb468, 0xfff4dc};
    double radius = radius_of(point);
    under = mix(under, rgb(PAPER), 0.8 * coverage(0.8 * size - radius));
    under = ruled(ruled(under, radius - 0.8 * size, 1), radius - 0.7 * size, 1);
    const Star stars[] = {{16, 0.68 * size, 0.16}, {8, 0.8 * size, 0.2}, {4, size, 0.22}};
    for (size_t index = 0; index < LENGTH(stars); index++) {
        double depth = star_depth(stars[index], point);
        Paint ray =
            tone(stars[index].rays == 4 ? vermilion : ochre, star_facet(stars[index], point));
        under = ruled(mix(under, ray, coverage(depth)), depth, 0.8);
    }
    return under;
}

/* A rose in each corner sends bearings out over the sea. */
static Paint sea_chart(Paint paper, Point point) {
    double offshore = radius_of(point) - EDGE - 20;
    double margin = SIDE / 2.0 - 10 - fmax(fabs(point.x), fabs(point.y));
    double depth = fmin(offshore, margin);
    Point rose = {point.x - copysign(318, point.x), point.y - copysign(318, point.y)};
    Paint paint = washed(paper, SEA, depth, point);
    if (depth > 0)
        paint = ruled(paint, spoke_distance(rose, 32), 0.45);
    paint = ruled(ruled(paint, margin, 1), margin + 4, 0.7);
    return compass_rose(paint, rose, 46);
}

/* Five degrees to a block. */
static Paint degree_scale(Paint under, Point point) {
    double depth = annulus_depth((Annulus){EDGE + 12, EDGE + 20}, radius_of(point));
    double block = coverage(10 * sin(angle_of(ORIGIN, point) * FULL_TURN * 36));
    return ruled(mix(under, rgb(0xb4583c), 0.85 * block * coverage(depth)), depth, 1);
}

static Paint shade_chart(const void *context, Point point, Paint under) {
    const RingPlan *layouts = context;
    double radius = radius_of(point), ink = ink_depth(layouts, point);
    under = mix(rgb(PAPER), rgb(0xd8b884),
                0.2 + 0.25 * noise_cloudy(point, 110) + 0.5 * ramp(340, 560, radius));
    for (int ring = 0; ring < RING_COUNT; ring++)
        under = washed(under, washes[ring], annulus_depth(layouts[ring].rims, radius), point);
    under = compass_rose(degree_scale(sea_chart(under, point), point), point, HUB_RADIUS - 9);

    double shadow = ramp(-2, 1, ink_depth(layouts, toward_light(point, 6)));
    under = ruled(under, remainder(point.x + point.y, 5) * M_SQRT1_2, 0.75 * shadow);
    return mix(under, brightened(rgb(INK), 1.2 + 0.5 * noise_smooth(point, 24)), coverage(ink));
}

bool draw_ink(Pool *pool, const char *source, const char *target) {
    RingPlan layouts[RING_COUNT];
    Canvas canvas;
    if (!layouts_read(pool, source, layouts, RING_COUNT) || !canvas_new(pool, SIDE, &canvas))
        return false;
    for (int ring = 0; ring < RING_COUNT; ring++) {
        double inner = HUB_RADIUS + ring * RING_PITCH;
        layouts[ring].rims = (Annulus){inner, inner + RING_PITCH};
        layouts[ring].thickness = PEN;
        layouts[ring].door_width = DOOR;
    }
    canvas_shade(&canvas, EVERYWHERE, shade_chart, layouts);
    return canvas_save(pool, &canvas, EVERYWHERE, target, "ink");
}
