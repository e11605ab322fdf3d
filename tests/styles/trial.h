/* Holds the library's reading of one drawing against its design. */
#pragma once

#include "tests/styles/style.h"

typedef enum { RIGHT, RIGHT_IN_DOUBT, WRONG_IN_DOUBT, SILENTLY_WRONG, REFUSED, OUTCOMES } Outcome;

typedef struct {
    Style style;
    Outcome outcome;
    Text details; /* the states missed and extra and the causes of doubts, or the error */
} Trial;

/* Leaves its files in `folder`. Several may run at once. */
Trial trial_run(int seed, const char *folder);
