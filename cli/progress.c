#include "cli/progress.h"

#include "support/numbers.h"
#include "support/platform/system.h"
#include "support/text.h"

#include <math.h>

#define QUIET_SECONDS 0.5
#define SECONDS_BETWEEN_DRAWINGS 0.1
#define ERASE_REST_OF_LINE "\033[K"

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

static void draw(const Progress *progress, double now) {
    /* A line that wrapped could not be erased, so a narrow terminal loses the bar, then words. */
    int room = system_terminal_columns(stderr) - 1 - FIGURES_WIDTH;
    if (room < 1)
        return;
    Text title = {0}, line = {0};
    if (progress->puzzle_count > 1)
        text_format(&title, "[%zu/%zu] ", progress->puzzle + 1, progress->puzzle_count);
    text_format(&title, "%s ", progress->stage);
    text_format(&line, "\r%.*s", room, text_string(&title));

    double fraction = progress->fraction;
    int width = CLAMP(room - (int)title.length, 0, WIDEST_BAR);
    int filled = (int)(fraction * width);
    text_repeat(&line, "█", filled);
    text_repeat(&line, "░", width - filled);
    text_format(&line, " %3d%%", (int)(fraction * 100));

    double spent = now - progress->stage_began;
    if (fraction > 0 && spent >= SECONDS_BETWEEN_DRAWINGS)
        add_time_left(&line, spent * (1 - fraction) / fraction);
    text_add(&line, ERASE_REST_OF_LINE);
    fputs(text_string(&line), stderr);
    text_free(&title);
    text_free(&line);
}

/* Called very often: between drawings it only reads the clock. */
static bool advance(void *user, const char *stage, double fraction) {
    Progress *progress = user;
    double now = system_seconds();
    if (stage != progress->stage || fraction < progress->fraction) {
        progress->stage = stage;
        progress->stage_began = now;
    }
    progress->fraction = fraction > 0 ? MIN(fraction, 1) : 0;

    if (now >= progress->next_drawing) {
        draw(progress, now);
        progress->showing = true;
        progress->next_drawing = now + SECONDS_BETWEEN_DRAWINGS;
    }
    return true;
}

void progress_attach(Progress *progress, size_t puzzle_count, ringproof_options *verifying) {
    *progress =
        (Progress){.puzzle_count = puzzle_count, .next_drawing = system_seconds() + QUIET_SECONDS};
    if (system_is_terminal(stderr)) {
        verifying->progress = advance;
        verifying->user = progress;
    }
}

void progress_clear(Progress *progress) {
    if (progress->showing)
        fputs("\r" ERASE_REST_OF_LINE, stderr);
    progress->showing = false;
    progress->stage = NULL;
}
