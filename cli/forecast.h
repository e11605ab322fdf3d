/* How long a run has left, from what the library reports. The caller reads the clock. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define LONG_RUN_SECONDS 10

/* The stage that a batch reports when it has finished a puzzle. */
#define PUZZLES_STAGE "puzzles"

typedef struct {
    double time;
    size_t puzzles_done;
    const char *stage;
    double fraction; /* of the stage */
} Milestone;

/* Start from `forecast_new`. */
typedef struct {
    size_t puzzle_count;
    double began, puzzle_began, stage_began;
    double slowest; /* of the puzzles that are done */
    Milestone warm; /* from where the stage's rate is measured */
    Milestone latest;
} Forecast;

typedef struct {
    double seconds;    /* 0 if it is too early to tell */
    const char *stage; /* that will take most of them */
} TimeLeft;

Forecast forecast_new(size_t puzzle_count, double now);
void forecast_add(Forecast *forecast, Milestone milestone);

/* Of this stage and of the puzzles to come. Later stages of this puzzle are not known. */
TimeLeft forecast_left(const Forecast *forecast);
/* Whether the whole run will be a long one, and enough of it is left to say so. */
bool forecast_is_long(const Forecast *forecast);
