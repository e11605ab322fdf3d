/* Follows a run: for the bar on a terminal's standard error, and for the line that tells of a long
 * run anywhere. Short runs see neither. */
#pragma once

#include "cli/forecast.h"
#include "ringproof.h"

typedef struct {
    size_t puzzle, puzzle_count; /* which one is being checked, from 0 */

    double next_drawing; /* all times are from system_seconds */
    bool showing;
    Forecast forecast;
} Progress;

/* Starts the clock and makes `verifying` report to `progress`. */
void progress_attach(Progress *progress, size_t puzzle_count, ringproof_options *verifying);
/* Erases the bar, before anything else is printed. */
void progress_clear(Progress *progress);
