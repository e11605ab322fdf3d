#include "puzzles/art/sources.h"

#include "puzzles/art/sort.h"
#include "support/file.h"

#include <string.h>

static bool copy_rows(Pool *pool, const uint8_t *first, size_t stride, int width, int height,
                      Picture *picture) {
    if (!picture_new(pool, width, height, picture))
        return false;
    for (int y = 0; y < height; y++)
        memcpy(picture_at(picture, 0, y), first + y * stride, width * sizeof(Pixel));
    return true;
}

static bool copy_supplied(Pool *pool, const ringproof_picture *given, Art art, Picture *picture) {
    size_t row = (size_t)given->width * sizeof(Pixel);
    if (!given->rgba || given->width < 1 || given->width > MAX_PICTURE_SIDE || given->height < 1 ||
        given->height > MAX_PICTURE_SIDE || (given->stride != 0 && given->stride < row))
        return REFUSE(pool->error, art.source,
                      "the picture given as %s must have pixels, sides of 1 to %d, and a stride "
                      "of at least 4 bytes a pixel",
                      given->name, MAX_PICTURE_SIDE);
    return copy_rows(pool, given->rgba, given->stride ? given->stride : row, given->width,
                     given->height, picture);
}

static bool read_whole(Pool *pool, const Puzzle *puzzle, Supplied supplied, Art art,
                       Picture *picture) {
    for (size_t i = 0; i < supplied.count; i++) {
        const char *name = supplied.items[i].name;
        const char *path = supplied.by_path ? name : path_beside(pool, puzzle->file, name);
        if (!path)
            return false;
        if (strcmp(path, art.path) == 0)
            return copy_supplied(pool, &supplied.items[i], art, picture);
    }
    return picture_read(pool, art.path, art.source, picture);
}

bool source_read(Pool *pool, const Puzzle *puzzle, Supplied supplied, Art art, Region region,
                 Picture *picture) {
    if (region.width == 0)
        return read_whole(pool, puzzle, supplied, art, picture);
    Picture atlas;
    if (!read_whole(pool, puzzle, supplied, art, &atlas))
        return false;
    if (region.x + region.width > atlas.width || region.y + region.height > atlas.height)
        return REFUSE(pool->error, region.source,
                      "the region reaches to [%d, %d], but %s is %d x %d px; it is [x, y, width, "
                      "height], with y counted from the top",
                      region.x + region.width, region.y + region.height, path_name(art.path),
                      atlas.width, atlas.height);
    bool ok = copy_rows(pool, (const uint8_t *)picture_at(&atlas, region.x, region.y),
                        atlas.width * sizeof(Pixel), region.width, region.height, picture);
    pool_drop(pool, atlas.pixels);
    return ok;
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
    sort_pixels(sprite, ring->rule, (Point){0, 0}, EVERYWHERE, &walls);
    int reach = (int)ceil(1.5 / ring->scale);
    for (Scan scan = scan_annulus(&walls, (Point){0, 0}, EVERYWHERE); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (must_survive(sprite, x, scan.y, reach))
                *picture_at(scaled, (int)((x + 0.5) * ring->scale),
                            (int)((scan.y + 0.5) * ring->scale)) = *picture_at(sprite, x, scan.y);
    pool_drop(pool, walls.words);
    return true;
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
    if (!picture_new(pool, (int)width, (int)height, scaled))
        return false;
    for (int y = 0; y < scaled->height; y++)
        for (int x = 0; x < scaled->width; x++) {
            int from_x = (int)((x + 0.5) / ring->scale);
            int from_y = (int)((y + 0.5) / ring->scale);
            if (from_x < sprite->width && from_y < sprite->height)
                *picture_at(scaled, x, y) = *picture_at(sprite, from_x, from_y);
        }
    return ring->scale > 1 || keep_walls(pool, ring, sprite, scaled);
}
