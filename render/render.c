/* ringproof_render. */
#include "render/state_picture.h"
#include "verifier/routes/router.h"

static bool plan_shot(Pool *pool, const ringproof_puzzle *handle,
                      const ringproof_render_options *options, Shot *shot) {
    /* A tint would hide the colours of the rooms. */
    *shot = (Shot){.state = options->state,
                   .tint = !options->rooms || options->animate,
                   .rooms = options->rooms};
    Router router;
    if (!router_open(pool, handle, NULL, &router))
        return false;
    shot->doors = router.doorways.list.items;
    shot->door_count = router.doorways.list.count;
    Way way;
    bool found;
    return options->no_route || (router_way(&router, pool, options->state, &way, &found) &&
                                 shot_follow(pool, shot, &way));
}

static bool render(Pool *pool, const ringproof_puzzle *handle,
                   const ringproof_render_options *options, const char *path, bool *solved) {
    Studio studio;
    Shot shot;
    if (!studio_open(pool, handle, &studio) || !plan_shot(pool, handle, options, &shot))
        return false;
    if (options->animate)
        return studio_film(pool, &studio, &shot, path, solved);
    Picture picture;
    return studio_paint(pool, &studio, &shot, &picture, solved) &&
           picture_write_png(&picture, path, pool->error);
}

bool ringproof_render(const ringproof_puzzle *puzzle, const ringproof_render_options *options,
                      const char *path, bool *solved, ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    return ringproof_check_state(puzzle, options->state, puzzle->puzzle.ring_count, error) &&
           render(&pool, puzzle, options, path, solved);
}
