#include "cli/forecast.h"

#include "support/numbers.h"

#include <string.h>

/* A stage is slow at first, while it fills its caches. */
#define WARMING_SECONDS 0.3
#define MEASURING_SECONDS 1.0
#define LEAST_SECONDS_LEFT 2.0

Forecast forecast_new(size_t puzzle_count, double now) {
    return (Forecast){puzzle_count, now, now, now, .latest.time = now};
}

void forecast_add(Forecast *forecast, Milestone milestone) {
    const Milestone *latest = &forecast->latest;
    bool is_next_puzzle = milestone.puzzles_done > latest->puzzles_done;
    if (is_next_puzzle) {
        forecast->slowest = MAX(forecast->slowest, milestone.time - forecast->puzzle_began);
        forecast->puzzle_began = milestone.time;
    }
    if (is_next_puzzle || milestone.stage != latest->stage || milestone.fraction < latest->fraction)
        forecast->stage_began = milestone.time;
    if (milestone.time - forecast->stage_began <= WARMING_SECONDS)
        forecast->warm = milestone;
    forecast->latest = milestone;
}

static double left_of_stage(const Forecast *forecast) {
    Milestone from = forecast->warm, to = forecast->latest;
    if (to.time - forecast->stage_began < MEASURING_SECONDS || to.fraction <= from.fraction ||
        strcmp(to.stage, PUZZLES_STAGE) == 0)
        return 0;
    return (1 - to.fraction) * (to.time - from.time) / (to.fraction - from.fraction);
}

/* The slowest so far is left out of the mean, since one large puzzle says little of the others. */
static double left_of_puzzles(const Forecast *forecast, double of_stage) {
    double now = forecast->latest.time;
    double current = of_stage > 0 ? now + of_stage - forecast->puzzle_began : 0;
    size_t timed = forecast->latest.puzzles_done + (of_stage > 0);
    if (timed < 2 || timed >= forecast->puzzle_count || now - forecast->began < MEASURING_SECONDS)
        return 0;
    double sum = forecast->puzzle_began - forecast->began + current;
    return (sum - MAX(forecast->slowest, current)) / (double)(timed - 1) *
           (double)(forecast->puzzle_count - timed);
}

TimeLeft forecast_left(const Forecast *forecast) {
    double of_stage = left_of_stage(forecast), of_puzzles = left_of_puzzles(forecast, of_stage);
    return (TimeLeft){of_stage + of_puzzles,
                      of_puzzles > of_stage ? PUZZLES_STAGE : forecast->latest.stage};
}

bool forecast_is_long(const Forecast *forecast) {
    double left = forecast_left(forecast).seconds;
    return left >= LEAST_SECONDS_LEFT &&
           forecast->latest.time - forecast->began + left > LONG_RUN_SECONDS;
}
