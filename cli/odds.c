/* ringproof odds: where each item is likely to be. */
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/worlds.h"
#include "support/platform/file.h"

static char *report_odds(const Request *request, const ringproof_world *world, bool *passed) {
    Progress progress;
    ringproof_options watching = {0};
    progress_attach(&progress, 1, &watching);
    ringproof_odds_options wishes = {.seen = request->seen.items,
                                     .seen_count = request->seen.count,
                                     .sample = request->sample,
                                     .standard_error = request->standard_error,
                                     .seed = request->shuffling.seed,
                                     .threads = request->verifying.threads,
                                     .progress = watching.progress,
                                     .user = watching.user,
                                     .all = request->all,
                                     .format = request->format,
                                     .heat_map = request->heat_map};
    const char *backup = NULL;
    if (request->heat_map && !output_keep_work(request->pool, request->heat_map, &backup))
        return NULL;
    char *report = ringproof_odds(world, &wishes, passed, request->pool->error);
    progress_clear(&progress);
    output_settle(request->heat_map, backup);
    return report;
}

Status run_odds(const Request *request) {
    if (request->heat_map) {
        if (request->output && path_same_file(request->output, request->heat_map))
            return console_refuse("--heat-map and -o name the same file; give each its own");
        Inputs inputs = {.puzzles = {request->operands.items, 1, 0}};
        if (!inputs_add_pictures(request->pool, &inputs) ||
            !inputs_spare(request->pool, &inputs, request->heat_map))
            return console_error(request->pool->error);
    }
    return run_on_world(request, report_odds);
}
