#include "cli/pictures.h"

#include "cli/console.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <string.h>
#include <strings.h>

/* Some file systems ignore case. */
static bool is_taken(const Paths *prefixes, const char *prefix) {
    for (size_t i = 0; i < prefixes->count; i++)
        if (strcasecmp(prefixes->items[i], prefix) == 0)
            return true;
    return false;
}

/* Adds DIR/maze for maze.yaml; or DIR/maze-2 and so on, if other puzzles have that name. */
static bool add_prefix(Pool *pool, const char *folder, const char *file, Paths *prefixes) {
    const char *name = path_name(file), *dot = strrchr(name, '.');
    int length = (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name));
    const char *slash = *path_name(folder) ? "/" : "";
    const char *plain = pool_format(pool, "%s%s%.*s", folder, slash, length, name);
    const char *prefix = plain;
    for (int copy = 2; prefix && is_taken(prefixes, prefix); copy++)
        prefix = pool_format(pool, "%s-%d", plain, copy);
    return prefix && PUSH(pool, *prefixes, prefix);
}

typedef struct {
    Pool *pool;
    const Request *request;
    const Inputs *inputs;
    size_t pictures; /* of the puzzle in hand, with its sheet */
} Guard;

static bool may_write(void *user, const char *path) {
    Guard *guard = user;
    guard->pictures++;
    return inputs_spare(guard->pool, guard->inputs, path) &&
           folder_make(guard->pool, guard->request->pictures);
}

static void tell(const char *file, const char *prefix, size_t routes) {
    Text line = {0};
    text_say(&line, "Drew %zu route%s of %s; see %s.routes.png", routes, plural(routes), file,
             prefix);
    console_note(line);
}

static bool draw(Guard guard, const ringproof_outcome *outcome, const char *prefix) {
    ringproof_state first;
    if (!outcome->result || !ringproof_listed(outcome->result, RINGPROOF_UNWANTED, 0, &first))
        return true;
    Error error;
    ringproof_routes_options drawing = {prefix, may_write, &guard};
    ringproof_puzzle *puzzle = ringproof_open(outcome->file, &error);
    bool ok = puzzle && ringproof_render_routes(puzzle, outcome->result, &drawing, &error);
    ringproof_close(puzzle);
    if (!ok)
        console_error(error.kind == RINGPROOF_STOPPED ? guard.pool->error : &error);
    else if (guard.pictures > 0)
        tell(outcome->file, prefix, guard.pictures - 1);
    return ok;
}

bool write_pictures(Pool *pool, const Request *request, const Inputs *inputs,
                    const ringproof_outcome *outcomes, size_t count) {
    Paths prefixes = {0};
    bool written = true;
    for (size_t i = 0; request->pictures && i < count; i++) {
        if (!add_prefix(pool, request->pictures, outcomes[i].file, &prefixes)) {
            console_error(pool->error);
            return false;
        }
        written &= draw((Guard){pool, request, inputs, 0}, &outcomes[i], prefixes.items[i]);
    }
    return written;
}
