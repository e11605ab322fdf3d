/* What the viewer needs to know of a result, beside the JSON report. */
#pragma once

#include "report/html/ways.h"
#include "verifier/result.h"

/* The `Findings`, or NULL. `tracer` is of the puzzle that was checked; without one nothing is
 * drawn. A report has the way of every state that it lists; the studio traces them as they are
 * shown, and so asks only for those that follow from no state. */
json_t *findings_value(Tracer *tracer, const Result *result, size_t limit, bool with_states);
