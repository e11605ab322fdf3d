#include "author/generate/likeness.h"

/* The least hash of the map, read round from each of its columns. `way` is 1 or -1. */
static uint64_t least_hash(const Map *map, int way) {
    uint64_t least = UINT64_MAX;
    for (int first = 0; first < map->columns; first++) {
        uint64_t hash = 0;
        for (int i = 0; i < map->columns; i++) {
            int column = (int)wrap(first + way * i, map->columns);
            uint64_t walls = 0;
            for (int row = 0; row < map->rows; row++)
                walls = walls << 1 | map_is_wall(map, row, column);
            hash = hash_mix(hash, walls);
        }
        least = MIN(least, hash);
    }
    return least;
}

uint64_t likeness_of(const Puzzle *puzzle) {
    uint64_t plain = 0, mirrored = 0;
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        plain = hash_mix(plain, least_hash(&puzzle->rings[ring].map, 1));
        mirrored = hash_mix(mirrored, least_hash(&puzzle->rings[ring].map, -1));
    }
    return MIN(plain, mirrored);
}
