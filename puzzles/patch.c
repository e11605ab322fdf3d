#include "puzzles/patch.h"

#include "puzzles/art/paint_wall.h"

#include <string.h>

/* The columns of a map's door. They may run past the last, and wrap round. */
static Run door_columns(const Map *map, const Doorway *door) {
    int first = (int)lround((door->angle - door->width / 2 + 1) * map->columns);
    return (Run){first, first + (int)lround(door->width * map->columns)};
}

/* Whether a disc of a picture touches the door's arc, as thick as a wall in it is at least. */
static bool lies_in_door(const ringproof_puzzle *handle, const Doorway *door, Point at,
                         double radius) {
    const Puzzle *puzzle = &handle->puzzle;
    Point center = handle->sheets.board.center;
    double aside = remainder(atan2(at.x - center.x, center.y - at.y) / FULL_TURN - door->angle, 1);
    Point nearest =
        polar(center, door->radius, door->angle + CLAMP(aside, -door->width / 2, door->width / 2));
    return layers_at(&handle->layers, distance(center, at)) == door->layer &&
           distance(nearest, at) <
               radius + corridor_wall_thickness(puzzle, door->ring) + puzzle->clearance / 2;
}

bool door_holds_lock(const ringproof_puzzle *handle, const Doorway *door) {
    const Puzzle *puzzle = &handle->puzzle;
    if (!puzzle->has_maps) {
        bool holds = false;
        for (size_t i = 0; i < puzzle->keys.count; i++)
            holds |= lies_in_door(handle, door, puzzle->keys.items[i].at, 0);
        for (size_t i = 0; i < puzzle->gates.count; i++)
            holds |= lies_in_door(handle, door, puzzle->gates.items[i].at,
                                  puzzle->gates.items[i].radius);
        return holds;
    }
    const Map *map = &puzzle->rings[door->ring].map;
    for (Run run = door_columns(map, door); run.from < run.to; run.from++)
        if (map_cell(map, doorway_cell(map, door).y, run.from % map->columns) != '.')
            return true;
    return false;
}

bool door_parts_room(const Puzzle *puzzle, const Doorway *door) {
    if (!puzzle->has_maps)
        return false;
    const Map *map = &puzzle->rings[door->ring].map;
    int row = door->outer_edge ? 1 : map->rows - 2, openings = 0;
    Run run = door_columns(map, door);
    for (int at = run.from; map->rows > 1 && at < run.to; at++)
        openings += !map_is_wall(map, row, at % map->columns) &&
                    (at == run.from || map_is_wall(map, row, (at - 1) % map->columns));
    return openings > 1;
}

void wall_up_cells(Map *map, const Wall *wall) {
    Cell from = {(int)wall->from.x, (int)wall->from.y};
    Cell to = {(int)wall->to.x, (int)wall->to.y};
    if (wall->kind == WALL_IN_DOOR) {
        Run run = door_columns(map, &wall->door);
        from = (Cell){run.from, doorway_cell(map, &wall->door).y};
        to = (Cell){run.to - 1, from.y};
    }
    for (int row = MIN(from.y, to.y); row <= MAX(from.y, to.y); row++)
        for (int column = MIN(from.x, to.x); column <= MAX(from.x, to.x); column++)
            map->cells[(size_t)row * map->columns + wrap(column, map->columns)] = '#';
}

static bool paint_on(Pool *pool, const ringproof_puzzle *original, const Wall *wall, bool is_mask,
                     Patch *patch) {
    Art art = ring_art(&original->puzzle, wall->door.ring, is_mask);
    if (!art.path)
        return true;
    size_t at = 0;
    while (at < patch->pictures.count && strcmp(patch->pictures.items[at].path, art.path) != 0)
        at++;
    PatchedPicture fresh = {.path = art.path};
    if (at == patch->pictures.count &&
        (!source_read(pool, &original->puzzle, art, (Region){0}, &fresh.picture,
                      &(PictureFacts){0}) ||
         !PUSH(pool, patch->pictures, fresh) ||
         !PUSH(pool, patch->puzzle.supplied, picture_shared(&fresh.picture, art.path))))
        return false;
    PatchedPicture *patched = &patch->pictures.items[at];
    Brushstrokes strokes;
    bool ok = wall_strokes(pool, original, wall, &patched->picture, &strokes);
    for (size_t i = 0; ok && i < strokes.count; i++) {
        /* A mask shows no shadows. */
        strokes.items[i].source.shade *= !is_mask;
        stroke_paint(&strokes.items[i], &patched->picture);
        ok = PUSH(pool, patched->strokes, stroke_in_units(strokes.items[i], art_scale(art)));
    }
    return ok;
}

bool patch_apply(Pool *pool, const ringproof_puzzle *original, const Walls *walls, Patch *patch) {
    const Puzzle *puzzle = &original->puzzle;
    *patch = (Patch){0};
    bool ok = puzzle_copy(pool, puzzle, &patch->puzzle);
    for (size_t i = 0; ok && i < walls->count; i++) {
        const Wall *wall = &walls->items[i];
        if (puzzle->has_maps)
            wall_up_cells(&patch->puzzle.rings[wall->door.ring].map, wall);
        ok = paint_on(pool, original, wall, false, patch) &&
             paint_on(pool, original, wall, true, patch);
    }
    return ok;
}

ringproof_puzzle *patch_open(const ringproof_puzzle *original, const Walls *walls, Error *error) {
    ringproof_puzzle *handle = puzzle_new(error);
    Patch patch;
    if (handle && patch_apply(&handle->pool, original, walls, &patch)) {
        handle->puzzle = patch.puzzle;
        if (puzzle_read_art(handle))
            return handle;
    }
    ringproof_close(handle);
    return NULL;
}
