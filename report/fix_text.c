/* A repair in words. */
#include "report/doors.h"
#include "report/fix_words.h"
#include "support/platform/path.h"
#include "support/style.h"

enum { PLACE_INDENT = 14, MOST_STATES = 8, MOST_ROUTES = 3, MOST_DOORS = 16 };

/* As in "2 walls stop 3 unwanted solutions and every way into a trap". */
static void add_stopped(Text *out, const Result *before, size_t walls) {
    Count unwanted = result_failing_unwanted(before);
    PlayFaults faults = play_faults(&before->play);
    Phrase states = phrase_counted(unwanted, fault_noun(before, RINGPROOF_UNWANTED));
    const char *parts[4];
    size_t count = 0;
    if (any(unwanted))
        parts[count++] = states.text;
    if (faults.bypass)
        parts[count++] = "every bypass";
    if (faults.off_par)
        parts[count++] = "every win under par";
    if (faults.trap)
        parts[count++] = "every way into a trap";
    text_format(out, "%s stop%s ", counted(walls, "wall").text, walls == 1 ? "s" : "");
    for (size_t i = 0; i < count; i++)
        text_format(out, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " and ", parts[i]);
}

static void add_headline(const Page *page, const ringproof_repair *repair, bool is_written) {
    const Result *before = repair->before;
    size_t walls = repair->change_count, doubts = repair_result(repair)->doubts.count;
    if (!repair_succeeded(repair))
        page_styled(page, STYLE_BAD,
                    repair->outcome == RINGPROOF_REPAIRED ? "IN DOUBT" : "NO REPAIR");
    else
        page_styled(page, STYLE_GOOD, walls == 0 ? "PASS" : is_written ? "FIXED" : "FIX");
    text_add(page->out, " ");
    page_title(page, before->file, before->name);

    if (repair->outcome != RINGPROOF_REPAIRED)
        text_add(page->out, repair_reason(repair));
    else if (walls == 0)
        text_add(page->out, "it needs no repair");
    else if (!any(result_failing_unwanted(before)) && before->play.initial_solved)
        text_format(page->out, "%s to keep the initial state from being solved",
                    counted(walls, "wall").text);
    else
        add_stopped(page->out, before, walls);
    if (doubts > 0)
        text_format(page->out, "; NOT SURE, with %s about the art", counted(doubts, "doubt").text);
    text_add(page->out, "\n");
}

static void add_changes(const Page *page, const ringproof_repair *repair) {
    int label_width = 0;
    for (size_t i = 0; i < repair->change_count; i++)
        label_width =
            MAX(label_width, ring_label_width(repair->before, repair->changes[i].middle.ring));
    page_paragraph(page, "Walls", "Placed as drawn. %s",
                   repair->proven_least ? "This number is proven least: no fewer doors do."
                                        : "This number is not proven least.");
    for (size_t i = 0; i < repair->change_count; i++) {
        const ringproof_change *change = &repair->changes[i];
        text_repeat(page->out, " ", PLACE_INDENT);
        place_add(page->out, repair->before, &change->middle, label_width);
        place_add_source(page->out, change->in_door ? &change->middle : &change->from);
        if (!change->in_door) {
            text_add(page->out, " to ");
            place_add_source(page->out, &change->to);
        }
        text_add(page->out, "\n");
    }
    text_add(page->out, "\n");
}

static void add_file(const Page *page, const char *label, const char *path, const char *note) {
    text_add(page->out, "  ");
    page_style(page, STYLE_STRONG);
    text_format(page->out, "%-10s", label);
    page_style(page, STYLE_RESET);
    text_add_printable(page->out, path);
    text_format(page->out, "%s\n", note);
}

