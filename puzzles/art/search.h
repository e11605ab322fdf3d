/* Looks over art that has been read for the other ways to read it. One is offered only where the
 * art gives a reason, so plain art costs no second solve. */
#pragma once

#include "puzzles/art/alternative.h"

/* Pixels that may be on the other side of wall and floor. */
bool search_other_walls(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                        Alternatives *list);
/* Centres, radii and drawing orders that the art speaks against, or does not settle. */
bool search_other_places(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int threads,
                         Alternatives *list);
