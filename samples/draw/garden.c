/* Four rings of hedges, one for each season, between a lily pond and an orchard.
 * Paths keep to sandy colours, even in shadow, so that one colour rule finds them. */
#include "samples/draw/layout.h"
#include "samples/draw/noise.h"
#include "samples/draw/plants.h"
#include "samples/draw/samples.h"

enum { WINTER, AUTUMN, SUMMER, SPRING, RING_COUNT };

enum {
    BOARD_SIDE = 1024,
    ISLAND_RADIUS = 26,
    POND_RADIUS = 68,
    FIRST_RING = 80,
    RING_PITCH = 96,
    BOUNDARY = FIRST_RING + RING_COUNT * RING_PITCH,
    LAWN = BOUNDARY + 15,
    HEDGE = 14,
    KERB = 4,
    DOOR = 24,
    PIT = 0x1e1914
};

#define CRACK 1.5

typedef struct {
    const char *name;
    Species hedge;
    uint32_t paving;
} Season;

static const Season seasons[RING_COUNT] = {
    {"winter", {{0x123448, 0x2f7488, 0x8cd0dc}, 0xffffff, 0.06}, 0xeadfc0},
    {"autumn", {{0x5c1420, 0xc4461e, 0xffa632}, 0xffd83c, 0}, 0xf2d8a4},
    {"summer", {{0x0e3226, 0x2c7436, 0x7cba46}, 0xf0384c, 0.06}, 0xecdcb0},
    {"spring", {{0x1e4a26, 0x5c9c2c, 0xc0de4c}, 0xffdcf0, 0.05}, 0xf2e0b0},
};

static const Tones stone = {0x2e2c36, 0x68666e, 0x92929a};
static const Tones bronze = {0x38200f, 0x8f6428, 0xe8b850};
static const Tones grass = {0x1f5232, 0x3f7d38, 0x7fae46};
static const Tones water = {0x0f3f66, 0x1f88a8, 0x90e4e8};

typedef struct {
    const Season *season;
    Annulus band;
    Shape hedges;
} Terrace;

static Paint paving(uint32_t color, Point point) {
    Flagstone flagstone = noise_flagstone(point, 13);
    Paint paint = brightened(rgb(color), 0.985 + 0.035 * flagstone.shade);
    return mix(paint, rgb(0xc4a878), 0.5 * ramp(1.1, 0.1, flagstone.depth));
}

static Paint in_shadow(Paint path, double amount) {
    return mix(path, rgb(0xa88f74), amount);
}

/* Rings */

static Paint shade_paths(const void *context, Point point, Paint under) {
    const Terrace *terrace = context;
    double depth = shape_depth(terrace->hedges, point);
    double cast = ramp(-2.5, 1.5, shape_depth(terrace->hedges, toward_light(point, 5)));
    under =
        in_shadow(paving(terrace->season->paving, point), 0.55 * cast + 0.45 * ramp(-6, 1, depth));
    return mix(under, rgb(terrace->season->hedge.leaves.dark), coverage(depth));
}

/* A bronze hoop holds each edge of a ring, and dips to a pale sill at the doors. */
static Paint shade_kerbs(const void *context, Point point, Paint under) {
    const Terrace *terrace = context;
    double inset = annulus_depth(terrace->band, radius_of(point));
    double solid = coverage(shape_depth(terrace->hedges, point));
    double light = 0.55 - fabs(inset - 0.5 * KERB) * 0.7 + 0.3 * noise_smooth(point, 30);
    Paint kerb = mix(rgb(0xdcbc80), tone(bronze, light), solid);
    return mix(under, kerb, coverage(KERB - inset));
}

static bool draw_ring(Pool *pool, int ring, RingPlan plan, const char *folder) {
    double inner = FIRST_RING + ring * RING_PITCH;
    Annulus band = {inner, inner + RING_PITCH - CRACK};
    plan.rims = annulus_widened(band, -(KERB + HEDGE / 2.0 - 2));
    plan.thickness = HEDGE;
    plan.door_width = DOOR;
    Terrace terrace = {&seasons[ring], band, plan_walls(&plan)};
    Random random = {ring};

    Canvas canvas;
    if (!canvas_new(pool, canvas_side_for(band), &canvas))
        return false;
    canvas_shade(&canvas, band, shade_paths, &terrace);
    plant_hedge(&canvas, &random, &terrace.season->hedge, plan_strokes(&plan), band);
    canvas_shade(&canvas, band, shade_kerbs, &terrace);
    return canvas_save(pool, &canvas, band, folder, terrace.season->name);
}

/* The board */

/* One avenue runs down from the island: over the pond, under the rings and out of the gate. */
static double avenue_depth(Point point) {
    return DOOR / 2.0 - hypot(point.x, fmin(point.y, 0));
}

static Paint shade_ground(const void *context, Point point, Paint under) {
    (void)context, (void)under;
    double radius = radius_of(point);
    if (radius > FIRST_RING)
        return tone(grass, 0.7 * noise_cloudy(point, 60) - 0.9 * ramp(LAWN + 12, LAWN, radius));
    double shore = annulus_depth((Annulus){ISLAND_RADIUS, POND_RADIUS}, radius);
    double ripple = ramp(0.6, 1, sin(radius * 0.9 + 4 * noise_smooth(point, 14)));
    return tone(water, 0.3 * ripple + 0.3 * noise_smooth(point, 20) - 0.9 * ramp(12, 0, shore));
}

