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

/* Whether eight pixels so far round a cell are all in its region. */
static bool is_surrounded(const Regions *regions, uint32_t region, Cell cell, int distance) {
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (regions_at(regions, cell.x + across * distance, cell.y + down * distance) != region)
                return false;
    return true;
}

Cell *regions_middles(Pool *pool, const Regions *regions, Point center, Annulus annulus) {
    enum { DEEP_ENOUGH = 24 };
    Cell *middles = NEW(pool, Cell, regions->count);
    double *depths = middles ? NEW(pool, double, regions->count) : NULL;
    for (uint32_t region = 0; depths && region < regions->count; region++)
        depths[region] = -INFINITY;
    for (size_t i = 0; depths && i < regions->strips.count; i++) {
        Strip strip = regions->strips.items[i];
        Cell cell = {(strip.run.from + strip.run.to) / 2, strip.y};
        double radius = distance(center, cell_center(cell));
        double most = MIN(MIN(radius - annulus.inner, annulus.outer - radius), DEEP_ENOUGH);
        int depth = 1;
        while (most > depths[strip.region] && depth < most &&
               is_surrounded(regions, strip.region, cell, depth))
            depth++;
        if (MIN(depth, most) > depths[strip.region]) {
            depths[strip.region] = MIN(depth, most);
            middles[strip.region] = cell;
        }
    }
    return depths ? middles : NULL;
}
