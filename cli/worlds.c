#include "cli/worlds.h"

#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "cli/setters.h"
#include "puzzles/file/load.h"
#include "support/platform/path.h"

#include <stdlib.h>

/* Only the file says which rings take degrees. Witsaff has none, and the library says so. */
static const Position *chosen_state(const Request *request) {
    const char *file = request->operands.items[0];
    Puzzle puzzle = {0};
    return path_ends_in(file, ".witsaff") || puzzle_load(request->pool, file, &puzzle)
               ? request_state(request, &puzzle)
               : NULL;
}

static ringproof_world *open_world(const Request *request) {
    Inputs inputs = {.puzzles = {request->operands.items, 1, 0}};
    if (request->output && !(inputs_add_pictures(request->pool, &inputs) &&
                             inputs_are_spared(request->pool, request, &inputs)))
        return NULL;
    ringproof_world_options wishes = {.goal = request->goal,
                                      .have = request->have.items,
                                      .have_count = request->have.count,
                                      .techniques = request->techniques.items,
                                      .technique_count = request->techniques.count,
                                      .groups = request->groups,
                                      .ring_count = request->state.count};
    if (request->state.count != 0 && !(wishes.state = chosen_state(request)))
        return NULL;
    return ringproof_world_open(request->operands.items[0], &wishes, request->pool->error);
}

static Status deliver(const Request *request, const char *report) {
    if (!request->output || *report == '\0')
        return console_print(report);
    bool is_layout = request->command->bit == SHUFFLE && request->format == RINGPROOF_TEXT &&
                     request->shuffling.trials == 0;
    return output_write(request->pool, request->output, report, is_layout)
               ? STATUS_OK
               : console_error(request->pool->error);
}

Status run_on_world(const Request *request, WorldReport *report) {
    ringproof_world *world = open_world(request);
    if (!world)
        return console_error(request->pool->error);
    for (size_t i = 0; ringproof_world_warning(world, i); i++)
        console_warn(ringproof_world_warning(world, i));
    bool passed = true;
    char *text = report(request, world, &passed);
    Status status = text ? deliver(request, text) : console_error(request->pool->error);
    free(text);
    ringproof_world_close(world);
    return status == STATUS_OK && !passed ? STATUS_FAILED : status;
}
