/* Hedges, trees and flowers seen from above, painted leaf by leaf. */
#pragma once

#include "samples/draw/canvas.h"
#include "support/random.h"

typedef struct {
    Tones leaves;
    uint32_t petals;
    double bloom; /* flowers for each leaf */
} Species;

/* Fills `shape` within `area`. Leaves stick out of it by about 2 px. */
void plant_hedge(Canvas *canvas, Random *random, const Species *species, Shape shape, Annulus area);
void plant_tree(Canvas *canvas, Random *random, const Species *species, Point center,
                double radius);
void plant_flower(Canvas *canvas, Random *random, uint32_t petals, Point center, double radius);
void plant_grass(Canvas *canvas, Random *random, Tones grass, Point root);
void plant_water_lily(Canvas *canvas, Random *random, Point center);

/* Every part of `area` is as likely as any other. */
Point scatter(Random *random, Point center, Annulus area);
