/* The before-and-after picture of a repair. */
#include "author/fix/repair.h"
#include "puzzles/states/state_list.h"
#include "render/contact_sheet.h"
#include "render/state_picture.h"

#include <stdlib.h>

enum { PANEL_SIDE = 1024 };

static bool paint_panel(const Repair *repair, const ringproof_puzzle *puzzle, const StateView *view,
                        Panel *panel) {
    SCOPED Pool scratch = pool_scratch(repair->pool);
    Scene scene;
    Picture whole;
    return scene_open(&scratch, puzzle, &scene) &&
           state_paint(&scratch, &scene, view, &whole, NULL) &&
           picture_shrink(repair->pool, &whole, PANEL_SIDE, &panel->picture);
}

static bool is_walled(const Walls *walls, const Doorway *door) {
    for (size_t i = 0; i < walls->count; i++) {
        const Doorway *walled = &walls->items[i].door;
        if (walls->items[i].kind == WALL_IN_DOOR && walled->layer == door->layer &&
            walled->outer_edge == door->outer_edge &&
            fabs(remainder(walled->angle - door->angle, 1)) < walled->width / 2)
            return true;
    }
    return false;
}

/* The moment at which a faulty way first goes through a door that is now walled up. */
static const char *pick_moment(const Repair *repair, const Position **state) {
    static const char *const names[] = {"The win under par", "The bypass", "The way into the trap"};
    const Play *play = &repair->data.before->play;
    PlayFaults faults = play_faults(play);
    const bool is_faulty[] = {faults.off_par, faults.bypass, faults.trap};
    for (int ending = 0; ending < ENDINGS; ending++) {
        const Sequence *sequence = play->sequences[ending];
        int moves = 0;
        for (size_t i = 0; is_faulty[ending] && i < sequence->data.step_count; i++) {
            const ringproof_step *step = &sequence->data.steps[i];
            moves += abs(step->times);
            for (size_t j = 0; j < step->door_count; j++)
                if (is_walled(&repair->walls, &sequence->after[i].doors[j])) {
                    *state = step->state;
                    return pool_format(repair->pool, "%s takes a circled door after %d move%s, in",
                                       names[ending], moves, plural(moves));
                }
        }
    }
    *state = repair->original->puzzle.controls.initial;
    return "The initial state";
}

bool repair_draw(const Repair *repair, const ringproof_puzzle *repaired, Picture *picture) {
    const Result *before = repair->data.before;
    *picture = (Picture){0};
    if (repair->walls.count == 0)
        return true;
    ringproof_state unwanted = {0};
    bool is_unwanted =
        !before->play.controls.rides && ringproof_listed(before, RINGPROOF_UNWANTED, 0, &unwanted);
    /* The tint spreads from the start, which a rider may long have left. */
    StateView view = {unwanted.positions, is_unwanted, is_unwanted, .circled = repair->walls,
                      .most_side = 2 * PANEL_SIDE};
    const char *subject = !is_unwanted            ? pick_moment(repair, &view.state)
                          : before->has_free_ring ? "An unwanted route in"
                                                  : "The unwanted solution";
    if (!subject)
        return false;
    Panel panels[] = {
        {.caption = pool_format(repair->pool, "Before\n%s %s", subject,
                                state_words(view.state, before->rings, before->ring_count).text)},
        {.caption = "After\nThe same state, with the new walls circled"}};
    if (!panels[0].caption || !paint_panel(repair, repair->original, &view, panels) ||
        !paint_panel(repair, repaired, &view, &panels[1]))
        return repair->pool->error->kind == RINGPROOF_WRONG_ENGINE;
    return contact_sheet(repair->pool, NULL, panels, LENGTH(panels), PANEL_SIDE, picture);
}
