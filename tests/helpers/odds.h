/* Odds through the public interface. */
#pragma once

#include "ringproof.h"

#include <jansson.h>

/* The JSON report for a Witsaff text, to be released by the caller. NULL with an error. */
json_t *odds_of(const char *text, const char *goal, ringproof_odds_options options,
                ringproof_error *error);
/* `table` is "odds" or "standard_errors". */
double odds_cell(const json_t *report, const char *table, const char *place, const char *item);
double odds_winnable(const json_t *report);

/* cmocka 1.1 compares only floats. */
#define assert_within(value, wanted, margin) assert_true(fabs((value) - (wanted)) <= (margin))
