/* Draws a puzzle of maps as one flat picture of any size, with rows of equal width between two
 * radii. It is in colour and shaded, since a picture of two greys would be too quick to load. */
#include "bench/tools/tool.h"

#include <png.h>

enum { SAMPLES = 2 }; /* each way in a pixel, for soft edges */

static bool is_wall(const Puzzle *puzzle, Annulus bands, int rows, Point center, Point point) {
    double depth = (distance(center, point) - bands.inner) / (bands.outer - bands.inner);
    if (depth < 0 || depth >= 1)
        return false;
    const Ring *ring = puzzle->rings;
    int row = (int)(depth * rows);
    for (; row >= ring->map.rows; ring++)
        row -= ring->map.rows;
    const Map *map = &ring->map;
    return map_is_wall(map, map->rows - 1 - row,
                       (int)(angle_of(center, point) * map->columns) % map->columns);
}

static void draw(const Puzzle *puzzle, Annulus bands, int side, uint8_t (*pixels)[3]) {
    static const double WALL[] = {52, 40, 78}, FLOOR[] = {244, 236, 220};
    int rows = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        rows += puzzle->rings[ring].map.rows;
    Point center = {side / 2.0, side / 2.0};
#pragma omp parallel for
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double wall = 0, light = 1 - 0.05 * (x + y) / side;
            for (int down = 0; down < SAMPLES; down++)
                for (int across = 0; across < SAMPLES; across++) {
                    Point point = {x + (across + 0.5) / SAMPLES, y + (down + 0.5) / SAMPLES};
                    wall +=
                        is_wall(puzzle, bands, rows, center, point) / (double)(SAMPLES * SAMPLES);
                }
            for (int i = 0; i < 3; i++)
                pixels[y * side + x][i] =
                    (uint8_t)(light * (wall * WALL[i] + (1 - wall) * FLOOR[i]));
        }
}

int main(int argc, char **argv) {
    require(argc == 6, "usage: draw_maps PUZZLE SIDE INNER OUTER PNG");
    Error error = {0};
    ringproof_puzzle *handle = require_puzzle(argv[1], &error);
    int side = atoi(argv[2]);
    Annulus bands = {atof(argv[3]), atof(argv[4])};
    require(handle->puzzle.has_maps && side > 0 && side <= MAX_PICTURE_SIDE &&
                bands.inner < bands.outer,
            "draw_maps takes a puzzle of maps, a side in pixels and two rising radii");

    void *pixels = pool_alloc(&handle->pool, (size_t)side * side, 3);
    require(pixels != NULL, error.message);
    draw(&handle->puzzle, bands, side, pixels);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_RGB};
    require(png_image_write_to_file(&image, argv[5], 0, pixels, 0, NULL), image.message);
    ringproof_close(handle);
    return 0;
}
