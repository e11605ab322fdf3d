#include "report/formats.h"

#include "support/numbers.h"

static void (*const writers[])(const Report *, Text *) = {
    [RINGPROOF_TEXT] = report_as_text,   [RINGPROOF_JSON] = report_as_json,
    [RINGPROOF_CSV] = report_as_csv,     [RINGPROOF_JUNIT] = report_as_junit,
    [RINGPROOF_SARIF] = report_as_sarif, [RINGPROOF_GITHUB] = report_as_github,
    [RINGPROOF_HTML] = report_as_html,
};

Tally report_tally(const Report *report) {
    Tally tally = {0};
    for (size_t i = 0; i < report->count; i++) {
        const Result *result = report->outcomes[i].result;
        if (!result)
            tally.unchecked++;
        else if (result->passed)
            tally.passed++;
        else
            tally.failed++;
        tally.in_doubt += result && result->doubts.count != 0;
    }
    return tally;
}

static bool can_report(const Report *report, Error *error) {
    if ((size_t)report->options.format >= LENGTH(writers))
        return REFUSE(error, NOWHERE, "there is no report format %d", (int)report->options.format);
    for (size_t i = 0; i < report->count; i++) {
        const ringproof_outcome *outcome = &report->outcomes[i];
        if (!outcome->file || (!outcome->result && !outcome->error))
            return REFUSE(error, NOWHERE, "outcome %zu needs a file, and a result or an error", i);
    }
    return true;
}

char *ringproof_report(const ringproof_outcome *outcomes, size_t count,
                       const ringproof_report_options *options, ringproof_error *error) {
    Report report = {outcomes, count, *options};
    if (!can_report(&report, error))
        return NULL;
    Text text = {0};
    writers[options->format](&report, &text);
    return text_finish(&text, error);
}
