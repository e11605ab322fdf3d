/* ringproof verify: checks each puzzle, then writes one report on them all. */
#include "verifier/cli/console.h"
#include "verifier/cli/progress.h"

#include "support/file.h"
#include "support/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_LIMIT = 20, DATA_LIMIT = 1000 };

static size_t limit_for(const Request *request, ringproof_format format) {
    if (request->has_limit)
        return request->verifying.limit;
    return format == RINGPROOF_TEXT ? TEXT_LIMIT : DATA_LIMIT;
}

static ringproof_outcome check(Delegate *delegate, const char *file,
                               const ringproof_options *verifying, Error *error) {
    ringproof_puzzle *puzzle = ringproof_open(file, error);
    if (!puzzle)
        return (ringproof_outcome){file, NULL, error};
    ringproof_result *result = delegate ? delegate(file, puzzle, verifying, error)
                                        : ringproof_verify(puzzle, verifying, error);
    ringproof_close(puzzle);
    return (ringproof_outcome){file, result, result ? NULL : error};
}

/* Puts the outcome's error or warnings on standard error. */
static Status announce(const ringproof_outcome *outcome) {
    if (!outcome->result)
        return console_error(outcome->error);
    const char *warning;
    for (size_t i = 0; (warning = ringproof_warning(outcome->result, i)); i++)
        console_warn(warning);
    return ringproof_passed(outcome->result) ? STATUS_OK : STATUS_FAILED;
}

/* To standard output, if `path` is NULL. */
static Status write_report(const Request *request, const ringproof_outcome *outcomes,
                           ringproof_format format, const char *path) {
    /* A launcher such as mpirun gives us a terminal even when its own output goes to a file. */
    bool color = !path && !request->delegate && console_has_color(stdout);
    ringproof_report_options reporting = {
        .format = format, .limit = limit_for(request, format), .color = color};
    Error error;
    char *report = ringproof_report(outcomes, request->operands.count, &reporting, &error);
    Status status = STATUS_OK;
    if (!report || (path && !file_write(path, report, strlen(report), &error)))
        status = console_error(&error);
    else if (!path)
        status = console_print(report);
    free(report);
    return status;
}

Status run_verify(const Request *request) {
    size_t count = request->operands.count;
    ringproof_outcome *outcomes = NEW(request->pool, ringproof_outcome, count);
    Error *errors = NEW(request->pool, Error, count);
    if (!outcomes || !errors)
        return console_error(request->pool->error);

    ringproof_options verifying = request->verifying;
    verifying.limit = limit_for(request, request->format);
    if (verifying.exhaustive && verifying.engine == RINGPROOF_GRAPH)
        console_warn("--exhaustive does nothing with --engine graph: it is for the raster");
    Progress progress;
    progress_attach(&progress, count, &verifying);

    Status worst = STATUS_OK;
    for (size_t i = 0; i < count; i++) {
        progress.puzzle = i;
        outcomes[i] = check(request->delegate, request->operands.items[i], &verifying, &errors[i]);
        progress_clear(&progress);
        Status status = announce(&outcomes[i]);
        worst = MAX(worst, status);
    }

    Status written = write_report(request, outcomes, request->format, request->output);
    for (size_t i = 0; i < count; i++)
        if (outcomes[i].result)
            ringproof_result_free((ringproof_result *)outcomes[i].result);
    return MAX(worst, written);
}
