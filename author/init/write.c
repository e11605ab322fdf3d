/* Puts a draft into words: the puzzle file, and the findings for the terminal. */
#include "puzzles/file/write.h"
#include "author/init/draft.h"
#include "puzzles/art/guess.h"
#include "puzzles/art/units.h"

enum { CIRCLES_A_LINE = 10 };

double draft_rough_length(const Draft *draft, double pixels) {
    /* Adding zero takes the sign off a zero. */
    return units_rounded(draft->pixels_per_unit, pixels) + 0.0;
}

double draft_length(const Draft *draft, double pixels) {
    return draft_rough_length(draft, 10 * pixels) / 10;
}

static void add_point(const Draft *draft, Point point, Text *out) {
    text_format(out, "[%g, %g]", draft_length(draft, point.x), draft_length(draft, point.y));
}

static void add_place(const Draft *draft, Place place, Text *out) {
    if (place.kind == PLACE_POINT)
        add_point(draft, place.point, out);
    else
        text_add(out, place.kind == PLACE_OUTSIDE ? "outside" : "center");
}

static void add_band(const Draft *draft, Annulus band, Text *out) {
    text_format(out, "radii %g to %g", draft_rough_length(draft, band.inner),
                draft_rough_length(draft, band.outer));
}

static void add_names(const Drawing *drawing, Text *out) {
    text_add_printable(out, drawing->image.path);
    if (drawing->mask.path) {
        text_add(out, " with the mask ");
        text_add_printable(out, drawing->mask.path);
    }
}

static void add_unsure(const Draft *draft, const char *lead, Text *out) {
    for (size_t i = 0; i < draft->unsure.count; i++) {
        text_add(out, lead);
        text_add_printable(out, draft->unsure.items[i].text);
        text_add(out, "\n");
    }
}

static void add_solutions(const Draft *draft, Text *out) {
    text_add(out, "\n# FILL THIS IN: the states that are meant to work, each with a position for "
                  "every ring\n# from the centre outwards. If the art is drawn solved, that is "
                  "[[0");
    text_repeat(out, ", 0", (int)draft->rings.count - 1);
    text_add(out, "]].\nsolutions: []\n");
}

static void add_board(const Draft *draft, Text *out) {
    text_add(out, "image: ");
    quote_add(out, chars_of(draft->board.image.link));
    text_add(out, draft->is_flat ? " # the rings are cut from it; the rest stays put\n"
                                 : " # the board, which stays put\n");
    if (draft->board.mask.path) {
        text_add(out, "mask: ");
        quote_add(out, chars_of(draft->board.mask.link));
        text_add(out, "\n");
    }
    text_add(out, "center: ");
    add_point(draft, draft->board.sheet.center, out);
    text_add(out, "\n");
}

static void add_ring(const Draft *draft, const DraftRing *ring, Text *out) {
    text_format(out, "  - {positions: %d, ", ring->positions);
    if (draft->is_flat) {
        text_format(out, "radii: [%g, %g]}\n", draft_length(draft, ring->band.inner),
                    draft_length(draft, ring->band.outer));
        return;
    }
    text_add(out, "image: ");
    quote_add(out, chars_of(ring->sprite.image.link));
    if (ring->sprite.mask.path) {
        text_add(out, ", mask: ");
        quote_add(out, chars_of(ring->sprite.mask.link));
    }
    if (ring->sprite.rule != draft->rule)
        text_format(out, ", %s", rule_words(ring->sprite.rule).text);
    if (distance(ring->sprite.sheet.center, drawing_middle(&ring->sprite)) > 0) {
        text_add(out, ", pivot: ");
        add_point(draft, ring->sprite.sheet.center, out);
    }
    text_add(out, "} # ");
    add_band(draft, ring->band, out);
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

void draft_write_file(const Draft *draft, Text *out) {
    text_add(out, "# Guessed from the art by `ringproof init`. Compare it with the preview.\n");
    add_unsure(draft, "# Unsure: ", out);
    text_add(out, "ringproof: 2\n");
    add_solutions(draft, out);
    text_add(out, "\n");
    if (draft->board.image.path)
        add_board(draft, out);
    text_add(out, rule_words(draft->rule).text);
    text_format(out, " # all other pixels are %s\n", draft->rule->matches_floor ? "wall" : "floor");
    text_format(out, "clearance: 0 # the walker's width, in %s\nstart: ",
                draft->pixels_per_unit == 1 ? "pixels" : "the SVG's units");
    add_place(draft, draft->start, out);
    text_add(out, " # a point [x, y], outside or center\ngoal: ");
    add_place(draft, draft->goal, out);
    text_add(out, "\ndirection: clockwise # the way that positions count, as seen on screen\n"
                  "rings: # from the centre outwards; `positions` is the stops in a full turn\n");
    for (size_t i = 0; i < draft->rings.count; i++)
        add_ring(draft, &draft->rings.items[i], out);
    if (draft->is_flat)
        add_circles(draft, out);
}

void draft_write_findings(const Draft *draft, Text *out) {
    text_add(out, "Guessed\n");
    if (draft->board.image.path) {
        text_add(out, "  Board     ");
        add_names(&draft->board, out);
        text_add(out, ", centre ");
        add_point(draft, draft->board.sheet.center, out);
        text_add(out, "\n");
    }
    for (size_t i = 0; i < draft->rings.count; i++) {
        const DraftRing *ring = &draft->rings.items[i];
        text_format(out, "  Ring %-4zu ", i + 1);
        add_band(draft, ring->band, out);
        text_format(out, ", %d position%s%s", ring->positions, ring->positions == 1 ? "" : "s",
                    draft->is_flat ? "" : ", ");
        if (!draft->is_flat)
            add_names(&ring->sprite, out);
        text_add(out, "\n");
    }
    text_add(out, "  Colours   ");
    text_add(out, rule_words(draft->rule).text);
    if (draft->lines.thinnest_wall > 0)
        text_format(out, "\n            lines thinner than %g are decoration",
                    draft_rough_length(draft, draft->lines.thinnest_wall));
    text_add(out, "\n  Way       from ");
    add_place(draft, draft->start, out);
    text_add(out, " to ");
    add_place(draft, draft->goal, out);
    text_add(out, "\nUnsure\n");
    add_unsure(draft, "  - ", out);
}
