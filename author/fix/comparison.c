/* The before-and-after picture of a repair. */
#include "author/fix/repair.h"
#include "puzzles/states/state_list.h"
#include "render/contact_sheet.h"
#include "render/state_picture.h"
#include "support/text.h"

#include <stdlib.h>

enum { PANEL_SIDE = 1024 };

static bool paint_panel(const Repair *repair, const ringproof_puzzle *puzzle, const Position *state,
                        Panel *panel) {
    const Walls *walls = &repair->plan.walls;
    Shot shot = {.state = state,
                 .tint = true,
                 .route = true,
                 .circled = walls->items,
                 .circled_count = walls->count};
    SCOPED Pool scratch = pool_scratch(repair->pool);
    Studio studio;
    Picture whole;
    return studio_open(&scratch, puzzle, &studio) &&
           studio_paint(&scratch, &studio, &shot, &whole, NULL) &&
           picture_shrink(repair->pool, &whole, PANEL_SIDE, &panel->picture);
}

static const char *caption_before(const Repair *repair, const Position *state) {
    Text text = {0};
    text_add(&text, "Before\nThe unwanted solution ");
    state_write(&text, state, repair->before->ring_count);
    char *words = text_finish(&text, repair->pool->error);
    const char *caption = words ? pool_string(repair->pool, words) : NULL;
    free(words);
    return caption;
}

bool repair_draw(const Repair *repair, const ringproof_puzzle *repaired, Picture *picture) {
    *picture = (Picture){0};
    ringproof_state unwanted;
    if (!ringproof_listed(repair->before, RINGPROOF_UNWANTED, 0, &unwanted))
        return true;
    Panel panels[] = {{.caption = caption_before(repair, unwanted.positions)},
                      {.caption = "After\nThe same state, with the new walls circled"}};
    if (!panels[0].caption || !paint_panel(repair, repair->original, unwanted.positions, panels) ||
        !paint_panel(repair, repaired, unwanted.positions, &panels[1]))
        return repair->pool->error->kind == RINGPROOF_WRONG_ENGINE;
    return contact_sheet(repair->pool, NULL, panels, LENGTH(panels), PANEL_SIDE, picture);
}
