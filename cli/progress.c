#include "cli/progress.h"

#include "cli/long_run.h"
#include "support/numbers.h"
#include "support/platform/system.h"
#include "support/text.h"

#include <math.h>

#define QUIET_SECONDS 0.5
#define SECONDS_BETWEEN_DRAWINGS 0.1

enum { WIDEST_BAR = 30, FIGURES_WIDTH = sizeof " 100%  59 min 59 s left" - 1 };

static void add_time_left(Text *line, double seconds) {
    if (seconds > 1000 * 86400.0) {
        text_add(line, "  years left");
        return;
    }
    long whole = lround(ceil(seconds));
    if (whole < 60)
        text_format(line, "  %ld s left", whole);
    else if (whole < 3600)
        text_format(line, "  %ld min %02ld s left", whole / 60, whole % 60);
    else if (whole < 2 * 86400)
        text_format(line, "  %ld h %02ld min left", whole / 3600, whole / 60 % 60);
    else
        text_format(line, "  %ld days left", whole / 86400);
}

static void draw(const Progress *progress) {
    /* A line that wrapped could not be erased, so a narrow terminal loses the bar, then words. */
    int room = system_terminal_columns(stderr) - 1 - FIGURES_WIDTH;
    if (room < 1)
        return;
    Milestone latest = progress->forecast.latest;
    Text title = {0}, line = {0};
    if (progress->puzzle_count > 1)
        text_format(&title, "[%zu/%zu] ", progress->puzzle + 1, progress->puzzle_count);
    text_format(&title, "%s ", latest.stage);
    text_format(&line, "\r%.*s", room, text_string(&title));

    double fraction = latest.fraction;
    int width = CLAMP(room - (int)title.length, 0, WIDEST_BAR);
    int filled = (int)(fraction * width);
    text_repeat(&line, "█", filled);
    text_repeat(&line, "░", width - filled);
    text_format(&line, " %3d%%", (int)(fraction * 100));

    double spent = latest.time - progress->forecast.stage_began;
    if (fraction > 0 && spent >= SECONDS_BETWEEN_DRAWINGS)
        add_time_left(&line, spent * (1 - fraction) / fraction);
    text_add(&line, ERASE_REST_OF_LINE);
    system_print(stderr, text_string(&line));
    text_free(&title);
    text_free(&line);
}

/* Called very often: between drawings it does little but read the clock. */
static bool advance(void *user, const char *stage, double fraction) {
    Progress *progress = user;
    double now = system_seconds();
    size_t done = progress->puzzle + (strcmp(stage, PUZZLES_STAGE) == 0);
    forecast_add(&progress->forecast,
                 (Milestone){now, done, stage, fraction > 0 ? MIN(fraction, 1) : 0});
    long_run_consider(&progress->forecast);

    if (now >= progress->next_drawing) {
        draw(progress);
        progress->showing = true;
        progress->next_drawing = now + SECONDS_BETWEEN_DRAWINGS;
    }
    return true;
}

void progress_attach(Progress *progress, size_t puzzle_count, ringproof_options *verifying) {
    double now = system_seconds();
    *progress =
        (Progress){.puzzle_count = puzzle_count,
                   .forecast = forecast_new(puzzle_count, now),
                   .next_drawing = system_is_terminal(stderr) ? now + QUIET_SECONDS : INFINITY};
    long_run_begin_check();
    verifying->progress = advance;
    verifying->user = progress;
}

void progress_clear(Progress *progress) {
    if (progress->showing)
        system_print(stderr, "\r" ERASE_REST_OF_LINE);
    progress->showing = false;
    long_run_leave_stage();
}
