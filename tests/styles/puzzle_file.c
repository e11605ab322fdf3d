#include "tests/styles/puzzle_file.h"

#include "puzzles/file/edit.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <stdlib.h>
#include <string.h>

static void add_solutions(const Design *design, Text *text) {
    int first = 0;
    while (!design->solved[first])
        first++;
    text_add(text, "solutions: [");
    design_describe_state(design, first, text);
    text_add(text, "]");
}

/* Ends the file with the style and the right answer, for whoever looks into a failure. */
static bool finish(Pool *pool, const Drawing *drawing, Text *text, const char *path) {
    text_add(text, "# Style: ");
    style_describe(&drawing->style, text);
    text_add(text, "\n# Solved by design:");
    for (int number = 0; number < drawing->design.state_count; number++)
        if (drawing->design.solved[number]) {
            text_add(text, " ");
            design_describe_state(&drawing->design, number, text);
        }
    text_add(text, "\n");
    char *chars = text_finish(text, pool->error);
    bool ok = chars && file_write(path, chars, strlen(chars), pool->error);
    free(chars);
    return ok;
}

/* By init */

static bool run_init(Pool *pool, Drawing *drawing, const char *path) {
    const char *pictures[MOST_RINGS + 1] = {drawing->board.path};
    int count = drawing->board.path != NULL;
    for (int ring = 0; ring < MOST_RINGS && drawing->sprites[ring].path; ring++) {
        int place = random_below(&drawing->random, count + 1);
        pictures[count++] = pictures[place];
        pictures[place] = drawing->sprites[ring].path;
    }
    ringproof_init_options options = {.positions = drawing->design.positions,
                                      .ring_count = (size_t)drawing->design.ring_count,
                                      .force = true};
    char *guesses = ringproof_init(pictures, (size_t)count, &options, path, pool->error);
    bool ok = guesses != NULL;
    free(guesses);
    return ok;
}

static bool set_number(Pool *pool, Editable *scalar, double number) {
    if (!scalar)
        return REFUSE(pool->error, NOWHERE, "init's file lacks `clearance` or a ring's `radii`");
    scalar->text = pool_format(pool, "%g", number);
    return scalar->text != NULL;
}

static Editable *radius_in(const Document *document, int ring, int side) {
    Editable *rings = editable_find(&document->root, "rings");
    if (!rings || (size_t)ring >= rings->node->items.count)
        return NULL;
    Editable *radii = editable_find(&rings->items[ring], "radii");
    return radii ? &radii->items[side] : NULL;
}

static bool set_seams(Pool *pool, const Design *design, const Document *document) {
    for (int ring = 0; ring < design->ring_count && design->seams[ring] > 0; ring++)
        if (!set_number(pool, radius_in(document, ring, 1), design->seams[ring]) ||
            (ring + 1 < design->ring_count &&
             !set_number(pool, radius_in(document, ring + 1, 0), design->seams[ring])))
            return false;
    return true;
}

/* Puts in only what art cannot show: the seams, the clearance and a solution. */
static bool write_by_init(Pool *pool, Drawing *drawing, const char *path) {
    static const char blank[] = "\nsolutions: []";
    Bytes guess;
    Document document;
    if (!run_init(pool, drawing, path) || !file_read(pool, path, SIZE_MAX, NOWHERE, &guess) ||
        !document_open(pool, path, (Chars){(const char *)guess.data, guess.size}, &document) ||
        !set_number(pool, editable_find(&document.root, "clearance"), drawing->style.clearance) ||
        (drawing->style.has[FLAT] && !set_seams(pool, &drawing->design, &document)))
        return false;
    Text text = {0};
    const char *start = document_text(&document), *at = start ? strstr(start, blank) : NULL;
    bool ok = start && (at || REFUSE(pool->error, NOWHERE, "init's file lacks `solutions: []`"));
    if (ok) {
        text_append(&text, start, (size_t)(at + 1 - start));
        add_solutions(&drawing->design, &text);
        text_add(&text, at + strlen(blank));
    }
    return ok && finish(pool, drawing, &text, path);
}

/* By hand */

static Trait choose_rule(Drawing *drawing) {
    const Style *style = &drawing->style;
    const bool *has = style->has;
    bool is_dark = paint_distance(style->ink, rgb(0)) < 64 && drawing->floor.from_black > 140;
    if (has[MASKS] || has[HALF_OPAQUE] || (is_dark && chance(&drawing->random, 0.55)))
        return NO_RULE;
    bool is_marked = has[ROUTE] || has[MARKERS] || has[LEAVES];
    if (style_is_on_nothing(style))
        return is_marked || has[ON_BOARD] ? WALL_RULE : OPAQUE_RULE;
    bool is_even = !is_marked && !has[TINTED] && !has[SHADOWS] && !has[STAINED_GLASS];
    bool is_noisy = style_thinnest(style) < 2 && (has[JPEG] || has[TEXTURED]);
    return is_even && !is_noisy && chance(&drawing->random, 0.5) ? FLOOR_RULE : WALL_RULE;
}

