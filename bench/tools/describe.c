/* Prints, as JSON, what the driver needs to choose peers for a puzzle and to sample its states. */
#include "bench/tools/tool.h"

int main(int argc, char **argv) {
    require(argc == 2, "usage: describe PUZZLE");
    Error error = {0};
    ringproof_puzzle *handle = require_puzzle(argv[1], &error);
    printf("{\"has_maps\": %s, \"pixels\": %d, \"positions\": [",
           handle->puzzle.has_maps ? "true" : "false",
           handle->layers.width * handle->layers.height);
    for (int ring = 0; ring < ringproof_ring_count(handle); ring++)
        printf("%s%d", ring ? ", " : "", ringproof_positions(handle, ring));
    puts("]}");
    ringproof_close(handle);
    return 0;
}
