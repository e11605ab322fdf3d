#include "render/state_picture.h"

#include "render/contact_sheet.h"
#include "render/key_walk.h"
#include "render/locks.h"
#include "render/marks.h"
#include "render/miniature.h"
#include "render/paint.h"
#include "render/rooms.h"
#include "support/image/animation.h"

enum { SPREADING_FRAMES = 48, MOST_ANIMATED_SIDE = 2048 };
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
    FilledArea filled;
    FloodOrder order; /* only in an animation, or where gates spend */
    Mask spread;      /* its first pieces, which frames have shown so far */
    size_t spread_count;

    /* The scene or its miniature, and the rest in the pixels of that. */
    const Scene *shown;
    const Position *state;
    double scale;
    Picture backdrop;
    Polyline line;
    Point ends[2];
    Walls circled;
    Badges badges;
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

static bool find_marks(Prepared *prepared) {
    const Scene *scene = prepared->scene;
    const StateView *view = prepared->view;
    if (view->shows_route && !trace_route(prepared->pool, scene, view->state, &prepared->filled,
                                          &view->route, &prepared->line))
        return false;
    for (int is_goal = false; is_goal <= true; is_goal++)
        prepared->ends[is_goal] = end_to_mark(scene, &prepared->filled, prepared->line, is_goal);
    return APPEND(prepared->pool, prepared->circled, view->circled) &&
           badges_list(prepared->pool, scene, NULL, &prepared->badges);
}

static void shrink_marks(Prepared *prepared, const Miniature *small) {
    prepared->shown = &small->scene;
    prepared->state = small->state;
    prepared->scale = small->scale;
    prepared->badges = small->badges;
    for (size_t i = 0; i < prepared->line.count; i++)
        prepared->line.items[i] = miniature_point(small, prepared->line.items[i]);
    for (size_t i = 0; i < LENGTH(prepared->ends); i++)
        prepared->ends[i] = miniature_point(small, prepared->ends[i]);
    /* In maps, walls are placed by cells. */
    for (size_t i = 0; prepared->scene->sheets && i < prepared->circled.count; i++) {
        Wall *wall = &prepared->circled.items[i];
        wall->door.radius *= small->scale;
        wall->from = miniature_point(small, wall->from);
        wall->to = miniature_point(small, wall->to);
    }
}

static bool paint_whole(Pool *pool, const Scene *scene, const StateView *view, Picture *picture) {
    return view->rooms
               ? rooms_paint(pool, scene, view->state, view->doors, view->door_count, picture)
               : scene_paint(pool, scene, view->state, picture);
}

static bool paint_small(Prepared *prepared, int most_side) {
    const Scene *scene = prepared->scene;
    Miniature *small = NEW(prepared->pool, Miniature, 1);
    if (!small || !miniature_open(prepared->pool, scene, most_side, small))
        return false;
    double turns[MAX_RINGS];
    for (int ring = 0; ring < scene->puzzle->ring_count; ring++)
        turns[ring] = ring_turn(&scene->puzzle->rings[ring], prepared->view->state[ring]);
    miniature_turn(small, turns);
    shrink_marks(prepared, small);
    prepared->backdrop = small->picture;
    /* Rooms are found in the walls, which a miniature lacks. */
    SCOPED Pool scratch = pool_scratch(prepared->pool);
    Picture whole;
    return !prepared->view->rooms ||
           (paint_whole(&scratch, scene, prepared->view, &whole) &&
            picture_shrink(prepared->pool, &whole,
                           (int)(MAX(whole.width, whole.height) * small->scale) + 1,
                           &prepared->backdrop));
}

static bool prepare(Prepared *prepared, bool animates) {
    const Scene *scene = prepared->shown = prepared->scene;
    const StateView *view = prepared->view;
    int most_side = animates ? MOST_ANIMATED_SIDE : view->most_side;
    prepared->state = view->state;
    prepared->scale = 1;
    return state_fill(prepared->pool, scene, view->state, &prepared->filled) &&
           find_marks(prepared) && find_order(prepared, animates) &&
           (most_side > 0 && MAX(scene->layers->width, scene->layers->height) > most_side
                ? paint_small(prepared, most_side)
                : paint_whole(prepared->pool, scene, view, &prepared->backdrop));
}

static void add_badges_and_ends(const Prepared *prepared, const bool *opened, Picture *picture) {
    mark_badges(prepared->shown, prepared->state, &prepared->badges, opened, NULL, picture);
    mark_end(prepared->shown, prepared->ends[0], false, picture);
    mark_end(prepared->shown, prepared->ends[1], true, picture);
}

static bool add_marks(const Prepared *prepared, Picture *picture) {
    const Scene *scene = prepared->shown;
    if (prepared->view->tint &&
        !mark_reached(prepared->pool, scene, &prepared->filled.reached, prepared->scale, picture))
        return false;
    mark_gates(scene, prepared->state, &prepared->badges, prepared->filled.opened, picture);
    mark_route(scene, prepared->line, picture);
    if (!mark_places(prepared->pool, scene, prepared->state, &prepared->circled, picture))
        return false;
    add_badges_and_ends(prepared, prepared->filled.opened, picture);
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

/* Tints what the walker reaches in this part of its longest walk, which is no less than before. */
static bool add_spread(Prepared *prepared, double part, Picture *frame) {
    const Flood *flood = &prepared->order.flood;
    const FloorPiece *pieces = flood->pieces.items;
    double steps = part * flood_steps(flood);
    size_t *count = &prepared->spread_count;
    for (; *count < flood->pieces.count && pieces[*count].steps < steps; ++*count)
        flood_mark(flood, &pieces[*count], &prepared->spread);
    if (!mark_reached(prepared->pool, prepared->shown, &prepared->spread, prepared->scale, frame))
        return false;
    bool opened[MAX_GATES];
    flood_order_gates(prepared->scene->puzzle, &prepared->order, steps, opened);
    mark_gates(prepared->shown, prepared->state, &prepared->badges, opened, frame);
    add_badges_and_ends(prepared, opened, frame);
    return true;
}

static bool paint_frame(void *user, int index, Picture *frame, int *hundredths) {
    Prepared *prepared = user;
    bool is_last = index == SPREADING_FRAMES;
    *hundredths = is_last ? LAST_FRAME_TIME : index == 0 ? FIRST_FRAME_TIME : FRAME_TIME;
    paint_picture(frame, 0, 0, &prepared->backdrop);
    return is_last ? add_marks(prepared, frame)
                   : add_spread(prepared, (double)index / SPREADING_FRAMES, frame);
}

bool state_animate(Pool *pool, const Scene *scene, const StateView *view, Bytes *gif,
                   bool *solved) {
    Prepared prepared = {.pool = pool, .scene = scene, .view = view};
    if (!prepare(&prepared, true) ||
        !mask_new(pool, scene->layers->width, scene->layers->height, &prepared.spread))
        return false;
    *solved = prepared.filled.solved;
    Animation animation = {prepared.backdrop.width, prepared.backdrop.height, SPREADING_FRAMES + 1,
                           paint_frame, .user = &prepared};
    return animation_encode_gif(pool, &animation, gif);
}
