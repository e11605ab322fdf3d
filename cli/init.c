/* ringproof init: writes a first puzzle file from the art. */
#include "cli/console.h"
#include "cli/outputs.h"

#include "support/platform/backup.h"

Status run_init(const Request *request) {
    if (!request->output)
        return console_refuse("init needs a file to write, as in '-o maze.yaml'");
    ringproof_init_options wishes = {.positions = request->positions.items,
                                     .ring_count = request->positions.count,
                                     .force = request->force};
    const char *backup = NULL;
    if (request->force && !backup_make(request->pool, request->output, &backup))
        return console_error(request->pool->error);
    char *summary = ringproof_init(request->operands.items, request->operands.count, &wishes,
                                   request->output, request->pool->error);
    output_settle(request->output, backup);
    return console_report(summary, true, request->pool->error);
}
