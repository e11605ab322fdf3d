/* What the reports say of a comparison with a baseline. */
#pragma once

#include "report/page.h"

#include <jansson.h>

/* "18 unwanted solutions, a trap". False, and nothing, if there are none. */
bool add_fault_list(Text *out, const Result *result, const FaultList *faults);

/* What is known and what was fixed; nothing without a baseline. */
void page_baseline(const Page *page, const Result *result);
/* The JSON report's `baseline`. */
json_t *baseline_value(const Result *result, size_t limit);
