/* A vault door: three dials of polished metal on dark enamel, round a sapphire. */
#include "samples/draw/canvas.h"
#include "samples/draw/layout.h"
#include "samples/draw/noise.h"
#include "samples/draw/samples.h"

enum {
    RING_COUNT = 3,
    BOARD_SIDE = 768,
    GEM_RADIUS = 30,
    HUB_RADIUS = 66,
    FRAME = 334,
    FRAME_EDGE = 368,
    WALL = 7,
    RIM = 9,
    DOOR = 20,
    NIGHT = 0x141c34,
    PIT = 0x0a0a0f
};

#define CRACK 1.5

/* Even in shadow every metal is redder than any enamel, which is what the colour rule tests. */
static const Tones gold = {0x6e4014, 0xd09c38, 0xfff2b0};
static const Tones silver = {0x5c6274, 0xa8b2c2, 0xffffff};
static const Tones copper = {0x6a2c1c, 0xcc7444, 0xffd8b0};
static const Tones steel = {0x4c4c56, 0x6c707c, 0xb4bcc8};

typedef struct {
    const char *name;
    Annulus band;
    const Tones *metal;
    uint32_t enamel;
    int rivets;
} Dial;

static const Dial dials[RING_COUNT] = {
    {"copper", {HUB_RADIUS + CRACK, 138}, &copper, 0x0e4648, 16},
    {"silver", {138 + CRACK, 236}, &silver, 0x281e52, 32},
    {"gold", {236 + CRACK, FRAME - CRACK}, &gold, 0x102c58, 48},
};

typedef struct {
    const Dial *dial;
    Shape walls;
} Fretwork;

/* Turned metal shines in spokes. */
static double sheen(Point point) {
    double angle = angle_of(ORIGIN, point) * FULL_TURN;
    return 0.26 * cos(4 * angle + 2.6) + 0.1 * cos(11 * angle) +
           0.07 * noise_smooth((Point){radius_of(point), 0}, 1.3);
}

static Paint bevelled(Paint under, Tones metal, Shape shape, Point point) {
    double depth = shape_depth(shape, point), slope = ramp(2.8, 1.2, depth);
    double light = 0.15 + sheen(point) + slope * (0.85 * shape_facing(shape, point) - 0.3);
    return mix(under, tone(metal, light), coverage(depth));
}

static Paint riveted(Paint under, Tones metal, Point point, int count, double circle, double size) {
    double away = spot_distance(point, count, circle);
    double light = 0.35 + (circle - radius_of(point)) / size - 0.5 * ramp(0.5 * size, size, away);
    under = mix(under, rgb(metal.dark), coverage(1.2 * size + 0.5 - away));
    return mix(under, tone(metal, light), coverage(size - away));
}

/* Two crossing waves are cut under the glaze, as on a watch face. */
static Paint enamel(uint32_t color, Point point, int waves) {
    double wave = 2.2 * sin(angle_of(ORIGIN, point) * FULL_TURN * waves);
    double phase = radius_of(point) * 0.8;
    double groove = fmax(ramp(0.5, 1, sin(phase + wave)), ramp(0.5, 1, sin(phase - wave)));
    return brightened(rgb(color), 0.95 + 0.25 * groove + 0.6 * sheen(point));
}

static Paint shadowed(Paint floor_paint, Shape walls, Point point) {
    double cast = ramp(-5, 1, shape_depth(walls, toward_light(point, 3)));
    return brightened(floor_paint, 1 - 0.6 * cast);
}

/* Dials */

static double fretwork_depth(const void *context, Point point) {
    const Fretwork *fretwork = context;
    double inset = annulus_depth(fretwork->dial->band, radius_of(point));
    return fmin(shape_depth(fretwork->walls, point), inset + 0.5);
}

static Paint shade_dial(const void *context, Point point, Paint under) {
    const Fretwork *fretwork = context;
    const Dial *dial = fretwork->dial;
    Shape metal = {fretwork_depth, fretwork};
    under = shadowed(enamel(dial->enamel, point, 2 * dial->rivets), metal, point);
    under = bevelled(under, *dial->metal, metal, point);
    /* Half a cell round, where no door can be. */
    Point aside = polar(ORIGIN, radius_of(point), angle_of(ORIGIN, point) + 0.5 / dial->rivets);
    return riveted(under, *dial->metal, aside, dial->rivets, dial->band.outer - RIM / 2.0, 1.9);
}

