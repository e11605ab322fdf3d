#include "puzzles/art/alternative.h"

#include "puzzles/art/band.h"
#include "puzzles/art/edges.h"
#include "puzzles/art/shapes.h"
#include "puzzles/art/walls.h"
#include "support/random.h"

/* A doubt about a cut or a radius is about the art this near to it. */
#define NEAR_CUT 16.0

bool alternative_add(Pool *pool, Alternatives *list, Alternative alternative) {
    return alternative.question && alternative.otherwise && alternative.remedy &&
           PUSH(pool, *list, alternative);
}

bool alternative_changes(const Alternative *alternative, const Puzzle *puzzle, const Sheets *sheets,
                         Changes changes) {
    for (int ring = BOARD; alternative->change == OTHER_WALLS && ring < puzzle->ring_count;
         ring++) {
        const Mask *flips = &alternative->flips[ring + 1];
        const uint64_t *walls = sheet_of_ring(sheets, ring)->walls.words;
        for (size_t i = 0; i < (size_t)flips->stride * flips->height; i++)
            if (flips->words[i] & (changes == ONLY_OPENINGS ? walls[i] : ~walls[i]))
                return true;
    }
    return false;
}

static uint64_t hash_pixels(uint64_t hash, const Mask *mask, Point center, Annulus annulus) {
    for (Scan scan = scan_annulus(mask, center, annulus); scan_next_of(&scan, true);)
        hash = hash_mix(hash, (uint64_t)scan.y << 40 | (uint64_t)scan.run.from << 20 | scan.run.to);
    return hash;
}

static uint64_t hash_walls(uint64_t hash, const Sheets *sheets, int ring, Annulus annulus) {
    const Sheet *sheet = sheet_of_ring(sheets, ring);
    return hash_pixels(hash, &sheet->walls, sheet->center, annulus);
}

uint64_t alternative_hash(const Alternative *alternative, const Puzzle *puzzle,
                          const Sheets *sheets) {
    int ring = alternative->ring;
    uint64_t hash = hash_mix(ring, alternative->facing);
    if (alternative->change == OTHER_RADIUS || alternative->change == OTHER_CUT) {
        double end = band_end(sheets->bands[ring], alternative->facing);
        return hash_walls(hash, sheets, ring, annulus_widened((Annulus){end, end}, NEAR_CUT));
    }
    if (alternative->change == OTHER_ORDER)
        hash = hash_walls(hash, sheets, ring + alternative->facing, EVERYWHERE);
    if (alternative->change != OTHER_WALLS || alternative->is_untried)
        return hash_walls(hash, sheets, ring, EVERYWHERE);
    for (int i = 0; i <= puzzle->ring_count; i++)
        if (alternative->flips[i].words)
            hash = hash_pixels(hash_mix(hash, i), &alternative->flips[i], (Point){0}, EVERYWHERE);
    return hash;
}

static bool reading_copy(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Reading *reading) {
    size_t rings = puzzle->ring_count;
    reading->sheets = *sheets;
    return puzzle_copy(pool, puzzle, &reading->puzzle) &&
           (reading->sheets.sprites = pool_copy(pool, sheets->sprites, rings, sizeof(Sheet))) &&
           (reading->sheets.bands = pool_copy(pool, sheets->bands, rings, sizeof(Annulus))) &&
           (reading->sheets.cuts = pool_copy(pool, sheets->cuts, rings, sizeof(RingCuts)));
}

static Sheet *own_sheet(Reading *reading, int ring) {
    return (Sheet *)sheet_of_ring(&reading->sheets, ring);
}

