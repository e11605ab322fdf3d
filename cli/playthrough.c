/* ringproof playthrough: lists the items that win, in the order that they can be taken. */
#include "report/playthrough.h"
#include "cli/worlds.h"

static char *report(const Request *request, const ringproof_world *world, bool *passed) {
    ringproof_playthrough_options wishes = {.all = request->all, .format = request->format};
    bool has_trap;
    char *text = playthrough_report(world, &wishes, passed, &has_trap, request->pool->error);
    *passed &= !has_trap;
    return text;
}

Status run_playthrough(const Request *request) {
    return run_on_world(request, report);
}
