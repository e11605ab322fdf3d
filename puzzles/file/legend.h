/* `legend`: what the letters of maps stand for, where that is more than their default. A letter
 * that it leaves out keeps that default. */
#pragma once

#include "puzzles/file/fields.h"

/* A key's letter may have the first two, and a gate's the others. */
typedef struct {
    Field letter; /* without a value if the legend leaves it out */
    Field name, power;
    Field needs, challenge, spends;
} Meaning;

typedef struct {
    Meaning of['z' + 1]; /* by letter */
} Legend;

/* Checks the shape, and warns of letters that no map holds. The values are left unread. */
bool legend_read(Pool *pool, const Field *field, Puzzle *puzzle, Legend *legend);
