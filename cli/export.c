/* ringproof export: writes what a game needs, or a drawing of the walls with its puzzle file. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/progress.h"

#include "support/platform/path.h"

static const ringproof_exported *export_file(const Request *request,
                                             ringproof_export_format format) {
    Error *error = request->pool->error;
    ringproof_puzzle *puzzle = ringproof_open(request->operands.items[0], error);
    if (!puzzle)
        return NULL;
    ringproof_options verifying = request->verifying;
    Progress progress = {0};
    progress_attach(&progress, 1, &verifying);
    ringproof_export_options wishes = {.size = sizeof wishes,
                                       .format = format,
                                       .limit = request->has_limit ? verifying.limit : 0,
                                       .drawing =
                                           request->output ? path_name(request->output) : NULL,
                                       .threads = verifying.threads,
                                       .max_memory = verifying.max_memory,
                                       .progress = verifying.progress,
                                       .user = verifying.user};
    const ringproof_exported *made = ringproof_export(puzzle, &wishes, error);
    progress_clear(&progress);
    ringproof_close(puzzle);
    return made;
}

/* A drawing that is replaced may have been painted over, so it is kept. */
static Status deliver(const Request *request, const ringproof_exported *made, const char *beside) {
    Pool *pool = request->pool;
    Text line = {0};
    if (!request->output && console_print(made->text) != STATUS_OK)
        return STATUS_TROUBLE;
    if ((request->output && !output_write(pool, request->output, made->text, made->puzzle)) ||
        (beside && !output_write(pool, beside, made->puzzle, true)))
        return console_error(pool->error);
    for (size_t i = 0; i < made->note_count; i++)
        console_warn(made->notes[i]);
    if (beside)
        text_say(&line, "Wrote %s, and %s to verify it%s", request->output, beside,
                 made->sure ? ": the same states are solved" : "");
    else if (made->puzzle)
        text_add(&line, "To get the drawing's puzzle file too, write it with '-o NAME.svg'");
    if (made->puzzle)
        console_note(line);
    return made->sure ? STATUS_OK : STATUS_FAILED;
}

Status run_export(const Request *request) {
    Pool *pool = request->pool;
    if (request->has_limit && request->verifying.limit == 0)
        return console_refuse("an export lists every solved state, so --limit cannot be 0");
    bool names_svg = request->output && path_ends_in(request->output, ".svg");
    int format = request->export_format ? request->export_format - 1
                 : names_svg            ? RINGPROOF_EXPORT_SVG
                                        : RINGPROOF_EXPORT_JSON;
    if (names_svg && format == RINGPROOF_EXPORT_JSON)
        return console_refuse("%s is named as a drawing, but the format is json", request->output);
    const char *beside = names_svg ? pool_format(pool, "%s.yaml", request->output) : NULL;
    Inputs inputs = {.puzzles = {request->operands.items, 1, 0}};
    if ((names_svg && !beside) || !inputs_add_pictures(pool, &inputs) ||
        !inputs_are_spared(pool, request, &inputs) ||
        (beside && !inputs_spare(pool, &inputs, beside)))
        return console_error(pool->error);
    const ringproof_exported *made = export_file(request, format);
    Status status = made ? deliver(request, made, beside) : console_error(pool->error);
    ringproof_release(made);
    return status;
}
