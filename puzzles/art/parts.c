#include "puzzles/art/parts.h"

#include "puzzles/art/shapes.h"

enum { NEAR_RING = 8 }; /* pixels */

bool parts_list(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Parts *parts) {
    Sheet *board = (Sheet *)&sheets->board;
    Annulus rings = annulus_spanning(sheets->bands[0], sheets->bands[puzzle->ring_count - 1]);
    *parts = (Parts){0};
    if (board->picture.pixels && !PUSH(pool, *parts,
                                       (Part){board, BOARD, puzzle->rule, EVERYWHERE, EMPTY_ANNULUS,
                                              annulus_widened(rings, NEAR_RING)}))
        return false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Part part = {board, i, ring->rule, sheets->bands[i], sheets->bands[i], sheets->bands[i]};
        if (ring->sprite.path) {
            part.sheet = &sheets->sprites[i];
            part.annulus = part.sheet->outline.with_specks;
        } else if (ring->rule == puzzle->rule && parts->count > 0) {
            parts->items[0].maze = annulus_spanning(parts->items[0].maze, part.maze);
            continue;
        }
        if (!PUSH(pool, *parts, part))
            return false;
    }
    return true;
}

void part_trim(const Parts *parts, const Part *part, Mask *mask) {
    if (!mask->words)
        return;
    mask_keep_annulus(mask, part->sheet->center, part->annulus);
    for (const Part *later = part + 1; later < parts->items + parts->count; later++)
        if (later->sheet == part->sheet)
            mask_clear_annulus(mask, part->sheet->center, later->annulus);
}
