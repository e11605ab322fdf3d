/* Prints, as JSON, what the driver needs to choose peers for a puzzle and to sample its states. */
#include "bench/tools/tool.h"

int main(int argc, char **argv) {
    require(argc == 2, "usage: describe PUZZLE");
    Error error = {0};
    ringproof_puzzle *handle = require_puzzle(argv[1], &error);
    const Puzzle *puzzle = &handle->puzzle;
    bool has_rules =
        puzzle->gates.count > 0 || puzzle->controls.has_moves || puzzle->controls.has_stops;
    bool has_pixels = false; /* that an editor could replace, as it cannot an SVG's */
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        Art art = sorted_art(puzzle, ring);
        has_pixels |= art.path && art.pixels_per_unit == 0;
    }
    printf("{\"has_pixels\": %s, ", has_pixels ? "true" : "false");
    printf("\"rides\": %s, \"has_free_ring\": %s, ", puzzle->controls.rides ? "true" : "false",
           puzzle->has_free_ring ? "true" : "false");
    printf("\"has_maps\": %s, \"has_gates_or_moves\": %s, \"pixels\": %d, \"positions\": [",
           puzzle->has_maps ? "true" : "false", has_rules ? "true" : "false",
           handle->layers.width * handle->layers.height);
    for (int ring = 0; ring < ringproof_ring_count(handle); ring++)
        printf("%s%d", ring ? ", " : "", ringproof_positions(handle, ring));
    puts("]}");
    ringproof_close(handle);
    return 0;
}
