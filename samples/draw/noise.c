#include "samples/draw/noise.h"

#include "samples/draw/paint.h"
#include "samples/draw/shapes.h"
#include "support/random.h"

static Random random_at(int x, int y) {
    return (Random){(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
}

double noise_at(int x, int y) {
    Random random = random_at(x, y);
    return 2 * random_fraction(&random) - 1;
}

double noise_smooth(Point point, double size) {
    /* Slanted, because the eye finds an upright grid at once. */
    double u = (0.8 * point.x + 0.6 * point.y) / size, v = (0.8 * point.y - 0.6 * point.x) / size;
    int x = (int)floor(u), y = (int)floor(v);
    double across = ramp(x, x + 1, u);
    return between(between(noise_at(x, y), noise_at(x + 1, y), across),
                   between(noise_at(x, y + 1), noise_at(x + 1, y + 1), across), ramp(y, y + 1, v));
}

double noise_cloudy(Point point, double size) {
    return 0.55 * noise_smooth(point, size) + 0.3 * noise_smooth(point, size / 2.3) +
           0.15 * noise_smooth(point, size / 5.1);
}

/* Each square of a grid holds one seed, and a stone is all that is nearest to its seed. */
Flagstone noise_flagstone(Point point, double size) {
    int column = (int)floor(point.x / size), row = (int)floor(point.y / size);
    double nearest = INFINITY, second = INFINITY, shade = 0;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++) {
            Random random = random_at(x, y);
            double seed_x = x + between(0.15, 0.85, random_fraction(&random));
            double seed_y = y + between(0.15, 0.85, random_fraction(&random));
            double away = distance(point, (Point){seed_x * size, seed_y * size});
            second = fmin(second, fmax(nearest, away));
            if (away < nearest) {
                nearest = away;
                shade = 2 * random_fraction(&random) - 1;
            }
        }
    return (Flagstone){(second - nearest) / 2, shade};
}
