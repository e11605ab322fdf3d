#include "puzzles/art/door_rim.h"

#include "puzzles/art/swatch.h"

#include <stdlib.h>

enum { SPOKES = 720, LEAST_SPOKES = 24 };
/* How far the soft edge of a wall may reach past the edge of its ring. */
#define SPRITE_FRINGE 2.0
#define CUT_FRINGE 1.0
#define THIN_RIM 4.0

/* The radius among `near` that has the most wall, and of equals the middle one. */
static double fullest_radius(const Sheet *sheet, Annulus near) {
    enum { TRIED = 9 };
    double best = 0, most = -INFINITY;
    for (int i = 0; i < TRIED; i++) {
        double radius = near.inner + annulus_width(near) * (i + 0.5) / TRIED;
        double walls = -fabs(i - (TRIED - 1) / 2.0) * 4;
        for (int spoke = 0; spoke < SPOKES; spoke++)
            walls += sheet_has_wall(sheet, polar(ORIGIN, radius, spoke * GOLDEN_TURN));
        best = walls > most ? radius : best;
        most = MAX(most, walls);
    }
    return best;
}

/* How far the wall mostly goes from `radius`, outwards (1) or inwards (-1). Cross walls go much
 * further, and are left out. Negative if there is too little wall to tell. */
static double usual_depth(const Sheet *sheet, double radius, int side, double most) {
    double depths[SPOKES];
    size_t count = 0;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        Point at = polar(ORIGIN, radius, spoke * GOLDEN_TURN);
        if (sheet_has_wall(sheet, at))
            depths[count++] =
                sheet_wall_run(sheet, at, polar(ORIGIN, side, spoke * GOLDEN_TURN), most);
    }
    if (count < LEAST_SPOKES)
        return -1;
    qsort(depths, count, sizeof *depths, compare_doubles);
    double longest = 1.25 * depths[count / 4] + 2;
    while (depths[count - 1] > longest)
        count--;
    return depths[count / 2];
}

/* Where two thin rims touch, even a fringe would close a door of the next ring. */
static bool would_narrow_next(const Layer *layer, const Doorway *door, const DoorRim *rim) {
    double own =
        MIN(rim->uncut.outer, layer->band.outer) - MAX(rim->uncut.inner, layer->band.inner);
    double next =
        door->outer_edge ? layer->band.outer + CUT_FRINGE : layer->band.inner - CUT_FRINGE;
    int open = 0;
    for (int i = -2; i <= 2; i++)
        open += !sheet_has_wall(rim->sheet, polar(ORIGIN, next, door->angle + door->width * i / 4));
    return open > 1 && own < THIN_RIM && annulus_width(rim->uncut) > own + CUT_FRINGE;
}

static Annulus paintable_radii(const ringproof_puzzle *original, const Doorway *door,
                               const DoorRim *rim) {
    const Layer *layer = &original->layers.list.items[door->layer];
    if (rim->sheet != &original->sheets.board) {
        Annulus band = original->sheets.bands[door->ring],
                radii = annulus_widened(band, SPRITE_FRINGE);
        /* In an atlas, the next sprite may begin at once. */
        double room = picture_room(&rim->sheet->picture, rim->sheet->center);
        if (original->puzzle.rings[door->ring].region.width > 0)
            radii.outer = CLAMP(room, band.outer, radii.outer);
        return radii;
    }
    Annulus band =
        annulus_widened(layer->band, would_narrow_next(layer, door, rim) ? 0 : CUT_FRINGE);
    if (door->layer > 0 && layer[-1].shares_outer_wall)
        band.inner = 0;
    if (layer->shares_outer_wall)
        band.outer = INFINITY;
    return (Annulus){band.inner, MIN(band.outer, 2 * MAX_PICTURE_SIDE)};
}

static Jamb measure_jamb(const DoorRim *rim, int side) {
    double thickness = annulus_width(rim->radii), radius = annulus_middle(rim->radii);
    Jamb jamb = {0.5 * thickness + 2, MAX(0.5 * thickness, 3)};
    double wanted = jamb.rounding + jamb.fade;
    /* The wall may begin a little late, and must go on for the next door's own rounded end. */
    int length = (int)(thickness / 4) + 2;
    while (length < wanted + thickness / 2 &&
           sheet_has_wall(rim->sheet,
                          polar(ORIGIN, radius,
                                rim->angle + side * (rim->gap + length) / (radius * FULL_TURN))))
        length++;
    double part = CLAMP(length - thickness / 2, length / 2.0, wanted) / wanted;
    return (Jamb){jamb.rounding * part, jamb.fade * part};
}

bool door_rim_measure(const ringproof_puzzle *original, const Doorway *door, Annulus near,
                      DoorRim *rim) {
    const Sheet *sheet = sheet_of_ring(&original->sheets, door->ring);
    double radius = fullest_radius(sheet, near);
    double most = MIN(annulus_width(original->layers.list.items[door->layer].band), radius) / 2;
    double below = usual_depth(sheet, radius, -1, most),
           above = usual_depth(sheet, radius, 1, most);
    *rim = (DoorRim){sheet, .uncut = {radius - below, radius + above}, .angle = door->angle};
    /* Where corridors are carved out of solid wall, there is no thickness to keep. */
    if (below < 0 || (door->outer_edge ? below : above) > most - 1)
        return false;
    rim->paintable = paintable_radii(original, door, rim);
    rim->radii = (Annulus){MAX(rim->uncut.inner, rim->paintable.inner),
                           MIN(rim->uncut.outer, rim->paintable.outer)};
    if (annulus_width(rim->radii) < 1)
        return false;
    rim->gap = door->width / 2 * FULL_TURN * annulus_middle(rim->radii) +
               clearance_radius(original->puzzle.clearance);
    rim->jambs[0] = measure_jamb(rim, -1);
    rim->jambs[1] = measure_jamb(rim, 1);
    return true;
}
