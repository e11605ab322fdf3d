/* ringproof_draw, and the functions that write its pictures to files. */
#include "render/doubts.h"
#include "render/sequence_picture.h"
#include "render/state_picture.h"
#include "support/object.h"
#include "verifier/result.h"
#include "verifier/routes/router.h"

static bool plan_view(Pool *pool, const ringproof_puzzle *handle,
                      const ringproof_draw_options *options, StateView *view) {
    /* A tint would hide the colours of the rooms. */
    *view = (StateView){.state = options->state,
                        .tint = !options->rooms || options->animate,
                        .rooms = options->rooms};
    Router router;
    if (!router_open(pool, handle, NULL, &router))
        return false;
    view->doors = router.doorways.list.items;
    view->door_count = router.doorways.list.count;
    Route route;
    bool found;
    if (!router_route(&router, pool, options->state, &route, &found) ||
        !view_follow(pool, view, &route))
        return false;
    /* Without its line, a route still says which gates to pay for. No door offends a rider. */
    view->shows_route = !options->no_route;
    if (options->no_route || handle->puzzle.controls.rides)
        view->circled.count = 0;
    return true;
}

static bool draw_sequence(Pool *pool, const ringproof_puzzle *handle,
                          const ringproof_draw_options *options, Picture *picture, Bytes *gif) {
    if (options->state || options->rooms || options->no_route || options->result)
        return REFUSE(
            pool->error, NOWHERE,
            "`options.played` goes with none of `state`, `rooms`, `no_route` and `result`");
    if (!result_is_of(options->played, handle, pool->error))
        return false;
    if (!ringproof_sequence_to(options->played, options->ending))
        return REFUSE(pool->error, (Source){.file = handle->puzzle.file},
                      "the result has no sequence to that ending");
    return options->animate
               ? sequence_animate(pool, handle, options->played, options->ending, gif)
               : sequence_paint(pool, handle, options->played, options->ending, picture);
}

static bool draw(Pool *pool, const ringproof_puzzle *handle, ringproof_draw_options options,
                 Picture *picture, Bytes *gif, bool *solved) {
    if (options.played) {
        *solved = options.ending != RINGPROOF_TRAP;
        return draw_sequence(pool, handle, &options, picture, gif);
    }
    static const Position as_drawn[MAX_RINGS];
    const Result *result = options.result;
    if (result && options.doubt >= result->doubts.count)
        return REFUSE(pool->error, NOWHERE, "the result has no doubt at index %zu", options.doubt);
    const Doubt *doubt = result ? &result->doubts.items[options.doubt] : NULL;
    if (!options.state)
        options.state = !doubt ? ringproof_initial(handle) : doubt->state ? doubt->state : as_drawn;
    if (!ringproof_check_state(handle, options.state,
                               result ? result->ring_count : handle->puzzle.ring_count,
                               pool->error))
        return false;
    if (doubt)
        return doubt_paint(pool, handle, doubt, options.state, picture, solved);

    Scene scene;
    StateView view;
    return scene_open_for(pool, handle, options.state, &scene) &&
           plan_view(pool, handle, &options, &view) &&
           (options.animate ? state_animate(pool, &scene, &view, gif, solved)
                            : state_paint(pool, &scene, &view, picture, solved));
}

const ringproof_image *ringproof_draw(const ringproof_puzzle *puzzle,
                                      const ringproof_draw_options *options,
                                      ringproof_error *error) {
    SCOPED Pool scratch = {.error = error};
    ringproof_draw_options own;
    Picture picture = {0};
    Bytes file = {0};
    Pool *pool;
    ringproof_image *image = object_new(sizeof *image, NULL, &pool, error);
    bool ok = image && options_read(&own, sizeof own, options, error) &&
              draw(&scratch, puzzle, own, &picture, &file, &image->solved) &&
              (!own.encode || file.data || picture_encode_png(&scratch, &picture, &file));
    if (ok) {
        pool_hand_over(&scratch, pool, picture.pixels);
        pool_hand_over(&scratch, pool, file.data);
        *image =
            (ringproof_image){picture_shared(&picture, NULL), file.data, file.size, image->solved};
    }
    return object_if(ok, image, NULL, error);
}

static bool write_image(const ringproof_puzzle *puzzle, ringproof_draw_options options,
                        const char *path, bool *solved, Error *error) {
    options.size = sizeof options;
    options.encode = true;
    const ringproof_image *image = ringproof_draw(puzzle, &options, error);
    bool ok = image && file_write(path, image->file, image->file_size, error);
    if (image && solved)
        *solved = image->solved;
    ringproof_release(image);
    return ok;
}

bool ringproof_render(const ringproof_puzzle *puzzle, const ringproof_render_options *options,
                      const char *path, bool *solved, ringproof_error *error) {
    ringproof_draw_options drawing = {.state = options->state,
                                      .rooms = options->rooms,
                                      .no_route = options->no_route,
                                      .animate = options->animate};
    return write_image(puzzle, drawing, path, solved, error);
}

bool ringproof_render_doubt(const ringproof_puzzle *puzzle, const ringproof_result *result,
                            size_t index, const uint16_t *state, const char *path,
                            ringproof_error *error) {
    ringproof_draw_options drawing = {.state = state, .result = result, .doubt = index};
    return write_image(puzzle, drawing, path, NULL, error);
}
