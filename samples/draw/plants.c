#include "samples/draw/plants.h"

#include "samples/draw/noise.h"

enum { SHADOW = 0x10262a, POLLEN = 0xffc428, PETAL_COUNT = 5 };

static double random_in(Random *random, double from, double to) {
    return between(from, to, random_fraction(random));
}

Point scatter(Random *random, Point center, Annulus area) {
    double radius = sqrt(random_in(random, area.inner * area.inner, area.outer * area.outer));
    return polar(center, radius, random_fraction(random));
}

static void cast_shadow(Canvas *canvas, Point center, double radius, double height) {
    canvas_dab(canvas, (Dab){toward_light(center, -height), radius, radius, .paint = rgb(SHADOW),
                             .blur = height, .transparency = 0.55});
}

/* A darker leaf under each one sets it off from its neighbours. */
static void paint_leaf(Canvas *canvas, Random *random, Tones tones, Point center, double length,
                       double light) {
    double angle = random_fraction(random), width = 0.62 * length;
    light += random_in(random, -0.28, 0.28);
    canvas_dab(canvas, (Dab){toward_light(center, -0.9), length, width, angle,
                             .paint = tone(tones, light - 0.55)});
    canvas_dab(canvas, (Dab){center, length, width, angle, .paint = tone(tones, light)});
}

void plant_flower(Canvas *canvas, Random *random, uint32_t petals, Point center, double radius) {
    double first = random_fraction(random);
    cast_shadow(canvas, center, radius, 0.8);
    for (int petal = 0; petal < PETAL_COUNT; petal++) {
        double angle = first + (double)petal / PETAL_COUNT;
        canvas_dab(canvas, (Dab){polar(center, 0.55 * radius, angle), 0.5 * radius, 0.4 * radius,
                                 angle, .paint = rgb(petals)});
    }
    canvas_dab(canvas, (Dab){center, 0.3 * radius, 0.3 * radius, .paint = rgb(POLLEN)});
}

void plant_hedge(Canvas *canvas, Random *random, const Species *species, Shape shape,
                 Annulus area) {
    int tries = (int)((area.outer * area.outer - area.inner * area.inner) * 0.45);
    /* From the foot to the top, each tier narrower and lighter than the one before. */
    for (int tier = 0; tier < 3; tier++)
        for (int leaf = 0; leaf < tries / (tier + 1); leaf++) {
            Point point = scatter(random, ORIGIN, area);
            if (shape_depth(shape, point) < 1 + 1.6 * tier)
                continue;
            double light = -0.5 + 0.42 * tier + 0.35 * shape_facing(shape, point) +
                           0.35 * noise_smooth(point, 15);
            paint_leaf(canvas, random, species->leaves, point, random_in(random, 2.3, 3.4), light);
        }
    for (int flower = 0; flower < tries * species->bloom; flower++) {
        Point point = scatter(random, ORIGIN, area);
        if (shape_depth(shape, point) > 2.5 && noise_smooth(point, 26) > -0.1)
            plant_flower(canvas, random, species->petals, point, random_in(random, 2, 3));
    }
}

/* 1 on the lit side of a ball, -1 on the other. */
static double ball_light(Point center, double radius, Point point) {
    return (radius_of(center) - radius_of(point)) / radius;
}

static void paint_bough(Canvas *canvas, Random *random, const Species *species, Point center,
                        double radius, double light) {
    cast_shadow(canvas, center, radius, 3);
    for (int leaf = 0; leaf < radius * radius * 0.6; leaf++) {
        Point point = scatter(random, center, (Annulus){0, radius});
        paint_leaf(canvas, random, species->leaves, point, random_in(random, 2.8, 4.2),
                   light + 0.5 * ball_light(center, radius, point));
        if (random_fraction(random) < species->bloom)
            plant_flower(canvas, random, species->petals, point, 3);
    }
}

void plant_tree(Canvas *canvas, Random *random, const Species *species, Point center,
                double radius) {
    static const struct {
        int boughs;
        double spread, light;
    } tiers[] = {{11, 0.7, -0.25}, {6, 0.38, 0.1}, {1, 0, 0.4}};

    cast_shadow(canvas, center, radius, radius / 4);
    for (size_t tier = 0; tier < LENGTH(tiers); tier++)
        for (int bough = 0; bough < tiers[tier].boughs; bough++) {
            double angle = (bough + random_in(random, 0, 0.6)) / tiers[tier].boughs;
            Point point = polar(center, radius * tiers[tier].spread, angle);
            paint_bough(canvas, random, species, point, radius * random_in(random, 0.26, 0.36),
                        tiers[tier].light + 0.4 * ball_light(center, radius, point));
        }
}

void plant_grass(Canvas *canvas, Random *random, Tones grass, Point root) {
    Paint paint = tone(grass, random_in(random, -0.7, 0.8));
    for (int blade = -1; blade <= 1; blade++) {
        double angle = 0.08 * blade, length = random_in(random, 2, 3.6);
        canvas_dab(canvas, (Dab){polar(root, length, angle), length, 0.7, angle, .paint = paint});
    }
}

void plant_water_lily(Canvas *canvas, Random *random, Point center) {
    static const Tones pad = {0x1d5c40, 0x4c9c48, 0x8cc85c};
    double radius = random_in(random, 4.5, 7), notch = random_fraction(random);
    cast_shadow(canvas, center, radius, 1.5);
    canvas_dab(canvas, (Dab){center, radius, radius, .paint = tone(pad, 0.8)});
    canvas_dab(canvas, (Dab){center, radius - 1, radius - 1, .paint = tone(pad, notch - 0.4)});
    canvas_dab(canvas, (Dab){polar(center, 0.6 * radius, notch), 0.55 * radius, 0.7, notch,
                             .paint = tone(pad, -1)});
    if (radius > 5.7)
        plant_flower(canvas, random, 0xffd2ec, center, 4);
}
