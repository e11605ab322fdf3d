#include "puzzles/art/shapes.h"
#include "puzzles/art/suspects.h"

/* Colours by the top four bits of each channel, and one more for all that is transparent. */
enum { SHADES = 16, CLEAR = SHADES * SHADES * SHADES, SMALLEST_PATCH = 4 };
/* A colour is not of a side if it is this many times more common on the other. */
#define LEAST_ODDS 4

typedef struct {
    double on[2]; /* floor, and wall */
} Tally;

static int shade_at(const Sheet *sheet, int x, int y) {
    const Picture *art = &sheet->shown;
    Pixel pixel = *picture_at(art, MIN((int)((x + 0.5) / sheet->scale), art->width - 1),
                              MIN((int)((y + 0.5) / sheet->scale), art->height - 1));
    int shade = (pixel.r / SHADES * SHADES + pixel.g / SHADES) * SHADES + pixel.b / SHADES;
    return pixel.a < 32 ? CLEAR : shade;
}

/* By side: the pixels whose colour may be of it. */
static bool read_art(Pool *pool, const Part *part, Mask *may_be) {
    const Sheet *sheet = part->sheet;
    const Mask *walls = &sheet->walls;
    Tally *tallies = NEW(pool, Tally, CLEAR + 1);
    if (!tallies || !mask_new(pool, walls->width, walls->height, &may_be[0]) ||
        !mask_new(pool, walls->width, walls->height, &may_be[1]))
        return false;
    for (Scan scan = scan_annulus(walls, sheet->center, part->annulus); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            tallies[shade_at(sheet, x, scan.y)].on[mask_get(walls, x, scan.y)]++;
    Tally all = {0};
    for (int i = 0; i <= CLEAR; i++)
        all = (Tally){{all.on[0] + tallies[i].on[0], all.on[1] + tallies[i].on[1]}};
    for (Scan scan = scan_annulus(walls, sheet->center, part->annulus); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            Tally tally = tallies[shade_at(sheet, x, scan.y)];
            for (int side = 0; side < 2; side++)
                if (LEAST_ODDS * tally.on[side] * all.on[!side] >= tally.on[!side] * all.on[side])
                    mask_set(&may_be[side], x, scan.y);
        }
    return true;
}

/* The walls that the art does not show. A thin line across such a door goes with it. */
static bool find_unpainted(Pool *pool, const Mask *walls, Mask painted, double thin, Mask *doors) {
    *doors = *walls;
    if (!mask_copy(pool, doors) || !mask_keep_apart(pool, doors, &painted))
        return false;
    Mask near = *doors;
    if (!mask_copy(pool, &near) || !mask_drop_short(pool, &near, SMALLEST_PATCH) ||
        !mask_thicken(pool, &near, 2 * thin, 1) || !mask_copy(pool, &painted) ||
        !mask_open(pool, &painted, thin))
        return false;
    mask_intersect(&near, walls);
    mask_remove(&near, &painted);
    mask_add(doors, &near);
    return true;
}

bool find_stale_mask(Pool *pool, const Part *part, double wall_width, Mask *stale) {
    const Mask *walls = &part->sheet->walls;
    Mask may_be[2];
    /* Thin lines of the walls' colour are the very thing that masks are made to leave out. */
    double thin = 0.6 * wall_width;
    if (!read_art(pool, part, may_be) || !find_unpainted(pool, walls, may_be[1], thin, stale))
        return false;
    Mask *unmasked = &may_be[1];
    mask_remove(unmasked, &may_be[0]);
    Mask near_walls = *walls;
    if (!mask_copy(pool, &near_walls) || !mask_thicken(pool, &near_walls, wall_width / 4, 1) ||
        !mask_open(pool, unmasked, thin) || !mask_keep_apart(pool, unmasked, &near_walls) ||
        !mask_thicken(pool, unmasked, wall_width / 4 + 1.5, 1))
        return false;
    mask_remove(unmasked, walls);
    mask_add(stale, unmasked);
    return mask_drop_short(pool, stale, SMALLEST_PATCH);
}
