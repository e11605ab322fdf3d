/* ringproof fix: finds the fewest walls that stop the unwanted solutions. */
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/progress.h"

#include <stdlib.h>

Status run_fix(const Request *request) {
    Paths backups;
    if (!output_list_backups(request->pool, request->output, &backups))
        return console_error(request->pool->error);
    ringproof_options verifying = request->verifying;
    Progress progress = {0};
    progress_attach(&progress, 1, &verifying);
    ringproof_fix_options wishes = {.folder = request->output,
                                    .format = request->format,
                                    .color = console_has_color(stdout),
                                    .verifying = &verifying};
    bool repaired;
    char *report =
        ringproof_fix(request->operands.items[0], &wishes, &repaired, request->pool->error);
    progress_clear(&progress);
    bool ok = report && output_tell_of_backups(request->pool, request->output, &backups);
    Status status = ok ? console_print(report) : console_error(request->pool->error);
    free(report);
    return status == STATUS_OK && !repaired ? STATUS_FAILED : status;
}
