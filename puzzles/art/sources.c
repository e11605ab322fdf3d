#include "puzzles/art/sources.h"

#include "puzzles/art/sort.h"
#include "puzzles/art/units.h"
#include "puzzles/file/load.h"
#include "support/image/read.h"
#include "support/image/svg.h"
#include "support/platform/path.h"

#include <string.h>

static bool copy_rows(Pool *pool, const uint8_t *first, size_t stride, int width, int height,
                      Picture *picture) {
    if (!picture_new(pool, width, height, picture))
        return false;
    for (int y = 0; y < height; y++)
        memcpy(picture_at(picture, 0, y), first + y * stride, width * sizeof(Pixel));
    return true;
}

bool source_copy(Pool *pool, const ringproof_picture *given, Source source, Picture *picture) {
    size_t row = (size_t)given->width * sizeof(Pixel);
    if (!given->rgba || given->width < 1 || given->width > MAX_PICTURE_SIDE || given->height < 1 ||
        given->height > MAX_PICTURE_SIDE || (given->stride != 0 && given->stride < row))
        return REFUSE(pool->error, source,
                      "the picture given as %s must have pixels, sides of 1 to %d, and a stride "
                      "of at least 4 bytes a pixel",
                      given->name, MAX_PICTURE_SIDE);
    return copy_rows(pool, given->rgba, given->stride ? given->stride : row, given->width,
                     given->height, picture);
}

static const ringproof_picture *find_supplied(const Puzzle *puzzle, Art art) {
    for (size_t i = puzzle->supplied.count; i-- > 0;)
        if (strcmp(puzzle->supplied.items[i].name, art.path) == 0)
            return &puzzle->supplied.items[i];
    return NULL;
}

bool source_supply(Pool *pool, Puzzle *puzzle, Art art, const ringproof_picture *given) {
    Picture copy;
    return find_supplied(puzzle, art) ||
           (source_copy(pool, given, art.source, &copy) &&
            PUSH(pool, puzzle->supplied, picture_shared(&copy, art.path)));
}

bool source_share_supplied(Pool *pool, Puzzle *puzzle, const Puzzle *earlier) {
    for (int i = 0; i < art_count(puzzle); i++) {
        Art art = *art_at(puzzle, i);
        const ringproof_picture *had =
            art.path && !find_supplied(puzzle, art) ? find_supplied(earlier, art) : NULL;
        if (had &&
            !PUSH(pool, puzzle->supplied,
                  (ringproof_picture){art.path, had->width, had->height, had->stride, had->rgba}))
            return false;
    }
    return true;
}

bool source_check_unchanged(Error *error, const Puzzle *puzzle, Art art) {
    return !art.stamp || find_supplied(puzzle, art) || art.stamp == file_stamp(0, art.path) ||
           REFUSE(error, art.source, "%s has changed since the puzzle was opened", art.path);
}

/* An SVG may link to other files, and its size may change the scale of all. */
bool source_is_same(const Puzzle *puzzle, const Puzzle *earlier, int number) {
    Art art = *art_at(puzzle, number), was = *art_at(earlier, number);
    if (!art.path)
        return true;
    if (art.pixels_per_unit > 0 || was.pixels_per_unit > 0 ||
        puzzle->pixels_per_unit != earlier->pixels_per_unit)
        return false;
    const ringproof_picture *given = find_supplied(puzzle, art), *had = find_supplied(earlier, was);
    return given || had ? given && had && given->rgba == had->rgba : art.stamp == was.stamp;
}

bool source_is_svg(const Puzzle *puzzle, Art art) {
    return !find_supplied(puzzle, art) && picture_is_svg(art.path);
}

bool source_list_art(Pool *pool, Art art, Paths *paths) {
    if (!art.path)
        return true;
    if (!PUSH(pool, *paths, art.path))
        return false;
    /* What else is wrong with an SVG is told when it is drawn. */
    Paths names = {0};
    if (picture_is_svg(art.path) && !svg_linked_pictures(pool, art.path, &names))
        return pool->error->kind != RINGPROOF_OUT_OF_MEMORY;
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_beside(pool, art.path, names.items[i]);
        if (!path || !PUSH(pool, *paths, path))
            return false;
    }
    return true;
}

bool source_list(Pool *pool, const Puzzle *puzzle, Paths *paths) {
    for (int i = 0; i < art_count(puzzle); i++)
        if (!source_list_art(pool, *art_at(puzzle, i), paths))
            return false;
    return true;
}

static bool read_whole(Pool *pool, const Puzzle *puzzle, Art art, Picture *picture,
                       PictureFacts *facts) {
    const ringproof_picture *given = find_supplied(puzzle, art);
    *facts = (PictureFacts){.pixels_per_unit = 1, .frames = 1};
    PictureOptions options = {puzzle->frame, art.pixels_per_unit > 0 ? art.pixels_per_unit
                                                                     : puzzle->pixels_per_unit};
    if (given)
        *picture = (Picture){given->width, given->height, (Pixel *)given->rgba, NULL};
    return given || (source_check_unchanged(pool->error, puzzle, art) &&
                     picture_read_with(pool, art.path, art.source, options, picture, facts));
}

bool source_hold_atlas(Pool *pool, Puzzle *puzzle, Art art) {
    Picture atlas;
    PictureFacts facts;
    if (!art.path || art.pixels_per_unit > 0 || find_supplied(puzzle, art))
        return true;
    if (!read_whole(pool, puzzle, art, &atlas, &facts))
        return pool->error->kind != RINGPROOF_OUT_OF_MEMORY;
    if (facts.frames == 1)
        return PUSH(pool, puzzle->supplied, picture_shared(&atlas, art.path));
    pool_drop(pool, atlas.pixels);
    return true;
}

