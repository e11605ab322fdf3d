#include "cli/inputs.h"

#include "cli/mentions.h"
#include "puzzles/file/sniff.h"
#include "support/image/read.h"
#include "support/numbers.h"
#include "support/platform/backup.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

#include <string.h>

/* A puzzle may have any name, but only YAML is an error for being unreadable. */
static bool may_be_puzzle(const char *path) {
    const char *name = path_name(path);
    bool is_editors = strncmp(name, ".#", 2) == 0 || (*name == '#' && path_ends_in(name, "#"));
    return !is_editors && !is_backup(path) && (is_yaml_name(path) || file_is_readable(path));
}

bool inputs_find(Pool *pool, const Request *request, Inputs *inputs) {
    Search search = {.pool = pool, .entered.pool = pool, .wants = may_be_puzzle};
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
    const char *copy = pool_string(collector->pool, path);
    return copy && PUSH(collector->pool, *collector->paths, copy);
}

static bool add_pictures(Pool *pool, const char *puzzle, Paths *pictures) {
    Error error;
    if (ringproof_each_picture(puzzle, collect, &(Collector){pool, pictures}, &error))
        return true;
    return error.kind != RINGPROOF_STOPPED && mentions_in_puzzle(pool, puzzle, pictures);
}

bool inputs_sort(Pool *pool, Inputs *inputs) {
    for (size_t i = 0; i < inputs->candidates.count; i++) {
        const char *path = inputs->candidates.items[i];
        bool is_puzzle = inputs->named[i] || ringproof_is_puzzle(path);
        Paths *list = is_puzzle ? &inputs->puzzles : &inputs->skipped;
        if ((is_puzzle || is_yaml_name(path)) && !PUSH(pool, *list, path))
            return false;
    }
    return true;
}

static bool add_identities(Intern *identities, const Paths *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (intern_add(identities, &(uint64_t){path_identity(paths->items[i])}, sizeof(uint64_t)) ==
            INTERN_NONE)
            return false;
    return true;
}

bool inputs_add_pictures(Pool *pool, Inputs *inputs) {
    inputs->picture_ends = NEW(pool, size_t, inputs->puzzles.count);
    for (size_t i = 0; inputs->picture_ends && i < inputs->puzzles.count; i++) {
        if (!add_pictures(pool, inputs->puzzles.items[i], &inputs->pictures))
            return false;
        inputs->picture_ends[i] = inputs->pictures.count;
    }
    Intern *identities = &inputs->identities;
    identities->pool = pool;
    return inputs->picture_ends && add_identities(identities, &inputs->puzzles) &&
           add_identities(identities, &inputs->pictures) &&
           add_identities(identities, &inputs->skipped);
}

static bool is_among(const char *path, const Paths *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (path_same_file(path, paths->items[i]))
            return true;
    return false;
}

bool inputs_spare(Pool *pool, const Inputs *inputs, const char *path) {
    /* A large folder may get a picture for each of its files, so the lists are seldom searched. */
    if (intern_count(&inputs->identities) > 0 &&
        intern_find(&inputs->identities, &(uint64_t){path_identity(path)}, sizeof(uint64_t)) ==
            INTERN_NONE)
        return true;
    bool is_input = is_among(path, &inputs->puzzles) || is_among(path, &inputs->pictures) ||
                    is_among(path, &inputs->skipped);
    return !is_input || REFUSE(pool->error, NOWHERE,
                               "the output would overwrite %s; give it another name", path);
}

/* Stricter than the picture reader, since a JUnit report is XML too. */
static bool is_svg_file(const char *path) {
    char start[4096] = "";
    file_read_start(path, start, sizeof start - 1);
    return picture_is_svg(path) && strstr(start, "<svg");
}

static bool is_picture_file(const char *path) {
    static const char *const signatures[] = {"\x89PNG", "\xff\xd8\xff", "GIF8"};
    char start[8] = "";
    size_t size = file_read_start(path, start, sizeof start - 1);
    for (size_t i = 0; i < LENGTH(signatures); i++)
        if (strncmp(start, signatures[i], strlen(signatures[i])) == 0)
            return true;
    /* Text may start as BMP does, and TGA has no signature. Both have an early zero. */
    bool may_be_bitmap = strncmp(start, "BM", 2) == 0 || path_ends_in(path, ".tga");
    return (may_be_bitmap && strlen(start) < size) || is_svg_file(path);
}

static bool add_output(const Request *request, Pool *pool, const Inputs *inputs, const char *path,
                       Paths *outputs) {
    if (!path)
        return true;
    if (!inputs_spare(pool, inputs, path))
        return false;
    /* However badly a puzzle is mistyped, the report on it must not take the place of its art. */
    bool is_report = request->command->bit & (VERIFY | ITEM_LOGIC) ||
                     (request->command->bit == EXPORT && !path_ends_in(path, ".svg"));
    if (is_report && file_would_be_replaced(path) && is_picture_file(path))
        return REFUSE(pool->error, NOWHERE,
                      "the output would overwrite %s, which is a picture; give it another name",
                      path);
    /* A run that fails would make its new faults known, and the next would pass. */
    if (request->baseline && path_same_file(path, request->baseline))
        return REFUSE(
            pool->error, NOWHERE,
            "the output would overwrite the baseline %s; to renew it, leave out --baseline", path);
    if (is_among(path, outputs))
        return REFUSE(pool->error, NOWHERE, "two reports would go to %s; give each its own file",
                      path);
    return PUSH(pool, *outputs, path);
}

bool inputs_are_spared(Pool *pool, const Request *request, const Inputs *inputs) {
    Paths outputs = {0};
    bool ok = add_output(request, pool, inputs, request->output, &outputs);
    for (size_t i = 0; ok && i < request->reports.count; i++)
        ok = add_output(request, pool, inputs, request->reports.items[i].path, &outputs);
    return ok;
}

bool inputs_gather(Pool *pool, const Request *request, Inputs *inputs) {
    /* Listing the pictures reads each puzzle once more, and they matter only to a file's writer. */
    bool writes_files = request->output || request->pictures || request->reports.count > 0;
    return inputs_find(pool, request, inputs) && inputs_sort(pool, inputs) &&
           (!writes_files || inputs_add_pictures(pool, inputs)) &&
           inputs_are_spared(pool, request, inputs);
}
