/* ringproof playthrough: lists the items that win, in the order that they can be taken. */
#include "cli/worlds.h"

static char *report(const Request *request, const ringproof_world *world, bool *passed) {
    ringproof_playthrough_options wishes = {.all = request->all, .format = request->format};
    return ringproof_playthrough(world, &wishes, passed, request->pool->error);
}

Status run_playthrough(const Request *request) {
    return run_on_world(request, report);
}
