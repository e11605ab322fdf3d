/* The text report: for each puzzle a verdict, the states behind it, how it was reached, and advice.
 * Warnings and errors are only counted here, since their words go to standard error. */
#include "report/page.h"

#include "report/baseline.h"
#include "report/play.h"
#include "report/sequences.h"
#include "support/platform/path.h"

#include <string.h>

static void add_verdict_word(const Page *page, const char *style, const char *word) {
    page_styled(page, style, word);
    text_add(page->out, " ");
}

/* Those of the best reading. False if it has none. */
static bool add_faults(Text *out, const Result *result) {
    const char *separator = "";
    if (result_lacks_solution(result)) {
        text_add(out, "no state is solved");
        separator = ", ";
    }
    add_play_faults(out, result, &separator);
    if (result->play.initial_solved) {
        text_format(out, "%sthe initial state is already solved", separator);
        separator = ", ";
    }
    for (size_t i = 0; i < LENGTH(FAULT_LISTS); i++) {
        Count count = result_failing(result, FAULT_LISTS[i]);
        if (any(count)) {
            text_format(out, "%s%s", separator,
                        phrase_counted(count, fault_noun(result, FAULT_LISTS[i])).text);
            separator = ", ";
        }
    }
    return *separator != '\0';
}

static void add_doubt_count(const Page *page, const char *before, const Result *result) {
    text_add(page->out, before);
    page_styled(page, STYLE_DOUBTFUL, counted(result->doubts.count, "doubt").text);
    text_add(page->out, " about the art");
}

/* Of the best reading, which has no fault. */
static void add_merits(Text *out, const Result *result) {
    const ringproof_sequence *win = ringproof_sequence_to(result, RINGPROOF_WIN);
    if (!result->play.controls.rides)
        text_format(out, "%s, %s%s",
                    phrase_counted(result->findings[RINGPROOF_SOLVED].count,
                                   result->has_free_ring ? "route" : "solution")
                        .text,
                    result->accepts_any ? "and any will do" : "none unwanted", win ? "; " : "");
    if (win)
        text_format(out, "won in %s, %s", counted(win->moves, "move").text,
                    result->play.sequences[RINGPROOF_TRAP] ? "with traps allowed" : "with no trap");
}

/* Of a puzzle that has faults or doubts, and was compared with a baseline. */
static void add_verdict_since(const Page *page, const char *file, const Result *result) {
    const Comparison *comparison = &result->comparison;
    add_verdict_word(page, result->passed ? STYLE_DOUBTFUL : STYLE_BAD,
                     result->passed ? "PASS" : "FAIL");
    page_title(page, file, result->name);
    Text added = {0}, known = {0};
    if (add_fault_list(&added, result, &comparison->added))
        text_format(page->out, "%snew since the baseline: %s", result->passed ? "NOT SURE; " : "",
                    text_string(&added));
    else
        text_add(page->out, "nothing new since the baseline");
    if (add_fault_list(&known, result, &comparison->known))
        text_format(page->out, "; known: %s", text_string(&known));
    text_free_part(page->out, &added);
    text_free_part(page->out, &known);
}

void page_verdict(const Page *page, const char *file, const Result *result) {
    bool in_doubt = result->doubts.count != 0;
    if (result->comparison.only_new && (in_doubt || !result->passed_as_read)) {
        add_verdict_since(page, file, result);
    } else if (result->passed) {
        add_verdict_word(page, in_doubt ? STYLE_DOUBTFUL : STYLE_GOOD, "PASS");
        page_title(page, file, result->name);
        if (in_doubt) {
            add_doubt_count(page, "NOT SURE, with ", result);
            text_add(page->out, "; as it was read, ");
        }
        add_merits(page->out, result);
    } else {
        add_verdict_word(page, STYLE_BAD, "FAIL");
        page_title(page, file, result->name);
        bool has_faults = add_faults(page->out, result);
        if (in_doubt)
            add_doubt_count(page, has_faults ? ", " : "only for ", result);
        if (in_doubt && !has_faults) {
            text_add(page->out, "; as it was read, ");
            add_merits(page->out, result);
        }
    }
    text_add(page->out, "\n");
}

static const char *direction_of_rings(const Result *result) {
    for (int i = 1; i < result->ring_count; i++)
        if (result->rings[i].direction != result->rings[0].direction)
            return "each in its own direction";
    return result->rings[0].direction > 0 ? "clockwise" : "counterclockwise";
}

static void add_rings(const Page *page, const Result *result) {
    enum { LONG_RUN = 5 };
    Text rings = {0};
    for (int i = 0, run; i < result->ring_count; i += run) {
        const Ring *ring = &result->rings[i];
        for (run = 1; i + run < result->ring_count && ring[run].positions == ring->positions;)
            run++;
        text_add(&rings, i == 0 ? "" : " × ");
        if (ring->is_free)
            text_add(&rings, "free");
        else
            text_format(&rings, "%d", ring->positions);
        if (run >= LONG_RUN)
            text_format(&rings, "^%d", run);
        else
            run = 1;
    }
    page_paragraph(page, "Rings", "%s positions from the centre outwards, turning %s",
                   text_string(&rings), direction_of_rings(result));
    text_free_part(page->out, &rings);
}

