#include "cli/pictures.h"

#include "cli/console.h"
#include "cli/progress.h"
#include "render/sequence_picture.h"
#include "report/sequences.h"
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
    size_t expected; /* of those */
    ringproof_options following;
} Guard;

static bool prepare_path(const Guard *guard, const char *path) {
    return inputs_spare(guard->pool, guard->inputs, path) &&
           folder_make(guard->pool, guard->request->pictures);
}

static bool may_write(void *user, const char *path) {
    Guard *guard = user;
    guard->following.progress(guard->following.user, "pictures",
                              (double)guard->pictures++ / (double)guard->expected);
    return prepare_path(guard, path);
}

static void tell(const char *file, const char *prefix, size_t routes) {
    Text line = {0};
    text_say(&line, "Drew %zu route%s of %s; see %s.routes.png", routes, plural(routes), file,
             prefix);
    console_note(line);
}

bool write_sequence(const ringproof_puzzle *puzzle, const ringproof_result *result,
                    ringproof_ending ending, const char *path, Error *error) {
    ringproof_draw_options drawing = {.size = sizeof drawing,
                                      .encode = true,
                                      .animate = path_ends_in(path, ".gif"),
                                      .played = result,
                                      .ending = ending};
    const ringproof_image *image = ringproof_draw(puzzle, &drawing, error);
    bool ok = image && file_write(path, image->file, image->file_size, error);
    ringproof_release(image);
    return ok;
}

static bool draw_sequence(Guard *guard, const ringproof_puzzle *puzzle,
                          const ringproof_outcome *outcome, ringproof_ending ending,
                          const char *prefix) {
    const char *path = pool_format(guard->pool, "%s.%s.png", prefix, ending_name(ending));
    if (!path || !prepare_path(guard, path) ||
        !write_sequence(puzzle, outcome->result, ending, path, guard->pool->error))
        return false;
    Text line = {0};
    text_say(&line, "Drew the %s of %s; see %s", ending_name(ending), outcome->file, path);
    console_note(line);
    return true;
}

static bool has_pictures(const Result *result) {
    bool has = result->routes.groups.count > 0 && !result->play.controls.rides;
    for (ringproof_ending ending = 0; (int)ending < ENDINGS; ending++)
        has |= sequence_fails(&result->play, ending);
    return has;
}

static bool draw(Guard guard, const ringproof_outcome *outcome, const char *prefix) {
    if (!outcome->result || !has_pictures(outcome->result))
        return true;
    Error error;
    ringproof_routes_options drawing = {prefix, may_write, &guard};
    ringproof_puzzle *puzzle = ringproof_open(outcome->file, &error);
    Progress progress;
    guard.expected = outcome->result->routes.groups.count + 1;
    progress_attach(&progress, 1, &guard.following);
    bool ok = puzzle && ringproof_render_routes(puzzle, outcome->result, &drawing, &error);
    progress_clear(&progress);
    if (!ok)
        console_error(error.kind == RINGPROOF_STOPPED ? guard.pool->error : &error);
    else if (guard.pictures > 0)
        tell(outcome->file, prefix, guard.pictures - 1);
    for (ringproof_ending ending = 0; ok && (int)ending < ENDINGS; ending++)
        if (sequence_fails(&outcome->result->play, ending) &&
            !(ok = draw_sequence(&guard, puzzle, outcome, ending, prefix)))
            console_error(guard.pool->error);
    ringproof_close(puzzle);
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
        ringproof_outcome outcome = outcomes[i];
        outcome.result = outcome.result ? result_only_new(outcome.result) : NULL;
        written &= draw((Guard){pool, request, .inputs = inputs}, &outcome, prefixes.items[i]);
    }
    return written;
}