static void add_color_rule(Text *text, const char *key, Paint paint, double tolerance) {
    text_format(text, "%s: {color: \"#%02x%02x%02x\", tolerance: %d}\n", key, (unsigned)paint.r,
                (unsigned)paint.g, (unsigned)paint.b, (int)tolerance);
}

/* A rule parts ink from floor halfway, or nearer the floor if the lines are thin. */
static void add_rule(Drawing *drawing, Text *text) {
    Style *style = &drawing->style;
    FloorColors floor = drawing->floor;
    Trait rule = choose_rule(drawing);
    double reach = style_thinnest(style) >= 2 ? 0.5 : style->has[JPEG] ? 0.65 : 0.8;
    style->has[rule] = true;
    if (rule == OPAQUE_RULE)
        text_add(text, "wall: opaque\n");
    if (rule == WALL_RULE)
        add_color_rule(text, "wall", style->ink, reach * floor.from_ink);
    if (rule == FLOOR_RULE)
        add_color_rule(text, "floor", style->paper,
                       floor.from_paper + (1 - reach) * floor.from_ink);
}

static void add_board(Drawing *drawing, Text *text) {
    const DrawnPicture *board = &drawing->board;
    const bool *has = drawing->style.has;
    Point center = board->path ? board->center : ORIGIN;
    if (board->path)
        text_format(text, "image: %s\n", path_name(board->path));
    if (board->mask_path)
        text_format(text, "mask: %s\n", path_name(board->mask_path));
    if (has[STAR])
        text_format(text, "goal: [%g, %g]\n", center.x,
                    center.y + drawing->design.walls[0].inner - 0.7 * HUB_MARGIN);
    if (has[OFF_CENTER]) {
        double by = uniform(&drawing->random, 2, 4);
        center = polar(center, by, random_fraction(&drawing->random));
    }
    if (board->path && (has[LOPSIDED] || has[OFF_CENTER] || chance(&drawing->random, 0.3)))
        text_format(text, "center: [%.1f, %.1f]\n", center.x, center.y);
}

/* Where a designer would begin the first ring and end the last, whose end walls turn with them. */
static Annulus choose_ends(Drawing *drawing) {
    const Design *design = &drawing->design;
    const Style *style = &drawing->style;
    Annulus ends = {design->walls[0].inner, design_radius(design)};
    if (style->has[CUT_IN_RIM] && style->has[PETALS])
        ends.inner += style->line / 2;
    else if (!style->has[RADII_ON_EDGES])
        ends.inner = chance(&drawing->random, 0.5) ? 0 : ends.inner - 4;
    if (style->has[FRAME])
        ends.outer = design->seams[design->ring_count - 1];
    else if (style->has[CUT_IN_RIM] && !style->has[PETALS])
        ends.outer -= style->line / 2;
    else if (!style->has[RADII_ON_EDGES] && !style->has[TIGHT])
        ends.outer += 4;
    return ends;
}

static void add_sprite(const Drawing *drawing, int ring, Text *text) {
    const DrawnPicture *sprite = &drawing->sprites[ring];
    const bool *has = drawing->style.has;
    text_format(text, "image: %s", path_name(sprite->path));
    if (sprite->mask_path)
        text_format(text, ", mask: %s", path_name(sprite->mask_path));
    if (has[LOPSIDED])
        text_format(text, ", pivot: [%g, %g]", sprite->center.x, sprite->center.y);
    if (has[TABS_OVER] || has[TABS_UNDER])
        text_format(text, ", z: %d", has[TABS_OVER] ? MOST_RINGS - ring : ring + 1);
}

static void add_rings(Drawing *drawing, Text *text) {
    const Design *design = &drawing->design;
    Annulus ends = choose_ends(drawing);
    text_add(text, "rings:\n");
    for (int ring = 0; ring < design->ring_count; ring++) {
        text_format(text, "  - {positions: %d, ", design->positions[ring]);
        if (drawing->style.has[SPRITES])
            add_sprite(drawing, ring, text);
        else
            text_format(text, "radii: [%g, %g]", ring ? design->seams[ring - 1] : ends.inner,
                        ring + 1 < design->ring_count ? design->seams[ring] : ends.outer);
        text_add(text, "}\n");
    }
}

static bool write_by_hand(Pool *pool, Drawing *drawing, const char *path) {
    const Style *style = &drawing->style;
    Text text = {0};
    text_add(&text, "ringproof: 2\n");
    add_board(drawing, &text);
    add_rule(drawing, &text);
    if (style->has[CUTS_STATED])
        text_format(&text, "cuts: %s\n", style->has[SHARED_WALLS] ? "shared" : "split");
    if (style->has[THINNEST_STATED])
        text_format(&text, "thinnest_wall: %.0f\n", (style->lead + style_thinnest(style)) / 2);
    if (style->has[CLEARANCE])
        text_format(&text, "clearance: %g\n", style->clearance);
    add_rings(drawing, &text);
    add_solutions(&drawing->design, &text);
    text_add(&text, "\n");
    return finish(pool, drawing, &text, path);
}

bool puzzle_file_write(Pool *pool, Drawing *drawing, const char *path) {
    return drawing->style.has[BY_INIT] ? write_by_init(pool, drawing, path)
                                       : write_by_hand(pool, drawing, path);
}
