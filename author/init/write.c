/* A draft as a puzzle file, with comments that tell a newcomer what each key is for. */
#include "puzzles/file/write.h"
#include "author/init/draft.h"
#include "puzzles/art/units.h"

enum { CIRCLES_A_LINE = 10 };

double draft_rough_length(const Draft *draft, double pixels) {
    /* Adding zero takes the sign off a zero. */
    return units_rounded(draft->pixels_per_unit, pixels) + 0.0;
}

double draft_length(const Draft *draft, double pixels) {
    return draft_rough_length(draft, 10 * pixels) / 10;
}

Point draft_point(const Draft *draft, Point point) {
    return (Point){draft_length(draft, point.x), draft_length(draft, point.y)};
}

void draft_write_place(const Draft *draft, Place place, Text *out) {
    place.point = draft_point(draft, place.point);
    write_place(out, place);
}

static void add_solutions(const Draft *draft, Text *out) {
    text_add(out, "\n# FILL THIS IN: the states that are meant to work, each with a position for "
                  "every ring\n# from the centre outwards. If the art is drawn solved, that is "
                  "[[0");
    text_repeat(out, ", 0", (int)draft->rings.count - 1);
    text_add(out, "]].\nsolutions: []\n");
}

static void add_board(const Draft *draft, Text *out) {
    write_path(out, "", "image", draft->board.image.link, QUOTE_ALWAYS);
    text_add(out, draft->is_flat ? " # the rings are cut from it; the rest stays put"
                                 : " # the board, which stays put");
    write_path(out, "\n", "mask", draft->board.mask.link, QUOTE_ALWAYS);
    text_add(out, "\ncenter: ");
    write_point(out, draft_point(draft, draft->board.sheet.center));
    text_add(out, "\n");
}

static void add_ring(const Draft *draft, const DraftRing *guessed, Text *out) {
    const GivenPicture *sprite = &guessed->sprite;
    Ring ring = {.positions = guessed->positions,
                 .has_radii = draft->is_flat,
                 .inner = draft_length(draft, guessed->band.inner),
                 .outer = draft_length(draft, guessed->band.outer),
                 .sprite.path = sprite->image.link,
                 .mask.path = sprite->mask.link,
                 .has_pivot = distance(sprite->sheet.center, drawing_middle(sprite)) > 0,
                 .pivot = draft_point(draft, sprite->sheet.center),
                 .rule = sprite->rule == draft->rule ? NULL : sprite->rule};
    write_ring(out, &ring, QUOTE_ALWAYS);
    if (!draft->is_flat)
        text_format(out, " # radii %g to %g", draft_rough_length(draft, guessed->band.inner),
                    draft_rough_length(draft, guessed->band.outer));
    text_add(out, "\n");
}

static void add_circles(const Draft *draft, Text *out) {
    text_add(out,
             "# If the rings part elsewhere, these are the radii of the walls within the rim:");
    /* The last wall is the rim, and may be all the rest of the board. */
    for (size_t i = 0; i + 1 < draft->circles.count; i++)
        text_format(out, "%s%g", i % CIRCLES_A_LINE == 0 ? "\n#   " : ", ",
                    draft_length(draft, annulus_middle(draft->circles.items[i])));
    text_add(out, "\n");
}

const char *draft_text(const Draft *draft) {
    Text *out = &(Text){0};
    text_add(out, "# Guessed from the art by `ringproof init`. Compare it with the preview.");
    for (size_t i = 0; i < draft->unsure.count; i++) {
        text_add(out, "\n# Unsure: ");
        text_add_printable(out, draft->unsure.items[i].text);
    }
    text_add(out, "\nringproof: 2\n");
    add_solutions(draft, out);
    text_add(out, "\n");
    if (draft->board.image.path)
        add_board(draft, out);
    text_add(out, rule_words(draft->rule).text);
    text_add(out, " # this tells wall from floor\n");
    text_format(out, "clearance: 0 # the walker's width, in %s\nstart: ",
                draft->pixels_per_unit == 1 ? "pixels" : "the SVG's units");
    draft_write_place(draft, draft->start, out);
    text_add(out, " # a point [x, y], outside or center\ngoal: ");
    draft_write_place(draft, draft->goal, out);
    text_add(out, "\ndirection: clockwise # the way that positions count, as seen on screen\n"
                  "rings: # from the centre outwards; `positions` is the stops in a full turn\n");
    for (size_t i = 0; i < draft->rings.count; i++)
        add_ring(draft, &draft->rings.items[i], out);
    if (draft->is_flat)
        add_circles(draft, out);
    return text_keep(out, draft->pool);
}
