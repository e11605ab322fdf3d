#include "puzzles/open.h"

#include "puzzles/art/art.h"
#include "puzzles/art/units.h"
#include "puzzles/file/load.h"
#include "puzzles/states/coset.h"

#include <omp.h>
#include <string.h>

ringproof_puzzle *handle_new(Error *error) {
    Pool pool = {.error = error};
    ringproof_puzzle *handle = NEW(&pool, ringproof_puzzle, 1);
    if (handle)
        handle->pool = pool;
    return handle;
}

bool handle_read_art(ringproof_puzzle *handle, Supplied supplied) {
    Puzzle *puzzle = &handle->puzzle;
    return puzzle->has_maps ||
           (units_settle(&handle->pool, puzzle, supplied) &&
            sheets_load(&handle->pool, puzzle, supplied, &handle->readings.others,
                        &handle->sheets) &&
            art_layers(&handle->pool, puzzle, &handle->sheets, omp_get_max_threads(),
                       &handle->readings, &handle->layers));
}

/* Reads the file at `path` if there is no `text`. */
static ringproof_puzzle *open_from(const char *path, const char *text, size_t size,
                                   Supplied supplied, Error *error) {
    ringproof_puzzle *handle = handle_new(error);
    if (handle) {
        bool parsed = text ? puzzle_parse(&handle->pool, path, text, size, &handle->puzzle)
                           : puzzle_load(&handle->pool, path, &handle->puzzle);
        if (parsed && handle_read_art(handle, supplied))
            return handle;
    }
    ringproof_close(handle);
    error_name_file(error, path);
    return NULL;
}

ringproof_puzzle *ringproof_open(const char *path, ringproof_error *error) {
    return open_from(path, NULL, 0, (Supplied){0}, error);
}

ringproof_puzzle *ringproof_open_memory(const char *name, const char *text, size_t size,
                                        const ringproof_picture *pictures, size_t count,
                                        ringproof_error *error) {
    return open_from(name, text ? text : "", text ? size : 0, (Supplied){pictures, count, false},
                     error);
}

void ringproof_close(ringproof_puzzle *puzzle) {
    if (puzzle)
        pool_free(&puzzle->pool);
}

int ringproof_ring_count(const ringproof_puzzle *puzzle) {
    return puzzle->puzzle.ring_count;
}

const uint16_t *ringproof_initial(const ringproof_puzzle *puzzle) {
    return puzzle->puzzle.controls.initial;
}

bool ringproof_is_reachable(const ringproof_puzzle *puzzle, const uint16_t *state) {
    return coset_contains(&puzzle->puzzle, state);
}

bool ringproof_check_state(const ringproof_puzzle *puzzle, const uint16_t *state, size_t count,
                           ringproof_error *error) {
    const Puzzle *file = &puzzle->puzzle;
    Source source = {.file = file->file};
    if (count != (size_t)file->ring_count)
        return REFUSE(error, source, "the state must have one position for each ring: %d, not %zu",
                      file->ring_count, count);
    for (size_t i = 0; i < count; i++)
        if (state[i] >= file->rings[i].positions)
            return REFUSE(error, file->rings[i].source, "%s has positions 0 to %d, not %d",
                          file->rings[i].label, file->rings[i].positions - 1, state[i]);
    return true;
}

int ringproof_positions(const ringproof_puzzle *puzzle, int ring) {
    return puzzle->puzzle.rings[ring].positions;
}
