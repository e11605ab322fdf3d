/* ringproof_render. */
#include "rasterizer/pictures/render.h"

#include "rasterizer/map_art.h"
#include "verifier/check/handle.h"

#include <omp.h>

enum { MAP_PICTURE_SIDE = 900 };

static bool check_state(const Puzzle *puzzle, const Position *state, Error *error) {
    for (int i = 0; i < puzzle->ring_count; i++)
        if (state[i] >= puzzle->rings[i].positions)
            return REFUSE(error, puzzle->rings[i].source, "%s has the positions 0 to %d, not %d",
                          puzzle->rings[i].label, puzzle->rings[i].positions - 1, state[i]);
    return true;
}

static bool render(Pool *pool, const ringproof_puzzle *handle, const Position *state,
                   Picture *picture, bool *solved) {
    const Puzzle *puzzle = &handle->puzzle;
    Layers map_layers;
    Scene scene = {puzzle, &handle->sheets, &handle->layers, omp_get_max_threads()};
    if (puzzle->has_maps) {
        scene = (Scene){puzzle, NULL, &map_layers, scene.threads};
        if (!map_art_draw(pool, puzzle, (MapArtSize){.least_side = MAP_PICTURE_SIDE}, scene.threads,
                          &map_layers))
            return false;
    }
    return render_state(pool, &scene, state, picture, solved);
}

bool ringproof_render(const ringproof_puzzle *puzzle, const ringproof_render_options *options,
                      const char *path, bool *solved, ringproof_error *error) {
    Pool pool = {.error = error};
    Picture picture;
    bool ok = check_state(&puzzle->puzzle, options->state, error) &&
              render(&pool, puzzle, options->state, &picture, solved) &&
              picture_write_png(&picture, path, error);
    pool_free(&pool);
    return ok;
}
