/* Rings with too few walls, or too many. */
#include "puzzles/art/regions.h"
#include "support/groups.h"
#include "verifier/advice/warnings.h"

#include <string.h>

#define SEALED "rings with no way through"

static bool is_bare(const ringproof_puzzle *handle, int ring) {
    const Map *map = &handle->puzzle.rings[ring].map;
    for (size_t i = 0; i < handle->layers.list.count; i++)
        if (handle->layers.list.items[i].ring == ring)
            return annulus_is_empty(handle->layers.list.items[i].reach);
    return map->cells && !memchr(map->cells, '#', (size_t)map->rows * map->columns);
}

bool warn_of_walls(const ringproof_puzzle *handle, Result *result) {
    for (int i = 0; i < handle->puzzle.ring_count; i++) {
        const Ring *ring = &handle->puzzle.rings[i];
        if (is_bare(handle, i) &&
            !notes_add_like(
                &result->pool, &result->warnings, (Topic){"rings with no walls", ring->label},
                ring->map.cells ? ring->map.source : ring->source,
                "%s has no walls, so it joins all the doors beside it however it stands; %s",
                ring->label,
                ring->map.cells ? "draw walls in its map with `#`"
                                : "check its `radii`, and that the colour rule finds its walls"))
            return false;
    }
    return true;
}

static bool warn_of_sealed_map(const Puzzle *puzzle, const Maze *maze, int index, Result *result) {
    const MazeLayer *layer = &maze->layers[index];
    SCOPED Pool scratch = pool_scratch(&result->pool);
    uint32_t *groups = NEW(&scratch, uint32_t, maze->room_count);
    BlockRange *seams = NEW(&scratch, BlockRange, maze->room_count); /* by group */
    if (!groups || !seams)
        return false;
    /* A way may lead through gates. */
    groups_reset(groups, maze->room_count);
    for (size_t i = 0; i < maze->locks.touching.count; i++)
        groups_join(groups, maze->locks.touching.items[i].from, maze->locks.touching.items[i].to);
    for (uint32_t room = layer->first_room; room < layer->first_room + layer->room_count; room++) {
        BlockRange own = maze->seams_of[room], *all = &seams[groups_root(groups, room)];
        *all = all == &seams[room] ? own
                                   : (BlockRange){MIN(all->from, own.from), MAX(all->to, own.to)};
        if (all->from < index && all->to > index)
            return true;
    }
    const char *cause = "no floor joins the top row of its map to the bottom row";
    if (maze->seams[index].sides[INNER_SIDE].doors.count == 0)
        cause = "the top row of its map is all wall";
    else if (maze->seams[index - 1].sides[OUTER_SIDE].doors.count == 0)
        cause = "the bottom row of its map is all wall";
    const Ring *ring = &puzzle->rings[layer->ring];
    return notes_add_like(
        &result->pool, &result->warnings, (Topic){SEALED, ring->label}, ring->map.source,
        "%s has no doors that lead through it: %s; open a way with `.`", ring->label, cause);
}

/* A layer holds only its own walls, so its corner stands for all that is outside it, and its centre
 * for all that is inside. */
static uint32_t region_of_end(const Regions *regions, const Layer *layer, int index,
                              const Spot *end) {
    if (end->layer > index)
        return regions_at(regions, 0, 0);
    if (end->layer < index)
        return regions_at(regions, (int)layer->center.x, (int)layer->center.y);
    return end->cells.count == 0 ? NO_REGION
                                 : regions_at(regions, end->cells.items->x, end->cells.items->y);
}

static bool warn_of_sealed_layer(const ringproof_puzzle *handle, int index, Result *result) {
    const Layers *layers = &handle->layers;
    const Layer *layer = &layers->list.items[index];
    SCOPED Pool scratch = pool_scratch(&result->pool);
    Regions regions;
    bool ok = regions_find(&scratch, &layer->walls, layer->center, EVERYWHERE, false, &regions);
    bool sealed = ok && region_of_end(&regions, layer, index, &layers->start) !=
                            region_of_end(&regions, layer, index, &layers->goal);
    if (!sealed)
        return ok;
    const Ring *ring = &handle->puzzle.rings[layer->ring];
    return notes_add_like(
        &result->pool, &result->warnings, (Topic){SEALED, ring->label}, ring->source,
        "%s has no doors that lead through it, so no state can be solved; check its "
        "`radii`, and that the colour rule takes its doors for floor%s",
        ring->label, handle->puzzle.clearance > 0 ? " as wide as `clearance`" : "");
}

bool warn_of_sealed_rings(const ringproof_puzzle *handle, const Maze *maze, Result *result) {
    const Puzzle *puzzle = &handle->puzzle;
    for (int i = 1; puzzle_is_exact(puzzle) && maze && i <= puzzle->ring_count; i++)
        if (!warn_of_sealed_map(puzzle, maze, i, result))
            return false;
    for (int i = 0; i < (int)handle->layers.list.count; i++)
        if (handle->layers.list.items[i].ring != BOARD && !warn_of_sealed_layer(handle, i, result))
            return false;
    return true;
}
