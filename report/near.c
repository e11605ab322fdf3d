/* The text report's section on near misses, if they were asked for. */

#include "puzzles/art/units.h"
#include "puzzles/states/state_list.h"
#include "report/page.h"
#include "support/count.h"
#include "verifier/result.h"

static void add_miss(const Page *page, const Result *result, const ringproof_state *state) {
    page_paragraph(page, "", "%s%s",
                   state_words(state->positions, result->rings, result->ring_count).text,
                   state->intended  ? " (intended)"
                   : state->allowed ? " (allowed)"
                                    : "");
}

static void add_misses(const Page *page, const Result *result) {
    const Finding *misses = &result->findings[RINGPROOF_NEAR];
    if (!any(misses->count)) {
        page_paragraph(page, "Near", "no state is closed by less than %g %s", result->near.pixels,
                       units_name(result->pixels_per_unit));
        return;
    }
    page_paragraph(page, "Near", "%s closed by less than %g %s, which players may read as open",
                   phrase_counted(misses->count, "state").text, result->near.pixels,
                   units_name(result->pixels_per_unit));
    for (size_t i = 0; i < finding_shown(misses, page->limit); i++)
        add_miss(page, result, &misses->listed.items[i]);
    Count left_out = finding_left_out(misses, page->limit);
    if (any(left_out))
        page_paragraph(page, "", "%s not listed; raise --limit to see more",
                       phrase_number(left_out).text);
}

void page_near_misses(const Page *page, const Result *result) {
    const Near *near = &result->near;
    if (near->pixels == 0)
        return;
    if (near->has_misses)
        add_misses(page, result);
    else
        page_paragraph(page, "Near", "not looked for");
    if (near_note(result))
        page_paragraph(page, "", "%s", near_note(result));
    if (any(near->tight))
        page_paragraph(page, "Tight", "%s would close for a walker %g %s wider",
                       phrase_counted(near->tight, "intended solution").text, near->pixels,
                       units_name(result->pixels_per_unit));
}
