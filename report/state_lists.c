/* The text report's tables of unwanted, borderline and missing states. */
#include "report/page.h"

#include "puzzles/states/state_list.h"
#include "report/play.h"
#include "support/numbers.h"

#include <math.h>

enum { INDENT = 4, GUTTER = 3, TENTHS_IN_TURN = 3600 };

typedef enum { DEGREES_BESIDE, DEGREES_BELOW, DEGREES_LEFT_OUT } DegreesPlace;

typedef struct {
    const Page *page;
    const Result *result;
    const Ring *rings;
    int ring_count;
    DegreesPlace degrees;
} Table;

static const struct {
    ringproof_list list;
    const char *title, *style, *meaning;
} sections[] = {
    {RINGPROOF_UNWANTED, "Unwanted", STYLE_BAD, "solved, but in neither `solutions` nor `allowed`"},
    {RINGPROOF_BORDERLINE, "Borderline", STYLE_DOUBTFUL, "the engines disagree"},
    {RINGPROOF_MISSING, "Missing", STYLE_BAD, "in `solutions`, but not solved"},
};

/* How far the ring stands from how it is drawn, in its own direction. */
static int tenths_of_degree(const Ring *ring, int position) {
    double degrees = fmod(ring->angle, 360) + 360.0 * position / ring->positions;
    return (int)wrap(lround(degrees * 10), TENTHS_IN_TURN);
}

static bool has_whole_degrees(const Ring *ring) {
    return 360 % ring->positions == 0 && tenths_of_degree(ring, 0) % 10 == 0;
}

/* A column's width leaves out the comma or degree sign, and the space after it. */
static int degrees_width(const Ring *ring) {
    return has_whole_degrees(ring) ? 3 : 5;
}

static int position_width(const Ring *ring, DegreesPlace degrees) {
    if (ring->is_free)
        return sizeof "359.99" - 1;
    int last = ring->positions - 1;
    int digits = 1 + (last >= 10) + (last >= 100) + (last >= 1000);
    return degrees == DEGREES_BELOW ? MAX(digits, degrees_width(ring)) : digits;
}

static int positions_row_width(const Table *table, DegreesPlace degrees) {
    int width = 0;
    for (int i = 0; i < table->ring_count; i++)
        width += position_width(&table->rings[i], degrees) + 2;
    return width;
}

static DegreesPlace place_degrees(const Table *table) {
    int degrees = positions_row_width(table, DEGREES_BELOW);
    if (INDENT + positions_row_width(table, DEGREES_BESIDE) + GUTTER + degrees <= PAGE_WIDTH)
        return DEGREES_BESIDE;
    return INDENT + degrees <= PAGE_WIDTH ? DEGREES_BELOW : DEGREES_LEFT_OUT;
}

/* As the puzzle file would have it, so that it can be pasted there. */
static void add_positions(const Table *table, const Position *positions) {
    Text *out = table->page->out;
    text_format(out, "%*s[", INDENT, "");
    for (int i = 0, column = INDENT; i < table->ring_count; i++) {
        int width = position_width(&table->rings[i], table->degrees);
        if (column + width + 2 > PAGE_WIDTH) {
            text_format(out, "\n%*s", INDENT, "");
            column = INDENT;
        }
        StateWords entry = state_words(&positions[i], &table->rings[i], 1);
        text_format(out, "%s%*.*s%s", i == 0 ? "" : " ", width, (int)strlen(entry.text) - 2,
                    entry.text + 1, i + 1 < table->ring_count ? "," : "]");
        column += width + 2;
    }
}

static void add_degrees(const Table *table, const Position *positions) {
    Text *out = table->page->out;
    if (table->degrees == DEGREES_BELOW)
        text_format(out, "\n%*s", INDENT, "");
    else
        text_repeat(out, " ", GUTTER);

    page_style(table->page, STYLE_FAINT);
    for (int i = 0; i < table->ring_count; i++) {
        const Ring *ring = &table->rings[i];
        int tenths = tenths_of_degree(ring, positions[i]);
        if (has_whole_degrees(ring))
            text_format(out, " %3d°", tenths / 10);
        else
            text_format(out, " %3d.%d°", tenths / 10, tenths % 10);
    }
    page_style(table->page, STYLE_RESET);
}

static void add_row(const Table *table, const ringproof_state *state) {
    Text *out = table->page->out;
    add_positions(table, state->positions);
    if (table->degrees != DEGREES_LEFT_OUT)
        add_degrees(table, state->positions);
    if (state->borderline) {
        text_format(out, "%*sonly the %s finds a way", GUTTER, "",
                    state->found_by == RINGPROOF_RASTER ? "raster" : "graph");
        if (state->allowed || state->intended)
            text_add(out, state->allowed ? " (allowed)" : " (intended)");
    }
    if (state->unreachable)
        text_format(out, "%*sthe moves do not reach it", GUTTER, "");
    text_add(out, "\n");
    if (state->found_by && !table->result->play.controls.rides)
        page_sequence(table->page, table->result, state->positions);
}

static void add_rows(const Table *table, const Finding *finding) {
    const Page *page = table->page;
    size_t shown = finding_shown(finding, page->limit);
    for (size_t i = 0; i < shown; i++)
        add_row(table, &finding->listed.items[i]);

    Count left_out = finding_left_out(finding, page->limit);
    if (any(left_out))
        text_format(page->out, "%*s%s%s %s; raise --limit to see more\n", INDENT, "",
                    shown == 0 ? "" : "and ", phrase_number(left_out).text,
                    shown == 0 ? "not listed" : "more");
}

void page_state_lists(const Page *page, const Result *result) {
    Table table = {
        .page = page, .result = result, .rings = result->rings, .ring_count = result->ring_count};
    table.degrees = place_degrees(&table);

    for (size_t i = 0; i < LENGTH(sections); i++) {
        const Finding *finding = finding_for_people(result, sections[i].list);
        bool is_unwanted = sections[i].list == RINGPROOF_UNWANTED,
             rides = result->play.controls.rides;
        /* The examples of a free ring's routes stand with those. */
        if (!any(finding->count) || (is_unwanted && result->has_free_ring && !rides))
            continue;
        text_add(page->out, "  ");
        page_styled(page, is_unwanted && rides ? STYLE_STRONG : sections[i].style,
                    is_unwanted && rides ? "Also solved" : sections[i].title);
        text_format(page->out, ": %s%s%s%s\n",
                    is_unwanted && rides ? "without riding, which is no fault"
                                         : sections[i].meaning,
                    result->is_only_new && !(is_unwanted && rides) ? "; only the new" : "",
                    finding == &result->play.nearest ? "; nearest first" : "",
                    table.degrees == DEGREES_LEFT_OUT ? " (too many rings to show degrees)" : "");
        add_rows(&table, finding);
        text_add(page->out, "\n");
    }
}
