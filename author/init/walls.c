/* Guesses the colour rule, and sorts the pictures by it as `verify` will. */
#include "puzzles/art/walls.h"
#include "author/init/draft.h"
#include "puzzles/art/center.h"
#include "puzzles/art/guess.h"

static GivenPicture *drawing_of(Draft *draft, int ring) {
    return ring == BOARD ? &draft->board : &draft->rings.items[ring].sprite;
}

static Part part_of(Draft *draft, int ring) {
    GivenPicture *drawing = drawing_of(draft, ring);
    if (ring != BOARD)
        return (Part){&drawing->sheet,
                      ring,
                      drawing->rule,
                      drawing->sheet.outline.with_specks,
                      draft->rings.items[ring].band,
                      EVERYWHERE};
    return (Part){&drawing->sheet,
                  ring,
                  drawing->rule,
                  EVERYWHERE,
                  draft->is_flat ? (Annulus){0, draft->maze_radius} : EMPTY_ANNULUS,
                  EVERYWHERE};
}

/* Masks are not in the art's colours, so they get a rule of their own. */
static bool guess_rule(Draft *draft, bool for_masks) {
    Parts parts = {0};
    Rule *rule = NEW(draft->pool, Rule, 1);
    for (int ring = BOARD; rule && ring < (int)draft->rings.count; ring++) {
        GivenPicture *drawing = drawing_of(draft, ring);
        if (!drawing->image.path || (drawing->mask.path != NULL) != for_masks)
            continue;
        drawing->rule = rule;
        if (!PUSH(draft->pool, parts, part_of(draft, ring)))
            return false;
    }
    if (!rule || parts.count == 0)
        return rule != NULL;
    if (parts.count == 1 && annulus_is_empty(parts.items[0].maze))
        parts.items[0].maze = (Annulus){0, drawing_room(&draft->board)};
    Color pen;
    return rule_guess(draft->pool, &parts, rule, &pen) &&
           (pen.tolerance == 0 ||
            UNSURE(draft,
                   "what is drawn in #%02x%02x%02x was taken for a mark on the floor; if it "
                   "is wall, add its colour to `wall`",
                   pen.rgb[0], pen.rgb[1], pen.rgb[2]));
}

bool draft_sort_walls(Draft *draft) {
    Parts parts = {0};
    Sheet *board = &draft->board.sheet;
    if (!guess_rule(draft, false) || !guess_rule(draft, true) ||
        (draft->is_flat &&
         !center_correct(draft->pool, &board->picture, draft->board.rule, &board->center)))
        return false;
    for (int ring = draft->board.image.path ? BOARD : 0; ring < (int)draft->rings.count; ring++)
        if (!PUSH(draft->pool, parts, part_of(draft, ring)))
            return false;
    draft->rule = draft->board.image.path ? draft->board.rule : draft->rings.items[0].sprite.rule;
    if (!walls_sort(draft->pool, &parts, -1, 1, &draft->lines))
        return false;
    mask_close_corners(&board->walls);
    return true;
}