bool source_view(Pool *pool, const Puzzle *puzzle, Art art, Region region, Picture *picture,
                 PictureFacts *facts) {
    if (region.width == 0)
        return read_whole(pool, puzzle, art, picture, facts);
    Picture atlas;
    if (!read_whole(pool, puzzle, art, &atlas, facts))
        return false;
    double unit = facts->pixels_per_unit;
    if (region.x + region.width > atlas.width || region.y + region.height > atlas.height)
        return REFUSE(pool->error, region.source,
                      "the region reaches to [%.0f, %.0f], but %s is %g x %g %s; it is [x, y, "
                      "width, height], with y counted from the top",
                      (region.x + region.width) / unit, (region.y + region.height) / unit,
                      path_name(art.path), units_rounded(unit, atlas.width),
                      units_rounded(unit, atlas.height), units_name(unit));
    bool ok = copy_rows(pool, (const uint8_t *)picture_at(&atlas, region.x, region.y),
                        atlas.width * sizeof(Pixel), region.width, region.height, picture);
    pool_drop(pool, find_supplied(puzzle, art) ? NULL : atlas.pixels);
    return ok;
}

bool source_read(Pool *pool, const Puzzle *puzzle, Art art, Region region, Picture *picture,
                 PictureFacts *facts) {
    const ringproof_picture *given = find_supplied(puzzle, art);
    return source_view(pool, puzzle, art, region, picture, facts) &&
           (!given || region.width != 0 || source_copy(pool, given, art.source, picture));
}

static bool is_opaque_at(const Picture *picture, int x, int y) {
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height &&
           pixel_is_opaque(*picture_at(picture, x, y));
}

/* Transparency is wall under a `floor` rule, but all round the sprite it must not eat into it. */
static bool must_survive(const Picture *sprite, int x, int y, int reach) {
    return is_opaque_at(sprite, x, y) ||
           (is_opaque_at(sprite, x - reach, y) && is_opaque_at(sprite, x + reach, y)) ||
           (is_opaque_at(sprite, x, y - reach) && is_opaque_at(sprite, x, y + reach));
}

/* Shrinking skips pixels, so each wall pixel takes over the one that it falls in. */
static bool keep_walls(Pool *pool, const Ring *ring, const Picture *sprite, Picture *scaled) {
    Mask walls;
    if (!mask_new(pool, sprite->width, sprite->height, &walls))
        return false;
    sort_pixels(sprite, ring->rule, ORIGIN, EVERYWHERE, &walls);
    int reach = (int)ceil(1.5 / ring->scale);
    for (Scan scan = scan_mask(&walls); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (must_survive(sprite, x, scan.y, reach))
                *picture_at(scaled, (int)((x + 0.5) * ring->scale),
                            (int)((scan.y + 0.5) * ring->scale)) = *picture_at(sprite, x, scan.y);
    pool_drop(pool, walls.words);
    return true;
}

/* The sprite's pixel under each of `count` scaled ones, which may be one past its last. */
static int *scaled_from(Pool *pool, int count, double scale) {
    int *from = NEW(pool, int, count);
    for (int i = 0; from && i < count; i++)
        from[i] = (int)((i + 0.5) / scale);
    return from;
}

bool source_scale(Pool *pool, const Ring *ring, const Picture *sprite, Picture *scaled) {
    *scaled = *sprite;
    if (ring->scale == 1)
        return true;
    double width = ceil(sprite->width * ring->scale);
    double height = ceil(sprite->height * ring->scale);
    if (MAX(width, height) > MAX_PICTURE_SIDE)
        return FAIL(pool->error, RINGPROOF_OVER_LIMIT, ring->source,
                    "`scale` makes the sprite of %s %.0f x %.0f px, over the limit of %d a side",
                    ring->label, width, height, MAX_PICTURE_SIDE);
    int *columns = scaled_from(pool, (int)width, ring->scale);
    int *rows = columns ? scaled_from(pool, (int)height, ring->scale) : NULL;
    bool repeats = ring->scale > 1;
    if (!rows ||
        !picture_new(pool, (int)width, repeats ? rows[(int)height - 1] + 1 : (int)height, scaled))
        return false;
    for (int y = 0; y < scaled->height; y++) {
        int from = repeats ? y : rows[y];
        for (int x = 0; from < sprite->height && x < scaled->width && columns[x] < sprite->width;
             x++)
            *picture_at(scaled, x, y) = *picture_at(sprite, columns[x], from);
    }
    scaled->height = (int)height;
    scaled->rows = repeats ? rows : NULL;
    pool_drop(pool, columns);
    return repeats || keep_walls(pool, ring, sprite, scaled);
}

bool ringproof_each_picture(const char *path, ringproof_path_visitor *visit, void *user,
                            ringproof_error *error) {
    SCOPED Pool pool = {.error = error};
    Puzzle puzzle;
    Paths paths = {0};
    bool ok = puzzle_load(&pool, path, &puzzle) && source_list(&pool, &puzzle, &paths);
    for (size_t i = 0; ok && i < paths.count; i++)
        ok = visit(user, paths.items[i]) ||
             FAIL(error, RINGPROOF_STOPPED, NOWHERE, "stopped before the end");
    return ok;
}
