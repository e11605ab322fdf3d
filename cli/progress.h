/* The progress bar, on standard error. Short runs never see it. */
#pragma once

#include "ringproof.h"

typedef struct {
    size_t puzzle, puzzle_count; /* which one is being checked, from 0 */

    double next_drawing; /* all times are from system_seconds */
    bool showing;
    const char *stage;
    double stage_began, fraction;
} Progress;

/* Starts the clock and, on a terminal, makes `verifying` report to `progress`. */
void progress_attach(Progress *progress, size_t puzzle_count, ringproof_options *verifying);
/* Erases the bar, before anything else is printed. */
void progress_clear(Progress *progress);