static Paint masonry(Paint under, Point point, Annulus wall, int blocks) {
    double depth = annulus_depth(wall, radius_of(point));
    double joint = fmin(depth, fmin(spoke_distance(point, blocks), -avenue_depth(point)));
    double light = 0.35 + 0.3 * noise_at((int)(angle_of(ORIGIN, point) * blocks), blocks) +
                   0.3 * noise_cloudy(point, 9) - 1.2 * ramp(2.4, 0, joint);
    Paint block = mix(tone(stone, light), tone(grass, 0), ramp(0.2, 0.9, noise_cloudy(point, 22)));
    return mix(under, block, coverage(depth));
}

static Paint sun_mosaic(Paint under, Point point) {
    static const Tones gilt = {0xcc8860, 0xf0b464, 0xffdc68};
    Star sun = {12, ISLAND_RADIUS - 3, 0.28};
    under = mix(under, tone(gilt, star_facet(sun, point)), coverage(star_depth(sun, point)));
    under = mix(under, rgb(0xd89c64), coverage(11 - radius_of(point)));
    return mix(under, rgb(0xffe68c), coverage(9.5 - radius_of(point)));
}

/* A pillar with a bronze ball stands on each side of the gate. */
static Paint gateposts(Paint under, Point point) {
    Point local = {fabs(point.x) - DOOR / 2.0 - 14, point.y - LAWN - 1};
    double depth = 13 - fmax(fabs(local.x), fabs(local.y)), radius = radius_of(local);
    double light = 0.8 - ramp(4, 2, depth) * (0.5 + local.y / 16);
    if (avenue_depth(point) < 0)
        under = brightened(under, 1 - 0.55 * ramp(-5, 0, depth));
    under = mix(under, tone(stone, light - ramp(11, 6, radius)), coverage(depth));
    return mix(under, tone(bronze, 1.3 - hypot(local.x, local.y + 2.5) / 5), coverage(7 - radius));
}

static Paint shade_stonework(const void *context, Point point, Paint under) {
    (void)context;
    double radius = radius_of(point);
    double path = fmax(avenue_depth(point), ISLAND_RADIUS - radius);
    under = masonry(under, point, (Annulus){POND_RADIUS, FIRST_RING}, 24);
    under = masonry(under, point, (Annulus){BOUNDARY - 1, LAWN}, 112);
    under = mix(under, tone(stone, 0.4 - 0.7 * fabs(path + 1.5)), coverage(path + 3.5));
    under = mix(under, in_shadow(paving(0xf2e0b0, point), 0.6 * ramp(5, 0, path)), coverage(path));
    under = gateposts(sun_mosaic(under, point), point);
    Annulus pit = {FIRST_RING - CRACK, BOUNDARY};
    return mix(under, rgb(PIT), coverage(annulus_depth(pit, radius)));
}

static void plant_meadow(Canvas *canvas, Random *random) {
    static const uint32_t petals[] = {0xffffff, 0xffd83c, 0x9c8cff, 0xf0586c};
    Annulus meadow = {LAWN + 5, BOARD_SIDE * M_SQRT1_2};
    for (int tuft = 0; tuft < 5000; tuft++)
        plant_grass(canvas, random, grass, scatter(random, ORIGIN, meadow));
    for (int flower = 0; flower < 3500; flower++) {
        Point point = scatter(random, ORIGIN, meadow);
        /* Flowers grow in drifts, each of one kind. */
        Flagstone drift = noise_flagstone(point, 52);
        if (drift.depth > 8)
            plant_flower(canvas, random, petals[(int)(2 * drift.shade + 2)], point, 3.2);
    }
}

static void plant_orchard(Canvas *canvas, Random *random) {
    static const Species cherry = {{0x7c2c5c, 0xe47ca8, 0xffdcec}, 0xffffff, 0.02};
    const Species *maple = &seasons[AUTUMN].hedge;
    static const struct {
        double angle; /* from the corner */
        double distance, radius;
        int season;
    } shrubs[] = {{-0.075, 530, 24, SUMMER}, {0.073, 532, 27, SPRING}, {-0.05, 566, 42, SPRING},
                  {0.048, 572, 44, SUMMER},  {0.017, 524, 20, WINTER}, {-0.021, 520, 17, SUMMER}};

    for (int corner = 0; corner < 4; corner++) {
        double angle = (corner + 0.5) / 4;
        for (size_t shrub = 0; shrub < LENGTH(shrubs); shrub++)
            plant_tree(canvas, random, &seasons[shrubs[shrub].season].hedge,
                       polar(ORIGIN, shrubs[shrub].distance, angle + shrubs[shrub].angle),
                       shrubs[shrub].radius);
        plant_tree(canvas, random, corner % 2 ? &cherry : maple, polar(ORIGIN, 636, angle), 84);
    }
}

static bool draw_board(Pool *pool, const char *folder) {
    Random random = {RING_COUNT};
    Canvas canvas;
    if (!canvas_new(pool, BOARD_SIDE, &canvas))
        return false;
    canvas_shade(&canvas, EVERYWHERE, shade_ground, NULL);
    plant_meadow(&canvas, &random);
    plant_orchard(&canvas, &random);
    for (int lily = 0; lily < 16; lily++)
        plant_water_lily(&canvas, &random,
                         scatter(&random, ORIGIN, (Annulus){ISLAND_RADIUS + 12, POND_RADIUS - 8}));
    canvas_shade(&canvas, EVERYWHERE, shade_stonework, NULL);
    return canvas_save(pool, &canvas, EVERYWHERE, folder, "board");
}

bool draw_garden(Pool *pool, const char *source, const char *target) {
    RingPlan layouts[RING_COUNT];
    if (!layouts_read(pool, source, layouts, RING_COUNT))
        return false;
    for (int ring = 0; ring < RING_COUNT; ring++)
        if (!draw_ring(pool, ring, layouts[ring], target))
            return false;
    return draw_board(pool, target);
}
