#include "render/state_picture.h"

#include "puzzles/art/map_art.h"
#include "render/key_walk.h"
#include "render/locks.h"
#include "render/marks.h"
#include "render/paint.h"
#include "render/rooms.h"
#include "support/image/animation.h"

#include <omp.h>

enum { SPREADING_FRAMES = 48 };
/* In hundredths of a second. */
enum { FIRST_FRAME_TIME = 60, FRAME_TIME = 8, LAST_FRAME_TIME = 300 };

bool shot_follow(Pool *pool, Shot *shot, const Way *way) {
    shot->route = true;
    shot->way = *way;
    for (size_t i = 0; i < way->count; i++)
        if (way->doors[i].offending &&
            !PUSH(pool, shot->circled, (Wall){.kind = WALL_IN_DOOR, .door = way->doorways[i]}))
            return false;
    return true;
}

/* All that a shot shows, before it is put together. */
typedef struct {
    Pool *pool;
    const Scene *scene;
    const Shot *shot;
    Picture backdrop;
    Spill spill;
    Line line;
    Badges badges;
    Flood flood; /* only in a film */
} Take;

static bool prepare(Take *take) {
    const Shot *shot = take->shot;
    Pool *pool = take->pool;
    return (shot->rooms ? rooms_paint(pool, take->scene, shot->state, shot->doors, shot->door_count,
                                      &take->backdrop)
                        : scene_paint(pool, take->scene, shot->state, &take->backdrop)) &&
           spill_of_state(pool, take->scene, shot->state, &take->spill) &&
           badges_list(pool, take->scene, NULL, &take->badges) &&
           (!shot->route ||
            trace_spill(pool, take->scene, shot->state, &take->spill, &shot->way, &take->line));
}

static bool add_marks(const Take *take, Picture *picture) {
    const Shot *shot = take->shot;
    if (shot->tint && !mark_reached(take->pool, take->scene, &take->spill.reached, picture))
        return false;
    mark_gates(take->scene, shot->state, &take->badges, take->spill.opened, picture);
    mark_route(take->scene, take->line, picture);
    if (!mark_places(take->pool, take->scene, shot->state, &shot->circled, picture))
        return false;
    mark_badges(take->scene, shot->state, &take->badges, take->spill.opened, picture);
    mark_ends(take->scene, &take->spill, take->line, picture);
    return true;
}

bool state_paint(Pool *pool, const Scene *scene, const Shot *shot, Picture *picture, bool *solved) {
    Take take = {.pool = pool, .scene = scene, .shot = shot};
    bool ok = prepare(&take) && add_marks(&take, &take.backdrop);
    *picture = take.backdrop;
    if (solved)
        *solved = take.spill.solved;
    return ok;
}

/* Tints what the walker reaches in this part of its longest walk. */
static bool add_spread(const Take *take, double part, Picture *frame) {
    const Terrain *terrain = &take->flood.terrain;
    const Plot *plots = terrain->plots.items;
    double steps = part * terrain_steps(terrain);
    Mask reached;
    if (!mask_new(take->pool, terrain->width, terrain->height, &reached))
        return false;
    for (size_t i = 0; i < terrain->plots.count && plots[i].steps < steps; i++)
        mask_set(&reached, plots[i].cell.x, plots[i].cell.y);
    if (!mark_reached(take->pool, take->scene, &reached, frame))
        return false;
    pool_drop(take->pool, reached.words);
    bool opened[MAX_GATES] = {false};
    for (size_t gate = 0; gate < take->scene->puzzle->gates.count; gate++)
        opened[gate] = take->flood.opens_at[gate] <= steps;
    mark_gates(take->scene, take->shot->state, &take->badges, opened, frame);
    mark_badges(take->scene, take->shot->state, &take->badges, opened, frame);
    mark_ends(take->scene, &take->spill, take->line, frame);
    return true;
}

static bool paint_frame(void *user, int index, Picture *frame, int *hundredths) {
    const Take *take = user;
    bool is_last = index == SPREADING_FRAMES;
    *hundredths = is_last ? LAST_FRAME_TIME : index == 0 ? FIRST_FRAME_TIME : FRAME_TIME;
    paint_picture(frame, 0, 0, &take->backdrop);
    return is_last ? add_marks(take, frame)
                   : add_spread(take, (double)index / SPREADING_FRAMES, frame);
}

bool state_animate(Pool *pool, const Scene *scene, const Shot *shot, Bytes *gif, bool *solved) {
    Take take = {.pool = pool, .scene = scene, .shot = shot};
    if (!prepare(&take))
        return false;
    *solved = take.spill.solved;
    Film film = {take.backdrop.width, take.backdrop.height, SPREADING_FRAMES + 1, paint_frame,
                 &take};
    return tour_flood(pool, take.scene, shot->state, &take.spill, &take.flood) &&
           animation_encode_gif(pool, &film, gif);
}
