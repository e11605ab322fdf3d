/* The stretches of art that one colour rule sorts: the board, each sprite, and each band of the
 * board that has a rule of its own. Where two parts of a sheet overlap, the later one counts. */
#pragma once

#include "puzzles/art/sheet.h"

typedef struct {
    Sheet *sheet;
    int ring; /* or BOARD, which comes first: later parts of its sheet overrule it */
    const Rule *rule;
    Annulus annulus; /* all that is sorted */
    Annulus maze;    /* where rings are; empty on a board that none is cut from */
    Annulus near;    /* to a ring: farther off, a faint line is a frame or a compass rose */
} Part;

typedef LIST(Part) Parts;

bool parts_list(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, Parts *parts);
/* Clears what is not the part's from a mask of its sheet. */
void part_trim(const Parts *parts, const Part *part, Mask *mask);
