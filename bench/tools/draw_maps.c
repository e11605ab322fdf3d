/* Draws a puzzle of maps as one flat picture of any size: black walls on white, in bands of equal
 * width between two radii. */
#include "bench/tools/tool.h"

#include <png.h>

static bool is_wall(const Puzzle *puzzle, Annulus bands, Point center, Point point) {
    double depth =
        (distance(center, point) - bands.inner) / (bands.outer - bands.inner) * puzzle->ring_count;
    if (depth < 0 || depth >= puzzle->ring_count)
        return false;
    const Map *map = &puzzle->rings[(int)depth].map;
    return map_is_wall(map, map->rows - 1 - (int)((depth - floor(depth)) * map->rows),
                       (int)(angle_of(center, point) * map->columns) % map->columns);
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

    uint8_t *pixels = NEW(&handle->pool, uint8_t, (size_t)side * side);
    require(pixels != NULL, error.message);
    Point center = {side / 2.0, side / 2.0};
#pragma omp parallel for
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            pixels[y * side + x] =
                is_wall(&handle->puzzle, bands, center, cell_center((Cell){x, y})) ? 0 : 255;

    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_GRAY};
    require(png_image_write_to_file(&image, argv[5], 0, pixels, 0, NULL), image.message);
    ringproof_close(handle);
    return 0;
}
