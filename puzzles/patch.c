#include "puzzles/patch.h"

#include "puzzles/art/paint_wall.h"

#include <string.h>

static void wall_up_cells(Map *map, const Wall *wall) {
    Cell from = {(int)wall->from.x, (int)wall->from.y};
    Cell to = {(int)wall->to.x, (int)wall->to.y};
    if (wall->kind == WALL_IN_DOOR) {
        from = doorway_cell(map, &wall->door);
        from.x = (int)lround((wall->door.angle - wall->door.width / 2) * map->columns);
        to = (Cell){from.x + (int)lround(wall->door.width * map->columns) - 1, from.y};
    }
    for (int row = MIN(from.y, to.y); row <= MAX(from.y, to.y); row++)
        for (int column = MIN(from.x, to.x); column <= MAX(from.x, to.x); column++)
            map->cells[(size_t)row * map->columns + wrap(column, map->columns)] = '#';
}

static bool patch_maps(Pool *pool, const Puzzle *puzzle, const Walls *walls, Patch *patch) {
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        Map *map = &patch->rings[ring].map;
        if (!(map->cells = pool_copy(pool, map->cells, map->rows, map->columns)))
            return false;
    }
    for (size_t i = 0; i < walls->count; i++)
        wall_up_cells(&patch->rings[walls->items[i].door.ring].map, &walls->items[i]);
    return true;
}

static bool paint_on(Pool *pool, const ringproof_puzzle *original, Art art, const Wall *wall,
                     Patch *patch) {
    if (!art.path)
        return true;
    size_t at = 0;
    while (at < patch->pictures.count && strcmp(patch->pictures.items[at].path, art.path) != 0)
        at++;
    PatchedPicture fresh = {.path = art.path};
    if (at == patch->pictures.count &&
        (!source_read(pool, &original->puzzle, (Supplied){0}, art, (Region){0}, &fresh.picture) ||
         !PUSH(pool, patch->pictures, fresh)))
        return false;
    PatchedPicture *patched = &patch->pictures.items[at];
    SvgStroke stroke = masonry_paint(original, wall, art, &patched->picture);
    return art.pixels_per_unit == 0 || PUSH(pool, patched->strokes, stroke);
}

bool patch_apply(Pool *pool, const ringproof_puzzle *original, const Walls *walls, Patch *patch) {
    const Puzzle *puzzle = &original->puzzle;
    *patch = (Patch){.rings = pool_copy(pool, puzzle->rings, puzzle->ring_count, sizeof(Ring))};
    if (!patch->rings || puzzle->has_maps)
        return patch->rings && patch_maps(pool, puzzle, walls, patch);
    for (const Wall *wall = walls->items; wall && wall < walls->items + walls->count; wall++) {
        const Ring *ring = wall->door.ring == BOARD ? NULL : &puzzle->rings[wall->door.ring];
        bool on_sprite = ring && ring->sprite.path;
        if (!paint_on(pool, original, on_sprite ? ring->sprite : puzzle->board, wall, patch) ||
            !paint_on(pool, original, on_sprite ? ring->mask : puzzle->mask, wall, patch))
            return false;
    }
    return true;
}

static bool read_patched(ringproof_puzzle *handle, const ringproof_puzzle *original,
                         const Walls *walls) {
    Patch patch;
    if (!patch_apply(&handle->pool, original, walls, &patch))
        return false;
    handle->puzzle = original->puzzle;
    handle->puzzle.rings = patch.rings;
    handle->puzzle.warnings = (Notes){0};

    ringproof_picture *pictures = NEW(&handle->pool, ringproof_picture, patch.pictures.count);
    for (size_t i = 0; pictures && i < patch.pictures.count; i++) {
        const PatchedPicture *patched = &patch.pictures.items[i];
        pictures[i] = (ringproof_picture){patched->path, patched->picture.width,
                                          patched->picture.height, 0, &patched->picture.pixels->r};
    }
    return pictures &&
           handle_read_art(handle, (Supplied){pictures, patch.pictures.count, .by_path = true});
}

ringproof_puzzle *patch_open(const ringproof_puzzle *original, const Walls *walls, Error *error) {
    ringproof_puzzle *handle = handle_new(error);
    if (handle && read_patched(handle, original, walls))
        return handle;
    ringproof_close(handle);
    return NULL;
}