static void add_files(const Page *page, const Repair *repair) {
    const Result *after = repair->data.after;
    add_file(page, "Wrote", repair->file, "");
    for (size_t i = 0; i < repair->patched.count; i++)
        add_file(page, "", repair->patched.items[i], " (patched)");
    for (size_t i = 0; i < repair->layers.count; i++)
        add_file(page, "", repair->layers.items[i], " (the patch alone)");
    for (size_t i = 0; i < repair->copied.count; i++)
        add_file(page, "", repair->copied.items[i], " (unchanged)");
    if (repair->comparison)
        add_file(page, "", repair->comparison, " (before and after)");
    Count solved = after->findings[RINGPROOF_SOLVED].count;
    const ringproof_sequence *win = ringproof_sequence_to(after, RINGPROOF_WIN);
    Text words = {0};
    text_format(&words, "the files as written %s, with ",
                after->passed ? "pass" : "fail only for doubts");
    if (after->has_free_ring)
        text_add(&words, phrase_counted(solved, "route").text);
    else
        text_format(&words, "%s of %s solved", phrase_number(solved).text,
                    phrase_counted(after->states, "state").text);
    if (win)
        text_format(&words, "; the shortest win takes %s", counted(win->moves, "move").text);
    page_text(page, "Verified", words);
    page_engines(page, after);
}

static void add_route(const Page *page, const Result *result, const ringproof_blocker *blocker) {
    size_t shown = MIN(blocker->door_count, MOST_DOORS);
    int label_width = 0;
    for (size_t i = 0; i < shown; i++)
        label_width = MAX(label_width, ring_label_width(result, blocker->doors[i].ring));
    for (size_t i = 0; i < shown; i++) {
        text_repeat(page->out, " ", PLACE_INDENT);
        place_add(page->out, result, &blocker->doors[i], label_width);
        place_add_source(page->out, &blocker->doors[i]);
        text_add(page->out, "\n");
    }
    if (shown < blocker->door_count)
        page_paragraph(page, "", "And %s (see --format json).",
                       counted(blocker->door_count - shown, "other door").text);
}

static void add_blockers(const Page *page, const ringproof_repair *repair) {
    if (repair->reason)
        page_paragraph(page, "Why", "%s", repair->reason);
    for (size_t i = 0; i < MIN(repair->blocker_count, MOST_STATES); i++) {
        page_text(page, i == 0 && !repair->reason ? "Examples" : "",
                  blocker_words(repair, &repair->blockers[i]));
        if (i < MOST_ROUTES)
            add_route(page, repair->before, &repair->blockers[i]);
    }
    if (repair->blocker_count > MOST_STATES)
        page_paragraph(page, "", "And more (see --format json).");
    if (repair->outcome == RINGPROOF_INTENDED_MISSING && repair->before->why_missing)
        page_paragraph(page, "Why", "%s", repair->before->why_missing);
    if (repair->blocker_count > 0)
        text_add(page->out, "\n");
    page_text(page, "Next", repair_advice(repair));
}

static void add_doubts(const Page *page, const Repair *repair) {
    const Result *result = repair_result(&repair->data);
    if (result->doubts.count == 0)
        return;
    text_add(page->out, "\n");
    if (repair->file || !repair->data.after) {
        page_doubts(page, repair->file ? repair->file : result->file, result);
        return;
    }
    /* These are about art that is in no file yet, so they can be neither drawn nor accepted. */
    for (size_t i = 0; i < result->doubts.count; i++)
        page_paragraph(page, "Doubt", "With these walls: %s", result->doubts.items[i].message);
}

void repair_as_text(const Repair *repair, const Page *page) {
    const ringproof_repair *data = &repair->data;
    add_headline(page, data, repair->file);
    if (data->outcome != RINGPROOF_REPAIRED || data->change_count > 0 || repair->file)
        text_add(page->out, "\n");
    if (data->outcome != RINGPROOF_REPAIRED)
        add_blockers(page, data);
    if (data->change_count > 0)
        add_changes(page, data);
    if (repair->file) {
        add_files(page, repair);
    } else if (data->change_count > 0) {
        page_paragraph(page, "Next", "Nothing was written. For a repaired copy, run:");
        page_run(page, "fix", data->before->file, "-o fixed");
    }
    add_doubts(page, repair);
}
