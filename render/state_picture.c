#include "render/state_picture.h"

#include "render/key_walk.h"
#include "render/locks.h"
#include "render/marks.h"
#include "render/paint.h"
#include "render/rooms.h"
#include "support/image/animation.h"

enum { SPREADING_FRAMES = 48 };
/* In hundredths of a second. */
enum { FIRST_FRAME_TIME = 60, FRAME_TIME = 8, LAST_FRAME_TIME = 300 };

bool view_follow(Pool *pool, StateView *view, const Route *route) {
    view->shows_route = true;
    view->route = *route;
    for (size_t i = 0; i < route->count; i++)
        if (route->doors[i].offending &&
            !PUSH(pool, view->circled, (Wall){.kind = WALL_IN_DOOR, .door = route->doorways[i]}))
            return false;
    return true;
}

/* All that a view shows, before it is put together. */
typedef struct {
    Pool *pool;
    const Scene *scene;
    const StateView *view;
    Picture backdrop;
    FilledArea filled;
    Polyline line;
    Badges badges;
    FloodOrder order; /* only in an animation, or where gates spend */
} Prepared;

static bool find_order(Prepared *prepared, bool animates) {
    const Puzzle *puzzle = prepared->scene->puzzle;
    Waypoints plan = prepared->view->route.waypoints;
    if ((animates || puzzle->spending_gates > 0) &&
        !key_walk_order(prepared->pool, prepared->scene, prepared->view->state, &prepared->filled,
                        plan, &prepared->order))
        return false;
    if (puzzle->spending_gates > 0)
        key_walk_spend(puzzle, &prepared->order, plan, &prepared->filled);
    return true;
}

static bool prepare(Prepared *prepared, bool animates) {
    const StateView *view = prepared->view;
    Pool *pool = prepared->pool;
    return (view->rooms ? rooms_paint(pool, prepared->scene, view->state, view->doors,
                                      view->door_count, &prepared->backdrop)
                        : scene_paint(pool, prepared->scene, view->state, &prepared->backdrop)) &&
           state_fill(pool, prepared->scene, view->state, &prepared->filled) &&
           badges_list(pool, prepared->scene, NULL, &prepared->badges) &&
           (!view->shows_route || trace_route(pool, prepared->scene, view->state, &prepared->filled,
                                              &view->route, &prepared->line)) &&
           find_order(prepared, animates);
}

static bool add_marks(const Prepared *prepared, Picture *picture) {
    const StateView *view = prepared->view;
    if (view->tint &&
        !mark_reached(prepared->pool, prepared->scene, &prepared->filled.reached, picture))
        return false;
    mark_gates(prepared->scene, view->state, &prepared->badges, prepared->filled.opened, picture);
    mark_route(prepared->scene, prepared->line, picture);
    if (!mark_places(prepared->pool, prepared->scene, view->state, &view->circled, picture))
        return false;
    mark_badges(prepared->scene, view->state, &prepared->badges, prepared->filled.opened, NULL,
                picture);
    mark_ends(prepared->scene, &prepared->filled, prepared->line, picture);
    return true;
}

bool state_paint(Pool *pool, const Scene *scene, const StateView *view, Picture *picture,
                 bool *solved) {
    Prepared prepared = {.pool = pool, .scene = scene, .view = view};
    bool ok = prepare(&prepared, false) && add_marks(&prepared, &prepared.backdrop);
    *picture = prepared.backdrop;
    if (solved)
        *solved = prepared.filled.solved;
    return ok;
}

/* Tints what the walker reaches in this part of its longest walk. */
static bool add_spread(const Prepared *prepared, double part, Picture *frame) {
    const Flood *flood = &prepared->order.flood;
    const FloorPixel *pixels = flood->pixels.items;
    double steps = part * flood_steps(flood);
    Mask reached;
    if (!mask_new(prepared->pool, flood->width, flood->height, &reached))
        return false;
    for (size_t i = 0; i < flood->pixels.count && pixels[i].steps < steps; i++)
        mask_set(&reached, pixels[i].cell.x, pixels[i].cell.y);
    if (!mark_reached(prepared->pool, prepared->scene, &reached, frame))
        return false;
    pool_drop(prepared->pool, reached.words);
    bool opened[MAX_GATES];
    flood_order_gates(prepared->scene->puzzle, &prepared->order, steps, opened);
    mark_gates(prepared->scene, prepared->view->state, &prepared->badges, opened, frame);
    mark_badges(prepared->scene, prepared->view->state, &prepared->badges, opened, NULL, frame);
    mark_ends(prepared->scene, &prepared->filled, prepared->line, frame);
    return true;
}

static bool paint_frame(void *user, int index, Picture *frame, int *hundredths) {
    const Prepared *prepared = user;
    bool is_last = index == SPREADING_FRAMES;
    *hundredths = is_last ? LAST_FRAME_TIME : index == 0 ? FIRST_FRAME_TIME : FRAME_TIME;
    paint_picture(frame, 0, 0, &prepared->backdrop);
    return is_last ? add_marks(prepared, frame)
                   : add_spread(prepared, (double)index / SPREADING_FRAMES, frame);
}

bool state_animate(Pool *pool, const Scene *scene, const StateView *view, Bytes *gif,
                   bool *solved) {
    Prepared prepared = {.pool = pool, .scene = scene, .view = view};
    if (!prepare(&prepared, true))
        return false;
    *solved = prepared.filled.solved;
    Animation animation = {prepared.backdrop.width, prepared.backdrop.height, SPREADING_FRAMES + 1,
                           paint_frame, .user = &prepared};
    return animation_encode_gif(pool, &animation, gif);
}