static bool draw_dial(Pool *pool, const Dial *dial, RingPlan plan, const char *folder) {
    plan.rims = annulus_widened(dial->band, WALL / 2.0 - RIM);
    plan.thickness = WALL;
    plan.door_width = DOOR;
    Fretwork fretwork = {dial, plan_walls(&plan)};

    Canvas canvas;
    if (!canvas_new(pool, canvas_side_for(dial->band), &canvas))
        return false;
    canvas_shade(&canvas, dial->band, shade_dial, &fretwork);
    return canvas_save(pool, &canvas, dial->band, folder, dial->name);
}

/* The board */

/* One slot runs up from the gem, through the hub and the frame. */
static double slot_depth(Point point) {
    return DOOR / 2.0 - hypot(point.x, fmax(point.y, 0));
}

static double slotted_depth(const void *hoop, Point point) {
    return fmin(annulus_depth(*(const Annulus *)hoop, radius_of(point)), -slot_depth(point));
}

static Paint hoop(Paint under, Tones metal, Annulus band, Point point) {
    Shape shape = {slotted_depth, &band};
    return bevelled(shadowed(under, shape, point), metal, shape, point);
}

static Paint sapphire(Paint under, Point point) {
    static const Tones blue = {0x0a2c8c, 0x1478dc, 0x3cd8ff};
    double radius = radius_of(point), angle = angle_of(ORIGIN, point);
    double apothem = radius * cos(remainder(angle, 1.0 / 8) * FULL_TURN);
    double facet = round(angle * 8) / 8;
    double light = 0.7 * cos((facet + 0.125) * FULL_TURN);
    light += 0.45 * coverage(star_depth((Star){8, GEM_RADIUS, 0.5}, point)) - 0.2;
    Paint gem = mix(tone(blue, light), tone(blue, 0.55 - (point.x + point.y) / 45),
                    coverage(0.55 * GEM_RADIUS - apothem));
    under = mix(under, tone(blue, -0.2), 0.8 * ramp(GEM_RADIUS + 20, GEM_RADIUS - 6, radius));
    under = mix(under, tone(blue, -1), coverage(GEM_RADIUS + 1.5 - apothem));
    return mix(under, gem, coverage(GEM_RADIUS - apothem));
}

/* A cog in each corner, as if it drove the dials. */
static Paint cog(Paint under, Point point) {
    Point local = {fabs(point.x) - 314, fabs(point.y) - 314};
    double radius = radius_of(local);
    double teeth = 4.5 * CLAMP(2 * cos(angle_of(ORIGIN, local) * FULL_TURN * 18), -1, 1);
    double depth = fmin((55 + teeth - radius) * 0.75, spot_distance(local, 6, 29) - 10.5);
    double light = 0.6 * sheen(local) - 0.9 * ramp(2.5, 0, depth) -
                   0.6 * ramp(1.4, 0, fabs(radius - 44)) + 0.35 * noise_cloudy(point, 40);
    under = brightened(under, 1 - 0.6 * ramp(-8, 0, depth));
    under = mix(under, tone(gold, light - 0.1), coverage(depth));
    under = mix(under, tone(steel, -1), coverage(12 - radius));
    return mix(under, tone(silver, -(local.x + local.y) / 13), coverage(10 - radius));
}

static Paint shade_board(const void *context, Point point, Paint under) {
    (void)context;
    double radius = radius_of(point);
    under = cog(enamel(NIGHT, point, radius < FRAME ? 12 : 144), point);
    under = hoop(sapphire(under, point), gold, (Annulus){HUB_RADIUS - 12, HUB_RADIUS}, point);
    under = hoop(under, steel, (Annulus){FRAME, FRAME_EDGE}, point);
    under = hoop(under, copper, (Annulus){FRAME_EDGE - 4, FRAME_EDGE + 3}, point);
    if (slot_depth(point) < -12) {
        double tick = fmin(0.6 - spoke_distance(point, 160), 4 - fabs(radius - FRAME - 15));
        under = mix(under, rgb(steel.bright), coverage(tick));
        under = riveted(under, gold, point, 16, FRAME + 15, 7);
    }
    return mix(under, rgb(PIT), coverage(annulus_depth((Annulus){HUB_RADIUS, FRAME}, radius)));
}

bool draw_vault(Pool *pool, const char *source, const char *target) {
    RingPlan layouts[RING_COUNT];
    Canvas board;
    if (!layouts_read(pool, source, layouts, RING_COUNT) || !canvas_new(pool, BOARD_SIDE, &board))
        return false;
    for (int ring = 0; ring < RING_COUNT; ring++)
        if (!draw_dial(pool, &dials[ring], layouts[ring], target))
            return false;
    canvas_shade(&board, EVERYWHERE, shade_board, NULL);
    return canvas_save(pool, &board, EVERYWHERE, target, "board");
}
