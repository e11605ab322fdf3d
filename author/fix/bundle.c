#include "author/fix/bundle.h"

#include "puzzles/file/edit.h"
#include "puzzles/file/rewrite.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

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

static const char *without_dot(const char *path) {
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    return path;
}

static bool stays_inside(const char *path) {
    return !path_is_absolute(path) && strncmp(path, "../", 3) != 0 && !strstr(path, "/../") &&
           !strstr(path, "/./") && !strstr(path, "//");
}

/* Letter case does not count on every disk, and a file cannot also be a folder. */
static bool names_clash(const char *a, const char *b) {
    size_t size = MIN(strlen(a), strlen(b));
    return strncasecmp(a, b, size) == 0 && strchr("/", a[size]) && strchr("/", b[size]);
}

static bool is_free(const Bundle *bundle, const char *name) {
    for (size_t i = 0; i < bundle->pictures.count; i++) {
        const BundledPicture *picture = &bundle->pictures.items[i];
        if (names_clash(picture->name, name) ||
            (picture->layer && names_clash(picture->layer, name)))
            return false;
    }
    return !names_clash(bundle->name, name);
}

/* `wish` with another ending; if that is taken, numbered and in the folder itself. */
static const char *free_name(const Bundler *bundler, const char *wish, const char *ending) {
    const char *end = path_ending(wish);
    const char *name = pool_format(bundler->pool, "%.*s%s", (int)(end - wish), wish, ending);
    wish = path_name(wish);
    for (int number = 2; name && !is_free(bundler->bundle, name); number++)
        name = pool_format(bundler->pool, "%.*s-%d%s", (int)(end - wish), wish, number, ending);
    return name;
}

static const PatchedPicture *patched_copy(const Patch *patch, Art art) {
    for (size_t i = 0; i < patch->pictures.count; i++)
        if (strcmp(patch->pictures.items[i].path, art.path) == 0)
            return &patch->pictures.items[i];
    return NULL;
}

static const char *new_ending(const Bundler *bundler, const Mention *mention) {
    const char *old = path_ending(mention->written);
    if (!patched_copy(bundler->patch, mention->art))
        return old;
    const char *ending = mention->art.pixels_per_unit > 0 ? ".svg" : ".png";
    return strcasecmp(old, ending) == 0 ? old : ending;
}

static const char *name_picture(Bundler *bundler, const Mention *mention) {
    Bundle *bundle = bundler->bundle;
    for (size_t i = 0; i < bundle->pictures.count; i++)
        if (strcmp(bundle->pictures.items[i].original.path, mention->art.path) == 0)
            return bundle->pictures.items[i].name;
    const char *wish =
        stays_inside(mention->written) ? mention->written : path_name(mention->written);
    BundledPicture picture = {mention->art, free_name(bundler, wish, new_ending(bundler, mention)),
                              .patched = patched_copy(bundler->patch, mention->art)};
    return picture.name && PUSH(bundler->pool, bundle->pictures, picture) ? picture.name : NULL;
}

/* Paths that can stay as they are get the first pick of names. */
static bool name_pictures(Bundler *bundler, bool staying) {
    for (size_t i = 0; i < bundler->mentions.count; i++) {
        const Mention *mention = &bundler->mentions.items[i];
        bool keeps_ending =
            strcmp(new_ending(bundler, mention), path_ending(mention->written)) == 0;
        if (staying != (stays_inside(mention->written) && keeps_ending))
            continue;
        const char *name = name_picture(bundler, mention);
        if (!name)
            return false;
        if (strcmp(name, mention->written) != 0)
            mention->value->text = name;
    }
    return true;
}

/* A picture that an SVG shows must lie beside its copy, under the name that it is shown by. */
static bool add_link(Bundler *bundler, BundledPicture svg, const char *link) {
    Pool *pool = bundler->pool;
    Bundle *bundle = bundler->bundle;
    link = without_dot(link);
    BundledPicture picture = {.original = {.path = path_beside(pool, svg.original.path, link),
                                           .source = svg.original.source},
                              .name = path_beside(pool, svg.name, link)};
    if (!picture.original.path || !picture.name)
        return false;
    for (size_t i = 0; i < bundle->pictures.count; i++)
        if (strcmp(bundle->pictures.items[i].name, picture.name) == 0 &&
            path_same_file(bundle->pictures.items[i].original.path, picture.original.path))
            return true;
    if (!stays_inside(link) || !is_free(bundle, picture.name))
        return REFUSE(pool->error, svg.original.source,
                      "a copy of %s could not link to `%s` by that name; embed the picture",
                      svg.original.path, link);
    return PUSH(pool, bundle->pictures, picture);
}

static bool add_links(Bundler *bundler) {
    for (size_t i = 0; i < bundler->bundle->pictures.count; i++) {
        BundledPicture picture = bundler->bundle->pictures.items[i];
        Paths links = {0};
        if (picture.original.pixels_per_unit > 0 &&
            !svg_linked_pictures(bundler->pool, picture.original.path, &links))
            return false;
        for (size_t j = 0; j < links.count; j++)
            if (!add_link(bundler, picture, links.items[j]))
                return false;
    }
    return true;
}

static bool name_layers(const Bundler *bundler) {
    for (size_t i = 0; i < bundler->bundle->pictures.count; i++) {
        BundledPicture *picture = &bundler->bundle->pictures.items[i];
        if (picture->patched && picture->original.pixels_per_unit == 0 &&
            !(picture->layer = free_name(bundler, picture->name, ".patch.png")))
            return false;
    }
    return true;
}

static bool edit(Bundler *bundler, const Document *document) {
    for (int i = 0; i < art_count(bundler->puzzle); i++) {
        Art art = *art_at(bundler->puzzle, i);
        Editable *value = document_art(document, i);
        if (value &&
            !PUSH(bundler->pool, bundler->mentions,
                  (Mention){value, art,
                            without_dot(art.path + strlen(art.path) - strlen(value->text))}))
            return false;
    }
    return document_set_maps(document, &bundler->patch->puzzle) && name_pictures(bundler, true) &&
           name_pictures(bundler, false) && add_links(bundler) && name_layers(bundler);
}

bool bundle_make(Pool *pool, const Puzzle *puzzle, Chars text, const Patch *patch, Bundle *bundle) {
    *bundle = (Bundle){.name = path_name(puzzle->file)};
    Bundler bundler = {.pool = pool, .puzzle = puzzle, .patch = patch, .bundle = bundle};
    Document document;
    return document_open(pool, puzzle->file, text, &document) && edit(&bundler, &document) &&
           (bundle->text = document_text(&document)) &&
           (bundle->comparison = free_name(&bundler, bundle->name, ".changes.png"));
}
