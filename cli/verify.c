/* ringproof verify: checks each puzzle, then writes the reports on them all. */
#include "cli/batch.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/pictures.h"

#include "support/numbers.h"
#include "verifier/result.h"

#include <stdlib.h>

typedef struct {
    ringproof_outcome *outcomes;
    size_t count, skipped;
} Outcomes;

static bool check_puzzles(Pool *pool, const Request *request, const Entries *entries,
                          Outcomes *run) {
    ringproof_options verifying = request->verifying;
    verifying.limit = request_limit(request, request->format);
    for (size_t i = 0; i < request->reports.count; i++)
        verifying.limit =
            MAX(verifying.limit, request_limit(request, request->reports.items[i].format));
    if (request->pictures)
        verifying.limit = MAX(verifying.limit, request_limit(request, RINGPROOF_JSON));
    run->count = entries->count;
    if (!(run->outcomes = NEW(pool, ringproof_outcome, run->count)))
        return false;
    const ringproof_baseline *baseline = NULL;
    if (request->baseline &&
        !(baseline = ringproof_read_baseline(request->baseline, run->count == 1, pool->error)))
        return false;
    batch_check(entries, verifying, baseline, request->delegate);
    ringproof_release(baseline);
    for (size_t i = 0; i < run->count; i++) {
        Entry *entry = &entries->items[i];
        if (request->strict && entry->result)
            ringproof_result_strict(entry->result);
        run->outcomes[i] =
            (ringproof_outcome){entry->file, entry->result, entry->result ? NULL : &entry->error};
    }
    return true;
}

/* Each folder becomes an error, since an empty report would read as an all-clear. */
static bool blame_folders(Pool *pool, const Request *request, Outcomes *run) {
    run->count = request->operands.count;
    run->outcomes = NEW(pool, ringproof_outcome, run->count);
    Error *errors = NEW(pool, Error, run->count);
    if (!run->outcomes || !errors)
        return false;
    for (size_t i = 0; i < run->count; i++) {
        const char *folder = request->operands.items[i];
        error_set(&errors[i], RINGPROOF_BAD_INPUT, (Source){.file = folder}, NO_PUZZLE_FOUND);
        run->outcomes[i] = (ringproof_outcome){.file = folder, .error = &errors[i]};
    }
    return true;
}

/* Puts the outcome's error or warnings on standard error, and its doubts unless a person will read
 * them on standard output. */
static Status announce(const Request *request, const ringproof_outcome *outcome) {
    if (!outcome->result)
        return console_error(outcome->error);
    const char *warning;
    for (size_t i = 0; (warning = ringproof_warning(outcome->result, i)); i++)
        console_warn(warning);
    ringproof_doubt doubt;
    if (request->format != RINGPROOF_TEXT || request->output)
        for (size_t i = 0; ringproof_doubt_at(outcome->result, i, &doubt); i++)
            console_doubt(outcome->file, &doubt);
    return ringproof_passed(outcome->result) ? STATUS_OK : STATUS_FAILED;
}

/* A game that loads the list would take the rest for unsolved. */
static void warn_of_cut_csv(const Outcomes *run, size_t limit) {
    for (size_t i = 0; i < run->count; i++) {
        const ringproof_result *result = run->outcomes[i].result;
        if (result && strtoull(ringproof_count(result, RINGPROOF_SOLVED), NULL, 10) > limit) {
            console_warn("the CSV does not hold every solved state; add `--limit all`");
            return;
        }
    }
}

static bool write_report(const Request *request, const Outcomes *run, Destination to) {
    /* A launcher such as mpirun gives us a terminal even when its own output goes to a file. */
    bool color = !to.path && !request->delegate && console_has_color(stdout);
    ringproof_report_options reporting = {.format = to.format,
                                          .limit = request_limit(request, to.format),
                                          .color = color,
                                          .skipped = run->skipped};
    if (to.format == RINGPROOF_CSV)
        warn_of_cut_csv(run, reporting.limit);
    Error error;
    SCOPED Pool scratch = {.error = &error};
    char *report = ringproof_report(run->outcomes, run->count, &reporting, &error);
    Status status = STATUS_OK;
    if (!report || (to.path && !output_write(&scratch, to.path, report, false)))
        status = console_error(&error);
    else if (!to.path)
        status = console_print(report);
    free(report);
    return status == STATUS_OK;
}

/* Those in text, or those in other formats. One that fails does not stop the rest. */
static bool write_reports(const Request *request, const Outcomes *run, bool in_text) {
    bool written = true;
    for (size_t i = 0; i <= request->reports.count; i++) {
        Destination to = i < request->reports.count
                             ? request->reports.items[i]
                             : (Destination){request->format, request->output};
        if ((to.format == RINGPROOF_TEXT) == in_text)
            written &= write_report(request, run, to);
    }
    return written;
}

static bool has_text_report(const Request *request) {
    bool has = request->format == RINGPROOF_TEXT;
    for (size_t i = 0; i < request->reports.count; i++)
        has |= request->reports.items[i].format == RINGPROOF_TEXT;
    return has;
}

Status verify_inputs(Pool *pool, const Request *request, const Inputs *inputs,
                     const Entries *entries, bool *written) {
    Outcomes run = {.skipped = inputs->skipped.count};
    *written = false;
    if (!(entries->count > 0 ? check_puzzles(pool, request, entries, &run)
                             : blame_folders(pool, request, &run)))
        return console_error(pool->error);

    Status worst = STATUS_OK;
    for (size_t i = 0; i < run.count; i++) {
        Status status = announce(request, &run.outcomes[i]);
        worst = MAX(worst, status);
    }

    /* Text goes last, since its limit is the lowest. It gets a trimmed copy, because --watch may
     * report the same result again. */
    *written = write_reports(request, &run, false);
    *written &= write_pictures(pool, request, inputs, run.outcomes, run.count);
    for (size_t i = 0; has_text_report(request) && i < run.count; i++)
        if (run.outcomes[i].result &&
            !(run.outcomes[i].result = result_trimmed(pool, run.outcomes[i].result,
                                                      request_limit(request, RINGPROOF_TEXT)))) {
            *written = false;
            return console_error(pool->error);
        }
    *written &= write_reports(request, &run, true);
    return *written ? worst : STATUS_TROUBLE;
}

Status run_verify(const Request *request) {
    if (request->verifying.exhaustive && request->verifying.engine == RINGPROOF_GRAPH)
        console_warn("--exhaustive does nothing with --engine graph: it is for the raster");
    if (request->watch)
        return run_watch(request);
    Inputs inputs;
    Entries entries;
    if (!inputs_gather(request->pool, request, &inputs) ||
        !entries_list(request->pool, &inputs.puzzles, &entries))
        return console_error(request->pool->error);
    bool written;
    Status status = verify_inputs(request->pool, request, &inputs, &entries, &written);
    entries_close(&entries);
    return status;
}
