/* Workflow commands, which GitHub Actions turns into annotations on the puzzle files. */
#include "report/problems.h"

/* GitHub shows this many annotations of each level for a step, and only logs the rest. */
enum { MOST_SHOWN = 10 };

static const Replacement in_message[] = {{"%", "%25"}, {0}};
/* A path keeps its line breaks, or it would name another file. */
static const Replacement in_property[] = {{"%", "%25"}, {"\r", "%0D"}, {"\n", "%0A"},
                                          {":", "%3A"}, {",", "%2C"},  {0}};

/* One annotation, at the first of the problems. */
static void annotate(Text *out, const char *level, const char *path, const Problem *problems,
                     size_t count) {
    text_format(out, "::%s file=", level);
    text_add_replacing(out, path, in_property);
    text_format(out, ",line=%d,col=%d,title=%s::", problems->line, problems->column,
                problem_rules[problems->kind].title);
    for (size_t i = 0; i < count; i++) {
        /* The log shows the message without its properties. */
        text_add(out, i == 0 ? "" : "%0A");
        text_add_replacing(out, path, in_message);
        text_format(out, ":%d:%d: ", problems[i].line, problems[i].column);
        text_add_replacing(out, problems[i].message, in_message);
    }
    text_add(out, "\n");
}

static void add_overflow(Text *out, const char *level, size_t count, const char *what) {
    if (count > MOST_SHOWN)
        text_format(out, "::%s title=ringproof::%zu %s. GitHub shows only %d; the log has all.\n",
                    level, count, what, MOST_SHOWN - 1);
}

static void add_annotations(Text *out, const Review *reviews, size_t count) {
    size_t failing = 0, warnings = 0;
    for (size_t i = 0; i < count; i++) {
        failing += reviews[i].failures.count != 0;
        warnings += reviews[i].warnings.count;
    }
    add_overflow(out, "error", failing, "puzzles do not pass");
    add_overflow(out, "warning", warnings, "warnings");

    for (const Review *review = reviews; review < reviews + count; review++) {
        /* One error a puzzle, so that as many puzzles as possible are shown. */
        if (review->failures.count != 0)
            annotate(out, "error", review->path, review->failures.items, review->failures.count);
        for (size_t i = 0; i < review->warnings.count; i++)
            annotate(out, "warning", review->path, &review->warnings.items[i], 1);
    }
}

void report_as_github(const Report *report, Text *out) {
    Error error;
    SCOPED Pool pool = {.error = &error};
    const Review *reviews = problems_review(&pool, report, out);
    if (reviews)
        add_annotations(out, reviews, report->count);

    if (report->count == 0)
        text_add(out, "::error title=ringproof::" NO_PUZZLE_FOUND "\n");
    Tally tally = report_tally(report);
    text_format(out, "ringproof: %zu passed, %zu failed, %zu could not be checked", tally.passed,
                tally.failed, tally.unchecked);
    if (tally.in_doubt != 0)
        text_format(out, "; %zu in doubt", tally.in_doubt);
    text_add(out, "\n");
}
