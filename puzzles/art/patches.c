#include "puzzles/art/patches.h"

#include "puzzles/art/units.h"
#include "support/platform/path.h"

bool patches_find(Pool *pool, const Puzzle *puzzle, const Alternative *alternative,
                  Patches *patches) {
    *patches = (Patches){puzzle, alternative, NEW(pool, Regions, puzzle->ring_count + 1), 0};
    for (int i = 0; patches->regions && i <= puzzle->ring_count; i++) {
        const Mask *flips = &alternative->flips[i];
        if (flips->words &&
            !regions_find(pool, flips, ORIGIN, EVERYWHERE, true, &patches->regions[i]))
            return false;
        patches->count += patches->regions[i].count;
    }
    return patches->regions != NULL;
}

bool patches_take(Pool *pool, const Patches *patches, uint32_t count, Alternative *fewer) {
    *fewer = *patches->alternative;
    fewer->flips = NEW(pool, Mask, patches->puzzle->ring_count + 1);
    for (int i = 0; fewer->flips && count > 0; i++) {
        const Regions *regions = &patches->regions[i];
        const Mask *all = &patches->alternative->flips[i];
        if (regions->count > 0 && !mask_new(pool, all->width, all->height, &fewer->flips[i]))
            return false;
        for (size_t strip = 0; strip < regions->strips.count; strip++)
            if (regions->strips.items[strip].region < count)
                mask_set_run(&fewer->flips[i], regions->strips.items[strip].y,
                             regions->strips.items[strip].run);
        count -= MIN(count, regions->count);
    }
    return fewer->flips != NULL;
}

SheetPoint patches_locate(const Patches *patches, uint32_t index) {
    const Regions *regions = patches->regions;
    for (; index >= regions->count; regions++)
        index -= regions->count;
    const Strip *strip = regions->strips.items;
    size_t count = 0;
    for (size_t i = 0; i < regions->strips.count; i++)
        count += strip[i].region == index;
    for (size_t before = count / 2; strip->region != index || before-- > 0;)
        strip++;
    return (SheetPoint){(int)(regions - patches->regions) - 1,
                        cell_center((Cell){(strip->run.from + strip->run.to - 1) / 2, strip->y})};
}

const char *sheet_point_words(Pool *pool, const Puzzle *puzzle, SheetPoint point) {
    static const Ring board = {.scale = 1};
    const Ring *ring = point.ring == BOARD ? &board : &puzzle->rings[point.ring];
    Art art = sorted_art(puzzle, point.ring);
    double unit = art_scale(art);
    return pool_format(pool, "[%g, %g] in %s",
                       units_rounded(unit, ring->region.x + floor(point.at.x / ring->scale)),
                       units_rounded(unit, ring->region.y + floor(point.at.y / ring->scale)),
                       path_name(art.path));
}
