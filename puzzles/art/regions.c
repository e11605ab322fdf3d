#include "puzzles/art/regions.h"

#include "support/groups.h"

#include <stdlib.h>

static void join_touching(const Regions *regions, uint32_t *parents) {
    const Strip *strips = regions->strips.items;
    uint32_t above = 0;
    for (uint32_t i = 0; i < regions->strips.count; i++) {
        const Strip *strip = &strips[i];
        while (strips[above].y < strip->y - 1 ||
               (strips[above].y < strip->y && strips[above].run.to <= strip->run.from))
            above++;
        for (uint32_t j = above; strips[j].y < strip->y && strips[j].run.from < strip->run.to; j++)
            groups_join(parents, i, j);
    }
}

bool regions_find(Pool *pool, const Mask *mask, Point center, Annulus annulus, bool value,
                  Regions *regions) {
    *regions = (Regions){0};
    for (Scan scan = scan_annulus(mask, center, annulus); scan_next_of(&scan, value);)
        if (!PUSH(pool, regions->strips, (Strip){.y = scan.y, .run = scan.run}))
            return false;

    uint32_t *parents = NEW(pool, uint32_t, regions->strips.count);
    if (!parents)
        return false;
    groups_reset(parents, regions->strips.count);
    join_touching(regions, parents);

    Strip *strips = regions->strips.items;
    for (uint32_t i = 0; i < regions->strips.count; i++) {
        uint32_t root = groups_root(parents, i);
        strips[i].region = root == i ? regions->count++ : strips[root].region;
    }
    pool_drop(pool, parents);
    return true;
}

RegionBox *regions_measure(Pool *pool, const Mask *mask, Regions *regions) {
    if (!regions_find(pool, mask, ORIGIN, EVERYWHERE, true, regions))
        return NULL;
    RegionBox *boxes = NEW(pool, RegionBox, regions->count);
    for (size_t i = 0; boxes && i < regions->strips.count; i++) {
        Strip strip = regions->strips.items[i];
        RegionBox *box = &boxes[strip.region];
        if (box->area == 0)
            *box = (RegionBox){.left = strip.run.from, .top = strip.y};
        box->area += strip.run.to - strip.run.from;
        box->left = MIN(box->left, strip.run.from);
        box->right = MAX(box->right, strip.run.to);
        box->bottom = strip.y + 1;
    }
    return boxes;
}

static int compare_pixel(const void *key, const void *item) {
    const Strip *pixel = key;
    const Strip *strip = item;
    if (pixel->y != strip->y)
        return COMPARE(pixel->y, strip->y);
    return (pixel->run.from >= strip->run.to) - (pixel->run.from < strip->run.from);
}

uint32_t regions_at(const Regions *regions, int x, int y) {
    if (regions->strips.count == 0)
        return NO_REGION;
    Strip pixel = {.y = y, .run = {x, x + 1}};
    const Strip *strip =
        bsearch(&pixel, regions->strips.items, regions->strips.count, sizeof pixel, compare_pixel);
    return strip ? strip->region : NO_REGION;
}