static bool flip_walls(Pool *pool, Mask *walls, const Mask *best, Mask flips, Changes changes) {
    Mask closed = flips;
    if (!mask_copy(pool, walls) || !mask_copy(pool, &flips) || !mask_copy(pool, &closed))
        return false;
    mask_intersect(&flips, best);
    mask_remove(&closed, best);
    if (changes != ONLY_CLOSINGS)
        mask_remove(walls, &flips);
    if (changes != ONLY_OPENINGS)
        mask_add(walls, &closed);
    mask_close_corners(walls);
    pool_drop(pool, flips.words);
    pool_drop(pool, closed.words);
    return true;
}

static bool read_sprite_again(Pool *pool, Reading *reading, int index) {
    const Ring *ring = &reading->puzzle.rings[index];
    Sheet *sprite = own_sheet(reading, index);
    if (!band_find(pool, &reading->puzzle, ring, sprite, &reading->sheets.bands[index]))
        return false;
    Part part = {.sheet = sprite, .annulus = sprite->outline.with_specks};
    return walls_sort_again(pool, &part, &sprite->picture, ring->rule, reading->sheets.lines,
                            &sprite->walls);
}

/* A ring that is cut from the board at the same place moves with it. */
static bool move_radius(Pool *pool, Reading *reading, int ring, int facing, double radius) {
    Annulus *band = &reading->sheets.bands[ring];
    Sheet *sheet = own_sheet(reading, ring);
    double end = band_end(*band, facing);
    *(facing == OUTWARDS ? &band->outer : &band->inner) = radius;
    if (sheet != &reading->sheets.board) {
        reading->puzzle.rings[ring].inner = band->inner;
        reading->puzzle.rings[ring].outer = band->outer;
        return read_sprite_again(pool, reading, ring);
    }
    int next = ring + facing;
    if (next >= 0 && next < reading->puzzle.ring_count && own_sheet(reading, next) == sheet) {
        double *beside = facing == OUTWARDS ? &band[1].inner : &band[-1].outer;
        if (facing * (*beside - end) <= WIDEST_CRACK || facing * (*beside - radius) < 0)
            *beside = radius;
        band += band[facing].inner >= band[facing].outer ? facing : 0;
    }
    return band->inner < band->outer || REFUSE(pool->error, NOWHERE, "no band is left");
}

/* Only the two rings' order matters, and the file gives none. */
static void put_on_top(Puzzle *puzzle, int ring, int neighbor) {
    puzzle->rings[neighbor].has_z = puzzle->rings[ring].has_z = true;
    puzzle->rings[ring].z = puzzle->rings[neighbor].z + 1;
}

static bool reading_change(Pool *pool, Reading *reading, const Sheets *best,
                           const Alternative *alternative, Changes changes) {
    int ring = alternative->ring;
    switch (alternative->change) {
    case OTHER_WALLS:
        for (ring = BOARD; ring < reading->puzzle.ring_count; ring++)
            if (alternative->flips[ring + 1].words &&
                !flip_walls(pool, &own_sheet(reading, ring)->walls,
                            &sheet_of_ring(best, ring)->walls, alternative->flips[ring + 1],
                            changes))
                return false;
        break;
    case OTHER_CENTER:
        own_sheet(reading, ring)->center = alternative->center;
        return ring == BOARD || read_sprite_again(pool, reading, ring);
    case OTHER_RADIUS:
        return move_radius(pool, reading, ring, alternative->facing, alternative->radius);
    case OTHER_CUT:
        *ring_cut(&reading->sheets, ring, alternative->facing) = alternative->cut;
        break;
    case WITH_SPECKS:
        own_sheet(reading, ring)->outline.extent = own_sheet(reading, ring)->outline.with_specks;
        break;
    case OTHER_ORDER:
        put_on_top(&reading->puzzle, ring, ring + alternative->facing);
        break;
    }
    return true;
}

bool reading_make(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, const Alternative *others,
                  size_t count, Changes changes, Reading *reading) {
    bool ok = reading_copy(pool, puzzle, sheets, reading);
    for (size_t i = 0; ok && i < count; i++)
        ok = reading_change(pool, reading, sheets, &others[i], changes);
    return ok;
}
