#include "verifier/author/fix/bundle.h"

#include "puzzles/file/edit.h"
#include "support/file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A place where the file names a picture. */
typedef struct {
    Editable *value;
    Art art;
    const char *written; /* with forward slashes, and without a leading ./ */
} Mention;

typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const Patch *patch;
    Bundle *bundle;
    LIST(Mention) mentions;
} Bundler;

static bool set_cells(Pool *pool, Editable *value, const char **cells) {
    for (size_t row = 0; row < value->node->items.count; row++)
        if (!set_cells(pool, &value->items[row], cells))
            return false;
    char *text = pool_format(pool, "%s", value->text);
    if (!text)
        return false;
    for (char *cell = strpbrk(text, MAP_CELLS); cell; cell = strpbrk(cell + 1, MAP_CELLS))
        *cell = *(*cells)++;
    value->text = text;
    value->is_cells = true;
    return true;
}

static bool mention(Bundler *bundler, const Editable *owner, const char *key, Art art) {
    if (!art.path)
        return true;
    Editable *value = editable_find(owner, key);
    const char *written = art.path + strlen(art.path) - strlen(value->text);
    while (strncmp(written, "./", 2) == 0)
        written += 2;
    return PUSH(bundler->pool, bundler->mentions, (Mention){value, art, written});
}

static bool stays_inside(const char *path) {
    return path[0] != '/' && strncmp(path, "../", 3) != 0 && !strstr(path, "/../") &&
           !strstr(path, "/./") && !strstr(path, "//");
}

/* Letter case does not count on every disk, and a file cannot also be a folder. */
static bool names_clash(const char *a, const char *b) {
    size_t size = MIN(strlen(a), strlen(b));
    return strncasecmp(a, b, size) == 0 && strchr("/", a[size]) && strchr("/", b[size]);
}

static bool is_free(const Bundle *bundle, const char *name) {
    for (size_t i = 0; i < bundle->pictures.count; i++)
        if (names_clash(bundle->pictures.items[i].name, name))
            return false;
    return !names_clash(bundle->name, name);
}

static const char *ending_of(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

/* `wish` with another ending; if that is taken, numbered and in the folder itself. */
static const char *free_name(const Bundler *bundler, const char *wish, const char *ending) {
    const char *end = ending_of(wish);
    const char *name = pool_format(bundler->pool, "%.*s%s", (int)(end - wish), wish, ending);
    wish = path_name(wish);
    for (int number = 2; name && !is_free(bundler->bundle, name); number++)
        name = pool_format(bundler->pool, "%.*s-%d%s", (int)(end - wish), wish, number, ending);
    return name;
}

static const Picture *patched_copy(const Patch *patch, Art art) {
    for (size_t i = 0; i < patch->pictures.count; i++)
        if (strcmp(patch->pictures.items[i].path, art.path) == 0)
            return &patch->pictures.items[i].picture;
    return NULL;
}

static bool becomes_png(const Bundler *bundler, const Mention *mention) {
    return patched_copy(bundler->patch, mention->art) &&
           strcasecmp(ending_of(mention->written), ".png") != 0;
}

static const char *name_picture(Bundler *bundler, const Mention *mention) {
    Bundle *bundle = bundler->bundle;
    for (size_t i = 0; i < bundle->pictures.count; i++)
        if (strcmp(bundle->pictures.items[i].original.path, mention->art.path) == 0)
            return bundle->pictures.items[i].name;
    const char *wish =
        stays_inside(mention->written) ? mention->written : path_name(mention->written);
    BundledPicture picture = {
        mention->art,
        free_name(bundler, wish, becomes_png(bundler, mention) ? ".png" : ending_of(wish)),
        patched_copy(bundler->patch, mention->art)};
    return picture.name && PUSH(bundler->pool, bundle->pictures, picture) ? picture.name : NULL;
}

/* Paths that can stay as they are get the first pick of names. */
static bool name_pictures(Bundler *bundler, bool staying) {
    for (size_t i = 0; i < bundler->mentions.count; i++) {
        const Mention *mention = &bundler->mentions.items[i];
        if (staying != (stays_inside(mention->written) && !becomes_png(bundler, mention)))
            continue;
        const char *name = name_picture(bundler, mention);
        if (!name)
            return false;
        if (strcmp(name, mention->written) != 0)
            mention->value->text = name;
    }
    return true;
}

static bool edit(Bundler *bundler, const Editable *root) {
    const Puzzle *puzzle = bundler->puzzle;
    const Editable *rings = editable_find(root, "rings")->items;
    bool ok = mention(bundler, root, "image", puzzle->board) &&
              mention(bundler, root, "mask", puzzle->mask);
    for (int i = 0; ok && i < puzzle->ring_count; i++) {
        const Ring *ring = &bundler->patch->rings[i];
        const char *cells = ring->map.cells;
        ok = puzzle->has_maps ? set_cells(bundler->pool, editable_find(&rings[i], "map"), &cells)
                              : mention(bundler, &rings[i], "image", ring->sprite) &&
                                    mention(bundler, &rings[i], "mask", ring->mask);
    }
    return ok && name_pictures(bundler, true) && name_pictures(bundler, false);
}

bool bundle_make(Pool *pool, const Puzzle *puzzle, Chars text, const Patch *patch, Bundle *bundle) {
    *bundle = (Bundle){.name = path_name(puzzle->file)};
    Bundler bundler = {.pool = pool, .puzzle = puzzle, .patch = patch, .bundle = bundle};
    Document document;
    Text edited = {0};
    if (!document_open(pool, puzzle->file, text, &document) || !edit(&bundler, &document.root) ||
        !document_write(&document, &edited)) {
        text_free(&edited);
        return false;
    }
    char *finished = text_finish(&edited, pool->error);
    bundle->text = finished ? pool_format(pool, "%s", finished) : NULL;
    free(finished);
    bundle->comparison = free_name(&bundler, bundle->name, ".changes.png");
    return bundle->text && bundle->comparison;
}
