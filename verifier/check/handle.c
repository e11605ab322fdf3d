#include "verifier/check/handle.h"

#include "puzzles/file/load.h"
#include "puzzles/walls/art.h"

#include <omp.h>
#include <string.h>

void error_name_file(Error *error, const char *file) {
    if (error->line == 0 && strncmp(error->message, file, strlen(file)) != 0)
        error_set(error, error->kind, (Source){.file = file}, "%s", error->message);
}

static bool read_art(ringproof_puzzle *handle) {
    Puzzle *puzzle = &handle->puzzle;
    return puzzle->has_maps ||
           (sheets_load(&handle->pool, puzzle, &handle->sheets) &&
            art_layers(&handle->pool, puzzle, &handle->sheets, omp_get_max_threads(),
                       &handle->readings, &handle->layers));
}

ringproof_puzzle *ringproof_open(const char *path, ringproof_error *error) {
    Pool pool = {.error = error};
    ringproof_puzzle *handle = NEW(&pool, ringproof_puzzle, 1);
    if (handle) {
        handle->pool = pool;
        if (puzzle_load(&handle->pool, path, &handle->puzzle) && read_art(handle))
            return handle;
    }
    ringproof_close(handle);
    error_name_file(error, path);
    return NULL;
}

void ringproof_close(ringproof_puzzle *puzzle) {
    if (puzzle)
        pool_free(&puzzle->pool);
}

int ringproof_ring_count(const ringproof_puzzle *puzzle) {
    return puzzle->puzzle.ring_count;
}

int ringproof_positions(const ringproof_puzzle *puzzle, int ring) {
    return puzzle->puzzle.rings[ring].positions;
}
