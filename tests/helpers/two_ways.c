#include "tests/helpers/two_ways.h"

#include <math.h>
#include <string.h>

enum { FINE = TWO_WAYS_FINE, SIDE = 250, DOOR = 20 };

static void add_circle(Sketch *sketch, double radius, double line, Pixel ink) {
    sketch_ring(sketch, FINE * (radius - line / 2), FINE * (radius + line / 2), ink);
}

static void add_spoke(Sketch *sketch, double inner, double outer, double degrees, double width,
                      Pixel color) {
    sketch_spoke(sketch, FINE * inner, FINE * outer, degrees, FINE * width, color);
}

Sketch two_ways_new(double line, Pixel ink, Pixel ground) {
    static const Bearing doors[] = {{35, 90}, {70, 90}, {70, 270}, {105, 10}};
    Sketch sketch = sketch_new(FINE * SIDE, FINE * SIDE, ground);
    for (int radius = 35; radius <= 105; radius += 35)
        add_circle(&sketch, radius, line, ink);
    for (const Bearing *door = doors; door < doors + 4; door++)
        add_spoke(&sketch, door->radius - line, door->radius + line, door->degrees, DOOR, ground);
    add_spoke(&sketch, 35, 70, 20, line, ink);
    add_spoke(&sketch, 35, 70, 200, line, ink);
    add_spoke(&sketch, 70, 105, 330, line, ink);
    return sketch;
}

void two_ways_bar(Sketch *sketch, double line, Pixel ink) {
    Picture *picture = &sketch->picture;
    Pixel ground = picture->pixels[0];
    /* Straight down, and under the walls that it joins. */
    for (int y = FINE * (SIDE / 2 + 70); y < FINE * (SIDE / 2 + 105); y++)
        for (int x = 0; x < picture->width; x++)
            if (fabs(x + 0.5 - sketch->center.x) < FINE * line / 2 &&
                memcmp(picture_at(picture, x, y), &ground, sizeof ground) == 0)
                *picture_at(picture, x, y) = ink;
}

static Pixel average(const Picture *picture, int left, int top) {
    int red = 0, green = 0, blue = 0, alpha = 0;
    for (int i = 0; i < FINE * FINE; i++) {
        Pixel pixel = *picture_at(picture, left + i % FINE, top + i / FINE);
        red += pixel.r * pixel.a;
        green += pixel.g * pixel.a;
        blue += pixel.b * pixel.a;
        alpha += pixel.a;
    }
    return alpha == 0 ? GLASS
                      : (Pixel){red / alpha, green / alpha, blue / alpha, alpha / (FINE * FINE)};
}

/* In place: each pixel is written before any that is still to be read. */
void two_ways_shrink(Sketch *sketch) {
    int side = sketch->picture.width / FINE;
    Picture small = {side, side, sketch->picture.pixels, NULL};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            *picture_at(&small, x, y) = average(&sketch->picture, FINE * x, FINE * y);
    *sketch = (Sketch){small, {side / 2.0, side / 2.0}};
}

void two_ways_save(Sketch *sketch, const char *name) {
    two_ways_shrink(sketch);
    sketch_save(sketch, name);
}
