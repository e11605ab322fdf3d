/* ringproof_draw_difference: pairs of panels, before and after. */
#include "puzzles/states/state_list.h"
#include "render/contact_sheet.h"
#include "render/state_picture.h"
#include "render/wall_changes.h"
#include "support/object.h"
#include "verifier/diff/diff.h"

enum { PANEL_SIDE = 800, MOST_WHOLE_SIDE = 2560, MOST_PANELS = 3 * VERSIONS };

typedef struct {
    Pool *pool;
    const Diff *diff;
    Scene scenes[VERSIONS];
    Panel panels[MOST_PANELS];
    size_t count;
} Layout;

/* Pixels can only be compared on one board, and only on one that is painted whole. */
static bool shows_walls(const Layout *layout) {
    const Layers *old = layout->scenes[BEFORE].layers, *new = layout->scenes[AFTER].layers;
    return old->width == new->width &&
           old->height == new->height &&MAX(new->width, new->height) <= MOST_WHOLE_SIDE;
}

static bool add_panel(Layout *layout, int version, StateView view, const char *subject) {
    SCOPED Pool scratch = pool_scratch(layout->pool);
    const Scene *scene = &layout->scenes[version];
    Panel *panel = &layout->panels[layout->count++];
    Picture whole;
    Mask changes = {0};
    bool solved;
    view.most_side = MOST_WHOLE_SIDE;
    return state_paint(&scratch, scene, &view, &whole, &solved) &&
           (!shows_walls(layout) ||
            (wall_changes_add(&scratch, scene->puzzle, scene->layers,
                              layout->scenes[!version].layers, view.state, &changes) &&
             wall_changes_outline(&scratch, &changes, &whole))) &&
           picture_shrink(layout->pool, &whole, PANEL_SIDE, &panel->picture) &&
           (panel->caption = pool_format(layout->pool, "%s\n%s%s",
                                         version == BEFORE ? "Before" : "After", subject,
                                         !view.tint ? ""
                                         : solved   ? " is solved"
                                                    : " is not solved"));
}

/* Where walls cannot be outlined, each door is circled in the version that has it. */
static bool add_art(Layout *layout, int version) {
    static const Position zeros[MAX_RINGS];
    const Diff *diff = layout->diff;
    StateView view = {.state = zeros};
    if (shows_walls(layout))
        return add_panel(layout, version, view, "Every ring at 0, with changed walls outlined");
    for (size_t i = 0; i < diff->doors.count; i++) {
        const DoorChange *door = &diff->doors.items[i];
        if ((door->kind == DOOR_CLOSED) == (version == BEFORE) &&
            !PUSH(layout->pool, view.circled, (Wall){.kind = WALL_IN_DOOR, .door = door->doorway}))
            return false;
    }
    return add_panel(layout, version, view,
                     version == BEFORE ? "Every ring at 0, with doors that close circled"
                                       : "Every ring at 0, with new and altered doors circled");
}

static bool add_state(Layout *layout, const OnlySolved *only) {
    if (only->all.listed.count == 0)
        return true;
    const Result *result = layout->diff->results[AFTER];
    StateView view = {
        .state = only->all.listed.items->positions, .tint = true, .shows_route = true};
    StateWords words = state_words(view.state, result->rings, result->ring_count);
    return add_panel(layout, BEFORE, view, words.text) &&
           add_panel(layout, AFTER, view, words.text);
}

static bool paint(Pool *pool, const ringproof_puzzle *puzzles[VERSIONS], const Diff *diff,
                  Picture *picture) {
    Layout layout = {.pool = pool, .diff = diff};
    for (int version = 0; version < VERSIONS; version++)
        if (!result_is_of(diff->results[version], puzzles[version], pool->error) ||
            !scene_open(pool, puzzles[version], &layout.scenes[version]))
            return false;
    return add_art(&layout, BEFORE) && add_art(&layout, AFTER) &&
           add_state(&layout, &diff->only[AFTER]) && add_state(&layout, &diff->only[BEFORE]) &&
           contact_sheet_in(pool, NULL, layout.panels, layout.count, PANEL_SIDE, VERSIONS, picture);
}

const ringproof_image *ringproof_draw_difference(const ringproof_puzzle *before,
                                                 const ringproof_puzzle *after,
                                                 const ringproof_difference *difference,
                                                 ringproof_error *error) {
    SCOPED Pool scratch = {.error = error};
    Pool *pool;
    Picture picture;
    Bytes png;
    ringproof_image *image = object_new(sizeof *image, NULL, &pool, error);
    bool ok = image &&
              paint(&scratch, (const ringproof_puzzle *[]){before, after}, (const Diff *)difference,
                    &picture) &&
              picture_encode_png(pool, &picture, &png);
    if (ok) {
        pool_hand_over(&scratch, pool, picture.pixels);
        *image = (ringproof_image){picture_shared(&picture, NULL), png.data, png.size, false};
    }
    return object_if(ok, image, NULL, error);
}
