/* Readers for the larger parts of a puzzle file. Each refuses a mistake at its own line. */
#pragma once

#include "puzzles/file/fields.h"
#include "support/image/picture.h"

/* Leaves `*rule` alone if both keys are absent. */
bool rule_read(Pool *pool, const Field *wall, const Field *floor, const Rule **rule);
bool rule_default(Pool *pool, Source source, const Rule **rule);

/* Needs the puzzle's board and rule. `direction` is for rings without their own. */
bool rings_read(Pool *pool, const Field *field, int direction, Puzzle *puzzle);

bool pivot_read(Error *error, const Field *field, Ring *ring);
bool scale_read(Error *error, const Field *field, Ring *ring);
bool region_read(Error *error, const Field *field, Region *region);

bool map_read(Pool *pool, const Field *field, Map *map);
/* Refuses a key that only pictures have a use for, if it is there. */
bool map_excludes(Error *error, const Field *field);

/* These need the puzzle's rings. */
bool keys_read(Pool *pool, const Field *items, const Field *gates, const Field *legend,
               Puzzle *puzzle);
bool controls_read(Pool *pool, const Field *initial, const Field *moves, Puzzle *puzzle);
bool patterns_read(Pool *pool, const Field *field, const Puzzle *puzzle, Patterns *patterns);
