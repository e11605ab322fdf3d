/* Puts a draft into words: the puzzle file, and the findings for the terminal. */
#include "puzzles/file/quote.h"
#include "verifier/author/init/draft.h"

enum { CIRCLES_A_LINE = 10 };

static double tenths(double value) {
    return round(value * 10) / 10;
}

static void add_point(Text *out, Point point) {
    text_format(out, "[%g, %g]", point.x, point.y);
}

static void add_place(Text *out, Place place) {
    if (place.kind == PLACE_POINT)
        add_point(out, place.point);
    else
        text_add(out, place.kind == PLACE_OUTSIDE ? "outside" : "center");
}

static void add_rule(Text *out, const Rule *rule) {
    text_add(out, rule->matches_floor ? "floor: " : "wall: ");
    if (rule->colors.count == 0) {
        text_add(out, "opaque");
        return;
    }
    Color color = rule->colors.items[0];
    text_format(out, "{color: \"#%02x%02x%02x\", tolerance: %d}", color.rgb[0], color.rgb[1],
                color.rgb[2], color.tolerance);
}

static void add_doubts(const Draft *draft, const char *lead, Text *out) {
    for (size_t i = 0; i < draft->doubts.count; i++) {
        text_add(out, lead);
        text_add_printable(out, draft->doubts.items[i].text);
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
    quote_add(out, draft->board.link);
    text_add(out, draft->is_flat ? " # the rings are cut from it; the rest stays put\n"
                                 : " # the board, which stays put\n");
    text_add(out, "center: ");
    add_point(out, draft->board.center);
    text_add(out, "\n");
}

static void add_ring(const Draft *draft, const DraftRing *ring, Text *out) {
    text_format(out, "  - {positions: %d, ", ring->positions);
    if (draft->is_flat) {
        text_format(out, "radii: [%g, %g]}\n", tenths(ring->band.inner), tenths(ring->band.outer));
        return;
    }
    text_add(out, "image: ");
    quote_add(out, ring->sprite.link);
    if (!drawing_is_centered(&ring->sprite)) {
        text_add(out, ", pivot: ");
        add_point(out, ring->sprite.center);
    }
    text_format(out, "} # radii %.0f to %.0f\n", ring->band.inner, ring->band.outer);
}

static void add_circles(const Draft *draft, Text *out) {
    text_add(out,
             "# If the rings part elsewhere, these are the radii of the walls within the rim:");
    /* The last wall is the rim, and may be all the rest of the board. */
    for (size_t i = 0; i + 1 < draft->circles.count; i++)
        text_format(out, "%s%g", i % CIRCLES_A_LINE == 0 ? "\n#   " : ", ",
                    tenths(middle_radius(draft->circles.items[i])));
    text_add(out, "\n");
}

void draft_write_file(const Draft *draft, Text *out) {
    text_add(out, "# Guessed from the art by `ringproof init`. Compare it with the preview.\n");
    add_doubts(draft, "# Unsure: ", out);
    text_add(out, "ringproof: 1\n");
    add_solutions(draft, out);
    text_add(out, "\n");
    if (draft->board.path)
        add_board(draft, out);
    add_rule(out, &draft->rule);
    text_format(out, " # all other pixels are %s\n", draft->rule.matches_floor ? "wall" : "floor");
    text_add(out, "clearance: 0 # the walker's width in pixels\nstart: ");
    add_place(out, draft->start);
    text_add(out, " # a point [x, y], outside or center\ngoal: ");
    add_place(out, draft->goal);
    text_add(out, "\ndirection: clockwise # the way that positions count, as seen on screen\n"
                  "rings: # from the centre outwards; `positions` is the stops in a full turn\n");
    for (size_t i = 0; i < draft->rings.count; i++)
        add_ring(draft, &draft->rings.items[i], out);
    if (draft->is_flat)
        add_circles(draft, out);
}

void draft_write_findings(const Draft *draft, Text *out) {
    text_add(out, "Guessed\n");
    if (draft->board.path) {
        text_add(out, "  Board     ");
        text_add_printable(out, draft->board.path);
        text_add(out, ", centre ");
        add_point(out, draft->board.center);
        text_add(out, "\n");
    }
    for (size_t i = 0; i < draft->rings.count; i++) {
        const DraftRing *ring = &draft->rings.items[i];
        text_format(out, "  Ring %-4zu radii %.0f to %.0f, %d position%s%s", i + 1,
                    ring->band.inner, ring->band.outer, ring->positions,
                    ring->positions == 1 ? "" : "s", draft->is_flat ? "" : ", ");
        text_add_printable(out, draft->is_flat ? "" : ring->sprite.path);
        text_add(out, "\n");
    }
    text_add(out, "  Colours   ");
    add_rule(out, &draft->rule);
    text_add(out, "\n  Way       from ");
    add_place(out, draft->start);
    text_add(out, " to ");
    add_place(out, draft->goal);
    text_add(out, "\nUnsure\n");
    add_doubts(draft, "  - ", out);
}