static void add_counts(const Page *page, const Result *result) {
    Count solved = result->findings[RINGPROOF_SOLVED].count;
    if (result->has_free_ring)
        page_paragraph(page, "Solved", "by %s, over all angles",
                       any(solved) ? phrase_counted(solved, "route").text : "no route");
    else
        page_paragraph(
            page, "Solved", "%s of %s%s", any(solved) ? phrase_number(solved).text : "none",
            phrase_counted(result->states, "state").text,
            phrase_is_rounded(result->states) ? " (--format json gives every digit)" : "");

    Count missing = result->findings[RINGPROOF_MISSING].count;
    Phrase intended = phrase_counted(result->intended, "state");
    if (result->accepts_any)
        page_paragraph(page, "Intended", "any solution will do");
    else if (!any(result->intended))
        page_paragraph(page, "Intended", "none: the file lists no `solutions`");
    else if (any(result->play.unreachable))
        page_paragraph(page, "Intended", "%s, %s missing (%s out of the moves' reach)",
                       intended.text, phrase_number(missing).text,
                       phrase_number(result->play.unreachable).text);
    else if (any(missing))
        page_paragraph(page, "Intended", "%s, %s missing", intended.text,
                       phrase_number(missing).text);
    else
        page_paragraph(page, "Intended", "%s, none missing", intended.text);
    if (any(result->same_route))
        page_paragraph(page, "", "and %s that the same doors solve",
                       phrase_counted(result->same_route, "other state").text);
}

void page_engines(const Page *page, const Result *result) {
    Count borderline = result->findings[RINGPROOF_BORDERLINE].count;
    if (result->engines != RINGPROOF_BOTH)
        page_paragraph(page, "Engines", "the %s alone, so no state was cross-checked",
                       result->engines == RINGPROOF_RASTER ? "raster" : "graph");
    else
        page_paragraph(page, "Engines", "raster and graph both checked %s%s, and %s%s",
                       count_equal(result->cross_checked, result->states) && !result->has_free_ring
                           ? "all "
                           : "",
                       phrase_counted(result->cross_checked, "state").text,
                       any(borderline) ? "disagree on " : "agree",
                       any(borderline) ? phrase_number(borderline).text : "");
    const ringproof_sequence *win = ringproof_sequence_to(result, RINGPROOF_WIN);
    if (win && win->replayed)
        page_paragraph(page, "", "The graph searched the game, and the raster replayed the steps.");
    if (result->engine_note)
        page_paragraph(page, "", "%s", result->engine_note);
}

static void add_notes(const Page *page, const char *label, const Notes *notes) {
    for (size_t i = 0; i < notes->count; i++)
        page_paragraph(page, i == 0 ? label : "", "%s",
                       without_place(notes->items[i].text, notes->items[i].source));
}

static void add_result(const Page *page, const char *file, const Result *result) {
    page_verdict(page, file, result);
    text_add(page->out, "\n");
    const Result *only_new = result_only_new(result);
    page_doubts(page, file, only_new);
    page_sequences(page, only_new);
    if (!result->play.controls.rides)
        page_routes(page, only_new);
    page_state_lists(page, only_new);

    page_baseline(page, result);
    add_rings(page, result);
    page_play(page, result);
    add_counts(page, result);
    page_near_misses(page, result);
    page_engines(page, result);
    add_notes(page, "Art", &result->readings);
    add_notes(page, "Cuts", &result->cuts);
    if (result->warnings.count != 0)
        page_paragraph(page, "Warnings", "%zu, on standard error", result->warnings.count);

    if (!result->passed || only_new->doubts.count != 0) {
        text_add(page->out, "\n");
        page_advice(page, file, only_new);
    }
}

static void add_unchecked(const Page *page, const char *file) {
    add_verdict_word(page, STYLE_BAD, "ERROR");
    page_styled(page, STYLE_STRONG, file);
    text_add(page->out, ": could not be checked\n");
}

static void add_summary(const Page *page, const Report *report) {
    Tally tally = report_tally(report);
    page_styled(page, STYLE_STRONG, counted(report->count, "puzzle").text);
    text_format(page->out, ": %zu passed, %zu failed", tally.passed, tally.failed);
    if (tally.unchecked != 0)
        text_format(page->out, ", %zu could not be checked", tally.unchecked);
    if (tally.in_doubt != 0) {
        text_add(page->out, "; ");
        page_style(page, STYLE_DOUBTFUL);
        text_format(page->out, "%zu in doubt", tally.in_doubt);
        page_style(page, STYLE_RESET);
    }
    if (report->options.skipped != 0)
        text_format(page->out, "; %s skipped",
                    counted(report->options.skipped, "other YAML file").text);
    text_add(page->out, "\n");
}

void report_as_text(const Report *report, Text *out) {
    Page page = {out, report->options.color, report->options.limit};
    bool has_summary = report->count != 1 || report->options.skipped != 0;
    for (size_t i = 0; i < report->count; i++) {
        const ringproof_outcome *outcome = &report->outcomes[i];
        if (outcome->result)
            add_result(&page, outcome->file, outcome->result);
        else
            add_unchecked(&page, outcome->file);
        if (has_summary)
            text_add(out, "\n");
    }
    if (has_summary)
        add_summary(&page, report);
}
