/* The steps of a game's win, bypass and trap, as the viewer goes through them. */
#pragma once

#include "puzzles/inventory.h"
#include "report/html/ways.h"
#include "verifier/result.h"

/* By ending, a `Way` for the start and for each step. */
json_t *steps_value(Tracer *tracer, const Result *result);
/* The `gates` of a `Way` that are `open`, and the keys that are `taken`. */
json_t *locks_value(const Puzzle *puzzle, const bool *open, const Inventory *inventory);
