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
} Painter;

/* Pixels can only be compared on one board, and only on one that is painted whole. */
static bool shows_walls(const Painter *painter) {
    const Layers *before = painter->scenes[BEFORE].layers, *after = painter->scenes[AFTER].layers;
    return before->width == after->width && before->height == after->height &&
           MAX(after->width, after->height) <= MOST_WHOLE_SIDE;
}

static bool add_panel(Painter *painter, int version, StateView view, const char *subject) {
    SCOPED Pool scratch = pool_scratch(painter->pool);
    const Scene *scene = &painter->scenes[version];
    Panel *panel = &painter->panels[painter->count++];
    Picture whole;
    Mask changes = {0};
    bool solved;
    view.most_side = MOST_WHOLE_SIDE;
    return state_paint(&scratch, scene, &view, &whole, &solved) &&
           (!shows_walls(painter) ||
            (wall_changes_add(&scratch, scene->puzzle, scene->layers,
                              painter->scenes[!version].layers, view.state, &changes) &&
             wall_changes_outline(&scratch, &changes, &whole))) &&
           picture_shrink(painter->pool, &whole, PANEL_SIDE, &panel->picture) &&
           (panel->caption = pool_format(painter->pool, "%s\n%s%s",
                                         version == BEFORE ? "Before" : "After", subject,
                                         !view.tint ? ""
                                         : solved   ? " is solved"
                                                    : " is not solved"));
}

/* Where walls cannot be outlined, each door is circled in the version that has it. */
static bool add_art(Painter *painter, int version) {
    static const Position zeros[MAX_RINGS];
    const Diff *diff = painter->diff;
    StateView view = {.state = zeros};
    if (shows_walls(painter))
        return add_panel(painter, version, view, "Every ring at 0, with changed walls outlined");
    for (size_t i = 0; i < diff->doors.count; i++) {
        const DoorChange *door = &diff->doors.items[i];
        if ((door->kind == DOOR_CLOSED) == (version == BEFORE) &&
            !PUSH(painter->pool, view.circled, (Wall){.kind = WALL_IN_DOOR, .door = door->doorway}))
            return false;
    }
    return add_panel(painter, version, view,
                     version == BEFORE ? "Every ring at 0, with doors that close circled"
                                       : "Every ring at 0, with new and altered doors circled");
}

static bool add_state(Painter *painter, const OnlySolved *only) {
    if (only->all.listed.count == 0)
        return true;
    const Result *result = painter->diff->results[AFTER];
    StateView view = {
        .state = only->all.listed.items->positions, .tint = true, .shows_route = true};
    StateWords words = state_words(view.state, result->rings, result->ring_count);
    return add_panel(painter, BEFORE, view, words.text) &&
           add_panel(painter, AFTER, view, words.text);
}

static bool paint(Pool *pool, const ringproof_puzzle *puzzles[VERSIONS], const Diff *diff,
                  Picture *picture) {
    Painter painter = {.pool = pool, .diff = diff};
    for (int version = 0; version < VERSIONS; version++)
        if (!result_is_of(diff->results[version], puzzles[version], pool->error) ||
            !scene_open(pool, puzzles[version], &painter.scenes[version]))
            return false;
    return add_art(&painter, BEFORE) && add_art(&painter, AFTER) &&
           add_state(&painter, &diff->only[AFTER]) && add_state(&painter, &diff->only[BEFORE]) &&
           contact_sheet_in(pool, NULL, painter.panels, painter.count, PANEL_SIDE, VERSIONS,
                            picture);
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
