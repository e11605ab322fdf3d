/* The before-and-after picture of a repair. */
#include "author/fix/repair.h"
#include "puzzles/states/state_list.h"
#include "render/contact_sheet.h"
#include "render/state_picture.h"

enum { PANEL_SIDE = 1024 };

static bool paint_panel(const Repair *repair, const ringproof_puzzle *puzzle, const Position *state,
                        Panel *panel) {
    StateView view = {.state = state, .tint = true, .shows_route = true, .circled = repair->walls};
    SCOPED Pool scratch = pool_scratch(repair->pool);
    Scene scene;
    Picture whole;
    return scene_open(&scratch, puzzle, &scene) &&
           state_paint(&scratch, &scene, &view, &whole, NULL) &&
           picture_shrink(repair->pool, &whole, PANEL_SIDE, &panel->picture);
}

bool repair_draw(const Repair *repair, const ringproof_puzzle *repaired, Picture *picture) {
    *picture = (Picture){0};
    ringproof_state unwanted;
    if (!ringproof_listed(repair->data.before, RINGPROOF_UNWANTED, 0, &unwanted))
        return true;
    Panel panels[] = {
        {.caption = pool_format(repair->pool, "Before\nThe unwanted solution %s",
                                state_words(unwanted.positions, repaired->puzzle.rings, repaired->puzzle.ring_count).text)},
        {.caption = "After\nThe same state, with the new walls circled"}};
    if (!panels[0].caption || !paint_panel(repair, repair->original, unwanted.positions, panels) ||
        !paint_panel(repair, repaired, unwanted.positions, &panels[1]))
        return repair->pool->error->kind == RINGPROOF_WRONG_ENGINE;
    return contact_sheet(repair->pool, NULL, panels, LENGTH(panels), PANEL_SIDE, picture);
}
