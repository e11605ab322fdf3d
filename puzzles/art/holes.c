/* A notch or a sharp corner is a narrow gap with one mouth. A hole has two. */
#include "puzzles/art/holes.h"

#include "puzzles/art/regions.h"
#include "puzzles/art/shapes.h"
#include "support/platform/processor.h"

typedef struct {
    uint32_t first_mouth; /* plus 1 */
    bool is_hole;
} Gap;

static void look_round(const Regions *mouths, int x, int y, Gap *gap) {
    for (size_t i = 0; i < LENGTH(BESIDE); i++) {
        uint32_t mouth = regions_at(mouths, x + BESIDE[i].x, y + BESIDE[i].y);
        if (mouth == NO_REGION)
            continue;
        gap->is_hole |= gap->first_mouth != 0 && gap->first_mouth != mouth + 1;
        gap->first_mouth = mouth + 1;
    }
}

static bool find_mouths(Pool *pool, const Mask *walls, const Mask *slits, Regions *mouths) {
    Mask beside = *slits;
    if (!mask_copy(pool, &beside) || !mask_thicken(pool, &beside, 1.5, 1))
        return false;
    mask_remove(&beside, walls);
    mask_remove(&beside, slits);
    return regions_find(pool, &beside, ORIGIN, EVERYWHERE, true, mouths);
}

bool holes_find(Pool *pool, const Mask *walls, double width, int longest, Mask *holes) {
    Mask slits;
    Regions regions, mouths;
    *holes = (Mask){0};
    if (!mask_slits(pool, walls, width, &slits))
        return false;
    if (mask_area(&slits) == 0)
        return true;
    const RegionBox *boxes = regions_measure(pool, &slits, &regions);
    Gap *gaps = boxes ? NEW(pool, Gap, regions.count) : NULL;
    if (!gaps || !find_mouths(pool, walls, &slits, &mouths))
        return false;
    const Strip *strips = regions.strips.items, *end = strips + regions.strips.count;
    for (const Strip *strip = strips; strip < end; strip++)
        for (int x = strip->run.from; x < strip->run.to; x++)
            look_round(&mouths, x, strip->y, &gaps[strip->region]);
    for (const Strip *strip = strips; strip < end; strip++) {
        if (!gaps[strip->region].is_hole || box_length(boxes[strip->region]) > longest)
            continue;
        if (!holes->words && !mask_new(pool, walls->width, walls->height, holes))
            return false;
        mask_set_run(holes, strip->y, strip->run);
    }
    return true;
}

bool holes_drop_grooves(Pool *pool, const Mask *walls, Mask *holes) {
    enum { WIDEST_GROOVE = 4, SHORTEST_GROOVE = 32 };
    Mask grooves;
    if (!mask_slits(pool, walls, WIDEST_GROOVE + 1, &grooves) ||
        !mask_drop_short(pool, &grooves, SHORTEST_GROOVE))
        return false;
    mask_remove(holes, &grooves);
    return true;
}

/* A word of floor, and those of the pixels to its left and right. Beyond the picture is floor. */
typedef struct {
    uint64_t left, here, right;
} Floor;

static Floor floor_at(const Mask *walls, int y, int word) {
    if (y < 0 || y >= walls->height)
        return (Floor){UINT64_MAX, UINT64_MAX, UINT64_MAX};
    const uint64_t *at = mask_row(walls, y) + word;
    return (Floor){~(at[0] << 1 | (word > 0 ? at[-1] >> 63 : 0)), ~at[0],
                   ~(at[0] >> 1 | at[1] << 63)};
}

/* Yokoi's connectivity number: going round a pixel, count the sides at which a stretch of floor
 * ends. Two or more, and the stretches meet only through the pixel. */
static uint64_t necks_at(const Mask *walls, int y, int word) {
    Floor up = floor_at(walls, y - 1, word), row = floor_at(walls, y, word),
          down = floor_at(walls, y + 1, word);
    uint64_t east = row.right & ~(up.right & up.here), north = up.here & ~(up.left & row.left);
    uint64_t west = row.left & ~(down.left & down.here),
             south = down.here & ~(down.right & row.right);
    uint64_t two = (east & north) | (west & south) | ((east | north) & (west | south));
    return row.here & two & run_bits((Run){0, walls->width}, word);
}

VECTORIZED bool pinholes_find(Pool *pool, const Mask *walls, Mask *holes) {
    Mask found;
    if (!mask_new(pool, walls->width, walls->height, &found))
        return false;
    for (int y = 0; y < walls->height; y++)
        for (int word = 0; word + 1 < walls->stride; word++)
            mask_row(&found, y)[word] = necks_at(walls, y, word);
    *holes = mask_area(&found) > 0 ? found : (Mask){0};
    return true;
}

/* Walls up the floor that holds a pixel, if it is only a speck. */
static void fill_if_speck(Mask *walls, Cell from) {
    enum { LARGEST_SPECK = 24 };
    Cell cells[LARGEST_SPECK + LENGTH(BESIDE)] = {from};
    if (!mask_holds(walls, from.x, from.y) || mask_get(walls, from.x, from.y))
        return;
    mask_set(walls, from.x, from.y);
    int count = 1;
    for (int next = 0; next < count && count <= LARGEST_SPECK; next++)
        for (const Cell *side = BESIDE; side < BESIDE + LENGTH(BESIDE); side++) {
            Cell to = {cells[next].x + side->x, cells[next].y + side->y};
            if (mask_holds(walls, to.x, to.y) && !mask_get(walls, to.x, to.y)) {
                mask_set(walls, to.x, to.y);
                cells[count++] = to;
            }
        }
    for (int i = 0; count > LARGEST_SPECK && i < count; i++)
        mask_clear(walls, cells[i].x, cells[i].y);
}

static bool is_neck(const Mask *walls, int x, int y) {
    return necks_at(walls, y, x / 64) >> x % 64 & 1;
}

bool holes_lead_anywhere(Mask *walls, const Mask *holes) {
    for (Scan scan = scan_mask(holes); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            if (is_neck(walls, x, scan.y)) {
                mask_set(walls, x, scan.y);
                for (const Cell *side = BESIDE; side < BESIDE + LENGTH(BESIDE); side++)
                    fill_if_speck(walls, (Cell){x + side->x, scan.y + side->y});
                mask_clear(walls, x, scan.y);
            }
            if (is_neck(walls, x, scan.y))
                return true;
            mask_set(walls, x, scan.y);
        }
    return false;
}
