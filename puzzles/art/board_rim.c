#include "puzzles/art/board_rim.h"

#include "puzzles/art/edges.h"
#include "puzzles/art/overhang.h"
#include "puzzles/art/profile.h"

/* Shares of wall: on a rim, on a wall that goes on behind it, and on a board that is bare. */
#define RIM_COVER 0.5
#define THICK_COVER 0.75
#define BARE_COVER 0.02

static bool has_door(const Profile *rim) {
    enum { NARROWEST_DOOR = 3 * BINS_PER_PIXEL };
    for (int bin = 0, width = 0; bin < rim->bins + NARROWEST_DOOR; bin++) {
        width = rim->walled[bin % rim->bins] ? 0 : width + 1;
        if (width == NARROWEST_DOOR)
            return true;
    }
    return false;
}

/* `facing` is the way from the sprite's band to the board. */
static bool add_rim(Pool *scratch, const Puzzle *puzzle, const Sheet *board, Annulus band,
                    int facing, Layer *layer) {
    /* A board that shows the whole maze has a copy of the sprite's own rim, which may peep out. */
    Annulus under = annulus_widened(band, -WIDEST_CRACK);
    bool is_bare = mask_density(&board->walls, board->center, under) < BARE_COVER;
    double seam = band_end(band, facing);
    double depth = 0;
    for (int halves = is_bare ? 0 : 2; halves + 2 <= 2 * WIDEST_CRACK; halves++) {
        Annulus line = between(seam + facing * halves / 2.0, seam + facing * (halves / 2.0 + 1));
        if (mask_density(&board->walls, board->center, line) > RIM_COVER)
            depth = halves / 2.0 + 1;
    }
    /* A thicker wall is extended to the seam as it is, and its doors are not narrowed by an
     * outline. */
    Annulus beyond =
        between(seam + facing * (WIDEST_CRACK + 1), seam + facing * (WIDEST_CRACK + 2));
    if (depth == 0 || mask_density(&board->walls, board->center, beyond) > THICK_COVER)
        return true;
    double far = seam + facing * depth;
    Profile rim;
    if (!profile_take(scratch, &board->walls, board->center, between(far - 2 * facing, far), seam,
                      &rim))
        return false;
    if (has_door(&rim))
        profile_cast(&rim, &layer->walls, layer->center,
                     between(seam - facing * seam_overrun(puzzle), far));
    return true;
}

bool board_rim_add(Pool *scratch, const Puzzle *puzzle, const Sheets *sheets, Layer *layer) {
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        for (int facing = INWARDS; facing <= OUTWARDS; facing += 2) {
            Annulus band = sheets->bands[ring];
            if (puzzle->rings[ring].sprite.path && !ring_is_shaped(sheets, ring) &&
                band_end(band, facing) == band_end(layer->band, -facing) &&
                !add_rim(scratch, puzzle, &sheets->board, band, facing, layer))
                return false;
        }
    return true;
}
