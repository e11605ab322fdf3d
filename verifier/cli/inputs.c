#include "verifier/cli/inputs.h"

#include "support/file.h"

#include <string.h>
#include <strings.h>

static bool is_yaml(const char *name) {
    const char *extension = strrchr(name, '.');
    bool is_editors_lock = strncmp(name, ".#", 2) == 0;
    return extension && !is_editors_lock &&
           (strcasecmp(extension, ".yaml") == 0 || strcasecmp(extension, ".yml") == 0);
}

bool inputs_find(Pool *pool, const Request *request, Inputs *inputs) {
    Search search = {.pool = pool, .entered.pool = pool, .wants = is_yaml};
    LIST(bool) named = {0};
    for (size_t i = 0; i < request->operands.count; i++) {
        const char *operand = request->operands.items[i];
        bool is_file = !is_folder(operand);
        if (!(is_file ? PUSH(pool, search.found, operand) : folder_search(&search, operand)))
            return false;
        while (named.count < search.found.count)
            if (!PUSH(pool, named, is_file))
                return false;
    }
    *inputs = (Inputs){.candidates = search.found, .named = named.items};
    return true;
}

typedef struct {
    Pool *pool;
    Paths *paths;
} Collector;

static bool collect(void *user, const char *path) {
    Collector *collector = user;
    const char *copy = pool_format(collector->pool, "%s", path);
    return copy && PUSH(collector->pool, *collector->paths, copy);
}

/* A puzzle that does not load has none. Its check will say why. */
static bool add_pictures(Pool *pool, const char *puzzle, Paths *pictures) {
    Error error;
    return ringproof_each_picture(puzzle, collect, &(Collector){pool, pictures}, &error) ||
           error.kind != RINGPROOF_STOPPED;
}

bool inputs_sort(Pool *pool, Inputs *inputs) {
    for (size_t i = 0; i < inputs->candidates.count; i++) {
        const char *path = inputs->candidates.items[i];
        if (!inputs->named[i] && !ringproof_is_puzzle(path))
            inputs->skipped++;
        else if (!PUSH(pool, inputs->puzzles, path))
            return false;
    }
    return true;
}

bool inputs_add_pictures(Pool *pool, Inputs *inputs) {
    for (size_t i = 0; i < inputs->puzzles.count; i++)
        if (!add_pictures(pool, inputs->puzzles.items[i], &inputs->pictures))
            return false;
    return true;
}

static bool is_among(const char *path, const Paths *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (path_same_file(path, paths->items[i]))
            return true;
    return false;
}

bool inputs_spare(Pool *pool, const Inputs *inputs, const char *path) {
    return !(is_among(path, &inputs->puzzles) || is_among(path, &inputs->pictures)) ||
           REFUSE(pool->error, NOWHERE, "the output would overwrite %s; give it another name",
                  path);
}

static bool add_output(Pool *pool, const Inputs *inputs, const char *path, Paths *outputs) {
    if (!path)
        return true;
    if (!inputs_spare(pool, inputs, path))
        return false;
    if (is_among(path, outputs))
        return REFUSE(pool->error, NOWHERE, "two reports would go to %s; give each its own file",
                      path);
    return PUSH(pool, *outputs, path);
}

bool inputs_are_spared(Pool *pool, const Request *request, const Inputs *inputs) {
    Paths outputs = {0};
    bool ok = add_output(pool, inputs, request->output, &outputs);
    for (size_t i = 0; ok && i < request->reports.count; i++)
        ok = add_output(pool, inputs, request->reports.items[i].path, &outputs);
    return ok;
}

bool inputs_gather(Pool *pool, const Request *request, Inputs *inputs) {
    /* Listing the pictures reads each puzzle once more, and they matter only to a file's writer. */
    bool writes_files = request->output || request->pictures || request->reports.count > 0;
    return inputs_find(pool, request, inputs) && inputs_sort(pool, inputs) &&
           (!writes_files || inputs_add_pictures(pool, inputs)) &&
           inputs_are_spared(pool, request, inputs);
}
