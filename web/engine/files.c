/* The designer's files: what they are, and those that come of them. */
#include "web/engine/painted.h"

#include "author/fix/bundle.h"
#include "author/init/init.h"
#include "puzzles/file/load.h"
#include "support/image/read.h"
#include "support/platform/path.h"

/* Of one picture. A worker has 2 GB, art takes 7 bytes a pixel, and a change holds it twice. */
enum { MOST_SIDE = 8192 };

static bool measure(const Call *call, const char *path, Point *size) {
    if (picture_is_svg(path))
        return picture_measure_svg(call->pool, path, NOWHERE, size);
    SCOPED Pool scratch = {.error = call->error,
                           .limit = (MOST_SIDE + 64) * sizeof(Pixel) * MOST_SIDE};
    Picture picture;
    if (picture_read(&scratch, path, NOWHERE, &picture)) {
        *size = (Point){picture.width, picture.height};
        return true;
    }
    bool is_large = call->error->kind == RINGPROOF_OVER_LIMIT;
    return is_large && FAIL(call->error, RINGPROOF_OVER_LIMIT, NOWHERE,
                            "%s is too big for the browser, which takes up to %d x %d px; export "
                            "it smaller",
                            path, MOST_SIDE, MOST_SIDE);
}

json_t *call_probe(const Call *call) {
    const char *path;
    Point size;
    if (!call_read(call, "{ss}", "path", &path))
        return NULL;
    if (path_ends_in(path, ".yaml") || path_ends_in(path, ".yml") || path_ends_in(path, ".json"))
        return ringproof_is_puzzle(path) ||
                       REFUSE(call->error, NOWHERE, "%s is no puzzle file: it has no `rings`", path)
                   ? json_pack("{ss}", "kind", "puzzle")
                   : NULL;
    return measure(call, path, &size)
               ? json_pack("{ss s[ff]}", "kind", picture_is_svg(path) ? "svg" : "pixels", "size",
                           size.x, size.y)
               : NULL;
}

json_t *call_pictures(const Call *call) {
    const char *file;
    Puzzle puzzle;
    if (!call_read(call, "{ss}", "file", &file) || !puzzle_load(call->pool, file, &puzzle))
        return NULL;
    json_t *paths = json_array();
    for (int i = 0; i < art_count(&puzzle); i++)
        if (art_at(&puzzle, i)->path)
            paths = values_append(paths, string_value(art_at(&puzzle, i)->path));
    return json_pack("{so si}", "paths", paths, "frame", puzzle.frame);
}

/* A painted picture is written beside its file, under a name that no file of the puzzle's has. */
static const char *painted_path(Pool *pool, const char *path) {
    return pool_format(pool, "%s" DRAFT_PREFIX "painted", path);
}

static bool write_painted(const Call *call, json_t *value, Patch *patch) {
    SCOPED Pool scratch = pool_scratch(call->pool);
    ringproof_picture painted;
    if (!painted_read(call, &scratch, value, &painted))
        return false;
    const char *path = painted_path(&scratch, painted.name);
    Picture picture = {painted.width, painted.height, (Pixel *)painted.rgba, NULL};
    return path && picture_write_png(&picture, path, call->error) &&
           PUSH(call->pool, patch->pictures, (PatchedPicture){.path = painted.name});
}

/* The files of a folder that stands alone. */
json_t *call_bundle(const Call *call) {
    json_t *painted;
    Patch patch = {.puzzle = *call->engine->puzzle};
    Bundle bundle;
    bool ok = call_read(call, "{so}", "painted", &painted);
    for (size_t i = 0; ok && i < json_array_size(painted); i++)
        ok = write_painted(call, json_array_get(painted, i), &patch);
    if (!ok || !bundle_make(call->pool, &patch.puzzle, call->engine->text, &patch, &bundle))
        return NULL;
    json_t *files = json_array();
    for (size_t i = 0; i < bundle.pictures.count; i++) {
        const BundledPicture *picture = &bundle.pictures.items[i];
        const char *path = picture->original.path;
        if (!file_is_readable(path)) {
            error_set(call->error, RINGPROOF_IO_FAILED, NOWHERE, "%s is missing; add it first",
                      path);
            return values_append(files, NULL);
        }
        path = picture->patched ? painted_path(call->pool, path) : path;
        files = values_append(files, json_pack("{ss ss}", "name", picture->name, "bytesAt", path));
    }
    return json_pack("{so so}", "text", string_value(bundle.text), "files", files);
}

/* `init` begins its file with notes for the command line, where the page has controls. */
static json_t *guessed_text(const Guess *guess) {
    Text text = {0};
    text_format(&text,
                "ringproof: 2\n\n# The states that are meant to work: a position for each ring, "
                "from the centre outwards.%s",
                strstr(guess->data.text, "\nsolutions: []"));
    return text_value(&text);
}

json_t *call_guess(const Call *call) {
    json_t *list;
    const char *file;
    if (!call_read(call, "{so ss}", "paths", &list, "file", &file))
        return NULL;
    size_t count = json_array_size(list);
    const char **paths = NEW(call->pool, const char *, count);
    for (size_t i = 0; paths && i < count; i++)
        paths[i] = json_string_value(json_array_get(list, i));
    Guess *guess =
        paths ? guess_from_files(paths, count, &(ringproof_guess_options){0}, file, call->error)
              : NULL;
    if (!guess)
        return NULL;
    json_t *unsure = json_array();
    for (size_t i = 0; i < guess->draft.unsure_of_art; i++)
        unsure = values_append(unsure, string_value(guess->data.unsure[i]));
    json_t *value = json_pack("{so so}", "text", guessed_text(guess), "unsure", unsure);
    ringproof_release(guess);
    return value;
}

json_t *call_generate(const Call *call) {
    ringproof_generate_options options = {0};
    int seed;
    double difficulty;
    if (!call_read(call, "{si si}", "difficulty", &options.difficulty, "seed", &seed))
        return NULL;
    options.seed = (uint64_t)seed;
    char *text = ringproof_generate(&options, &difficulty, call->error);
    json_t *value = text ? string_value(text) : NULL;
    ringproof_free(text);
    return value;
}
