/* JUnit XML, with a test case for each puzzle. */
#include "report/problems.h"

#include "support/intern.h"

static const Replacement entities[] = {
    {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {0}};
static const Replacement entities_in_lines[] = {
    {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\n", "\n"}, {0}};

static void add_attribute(Text *out, const char *name, const char *value) {
    text_format(out, " %s=\"", name);
    text_add_replacing(out, value, entities);
    text_add(out, "\"");
}

/* GitLab drops a case whose name it has seen, as when a file is given twice. */
static void add_unique_name(Text *out, Intern *names, const char *path) {
    size_t known = intern_count(names);
    Text name = {0};
    for (int copy = 1; intern_count(names) == known && !name.failed; copy++) {
        text_free(&name);
        text_add_printable(&name, path);
        if (copy > 1)
            text_format(&name, " (%d)", copy);
        name.failed = name.failed || intern_add(names, name.chars, name.length) == INTERN_NONE;
    }
    add_attribute(out, "name", text_string(&name));
    text_free_part(out, &name);
}

static void add_problem_line(Text *out, const char *path, const char *label,
                             const Problem *problem) {
    text_add_replacing(out, path, entities);
    text_format(out, ":%d:%d: %s", problem->line, problem->column, label);
    text_add_replacing(out, problem->message, entities);
    text_add(out, "\n");
}

static void add_text_report(Text *out, const ringproof_outcome *outcome, size_t limit) {
    Text page = {0};
    report_as_text(&(Report){.outcomes = outcome, .count = 1, .options.limit = limit}, &page);
    text_add(out, "\n");
    text_add_replacing(out, text_string(&page), entities_in_lines);
    text_free_part(out, &page);
}

/* GitLab shows only a case's first failure, so one holds them all. */
static void add_failure(Text *out, const ringproof_outcome *outcome, const Review *review,
                        size_t limit) {
    const char *element = outcome->result ? "failure" : "error";
    const Problem *first = &review->failures.items[0];
    text_format(out, "      <%s", element);
    add_attribute(out, "type", problem_rules[first->kind].id);
    add_attribute(out, "message", first->message);
    text_add(out, ">");
    for (size_t i = 0; i < review->failures.count; i++)
        add_problem_line(out, review->path, "", &review->failures.items[i]);
    if (outcome->result)
        add_text_report(out, outcome, limit);
    text_format(out, "</%s>\n", element);
}

static void add_warnings(Text *out, const Review *review) {
    text_add(out, "      <system-err>");
    for (size_t i = 0; i < review->warnings.count; i++)
        add_problem_line(out, review->path, "warning: ", &review->warnings.items[i]);
    text_add(out, "</system-err>\n");
}

static void add_case(Text *out, Intern *names, const ringproof_outcome *outcome,
                     const Review *review, size_t limit) {
    bool fails = review->failures.count != 0;
    /* Jenkins splits a class name at its dots, so the file's name cannot be one. */
    text_add(out, "    <testcase classname=\"ringproof\"");
    add_unique_name(out, names, review->path);
    add_attribute(out, "file", review->path);
    text_format(out, " line=\"%d\">\n", fails ? review->failures.items[0].line : 1);
    if (fails)
        add_failure(out, outcome, review, limit);
    if (review->warnings.count != 0)
        add_warnings(out, review);
    text_add(out, "    </testcase>\n");
}

static void open_suite(Text *out, const char *tag, const Report *report) {
    Tally tally = report_tally(report);
    size_t stand_ins = report->count == 0;
    text_format(out, "%s name=\"ringproof\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n", tag,
                report->count + stand_ins, tally.failed, tally.unchecked + stand_ins);
}

void report_as_junit(const Report *report, Text *out) {
    Error error;
    SCOPED Pool pool = {.error = &error};
    Intern names = {.pool = &pool};
    const Review *reviews = problems_review(&pool, report, out);

    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_suite(out, "<testsuites", report);
    open_suite(out, "  <testsuite", report);
    for (size_t i = 0; reviews && i < report->count; i++)
        add_case(out, &names, &report->outcomes[i], &reviews[i], report->options.limit);
    /* Jenkins refuses a report without cases, and GitLab would show nothing wrong. */
    if (report->count == 0)
        text_add(out, "    <testcase classname=\"ringproof\" name=\"puzzles\">\n"
                      "      <error type=\"not-checked\" message=\"" NO_PUZZLE_FOUND "\"/>\n"
                      "    </testcase>\n");
    text_add(out, "  </testsuite>\n</testsuites>\n");
}
