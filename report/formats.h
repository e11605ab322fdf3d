/* The report formats, and what they share. Only HTML opens the puzzle again, for its art. */
#pragma once

#include "support/text.h"
#include "verifier/result.h"

#include <jansson.h>

typedef struct {
    const ringproof_outcome *outcomes;
    size_t count;
    ringproof_report_options options;
} Report;

void report_as_text(const Report *report, Text *out);
void report_as_json(const Report *report, Text *out);
void report_as_csv(const Report *report, Text *out);
void report_as_junit(const Report *report, Text *out);
void report_as_sarif(const Report *report, Text *out);
void report_as_github(const Report *report, Text *out);
void report_as_html(const Report *report, Text *out);

/* An entry of the JSON report's `solutions`. */
json_t *solution_value(const Result *result, const ringproof_state *state);

typedef struct {
    size_t passed, failed, unchecked;
    size_t in_doubt; /* of those that passed or failed */
} Tally;

Tally report_tally(const Report *report);

/* How many of a finding's states a report shows. */
static inline size_t finding_shown(const Finding *finding, size_t limit) {
    return finding->listed.count < limit ? finding->listed.count : limit;
}

static inline Count finding_left_out(const Finding *finding, size_t limit) {
    return count_minus(finding->count, count_of(finding_shown(finding, limit)));
}

/* What was not looked for among near misses, or NULL. */
static inline const char *near_note(const Result *result) {
    return result->is_exact ? "Maps are exact and have no pixels, so --near does not apply."
                            : result->near.note;
}
