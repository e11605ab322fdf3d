/* ringproof diff: says what an edit did to a puzzle's doors and solved states. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/progress.h"

#include "support/numbers.h"

static bool write_picture(const Request *request, ringproof_puzzle *const *puzzles,
                          const ringproof_difference *difference) {
    Error *error = request->pool->error;
    const char *backup = NULL;
    const ringproof_image *image =
        ringproof_draw_difference(puzzles[0], puzzles[1], difference, error);
    bool ok = image && output_keep_work(request->pool, request->output, &backup) &&
              file_write(request->output, image->file, image->file_size, error);
    output_settle(request->output, backup);
    ringproof_release(image);
    if (ok) {
        Text line = {0};
        text_say(&line, "Drew the changes; see %s", request->output);
        console_note(line);
    }
    return ok;
}

static Status compare(const Request *request, ringproof_puzzle *const *puzzles) {
    Error *error = request->pool->error;
    ringproof_report_options reporting = {.format = request->format,
                                          .limit = request_limit(request, request->format),
                                          .color = console_has_color(stdout)};
    ringproof_options verifying = request->verifying;
    verifying.limit = MAX(reporting.limit, 1); /* for the picture */
    Progress progress = {0};
    progress_attach(&progress, 1, &verifying);
    const ringproof_difference *difference =
        ringproof_diff(puzzles[0], puzzles[1], &verifying, error);
    progress_clear(&progress);
    Status status = console_report(
        difference ? ringproof_report_difference(difference, &reporting, error) : NULL,
        difference && !difference->differs, error);
    if (status != STATUS_TROUBLE && request->output && !write_picture(request, puzzles, difference))
        status = console_error(error);
    ringproof_release(difference);
    return status;
}

Status run_diff(const Request *request) {
    Error *error = request->pool->error;
    if (request->operands.count != 2)
        return console_refuse("diff takes two puzzle files: the old one, and then the new");
    Inputs inputs = {.puzzles = request->operands};
    if (request->output && (!inputs_add_pictures(request->pool, &inputs) ||
                            !inputs_are_spared(request->pool, request, &inputs)))
        return console_error(error);
    ringproof_puzzle *puzzles[2] = {ringproof_open(request->operands.items[0], error)};
    puzzles[1] = puzzles[0] ? ringproof_open(request->operands.items[1], error) : NULL;
    Status status = puzzles[1] ? compare(request, puzzles) : console_error(error);
    ringproof_close(puzzles[0]);
    ringproof_close(puzzles[1]);
    return status;
}
