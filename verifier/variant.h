/* The puzzle solved once more, for another reading of its art or a walker of another width, and
 * compared with what the engines found. The check's own maze and sets are only read. */
#pragma once

#include "verifier/engines.h"

typedef struct {
    Pool art, tables; /* as ever, masks do not count against the memory cap */
    Puzzle puzzle;
    Layers layers;
    Maze maze;
    Frontier frontier;
    bool by_raster; /* the graph could not run */
    bool visited;   /* `solved` stands in for the frontier */
    StateSet solved;
} Variant;

/* A walker of negative `width` gets past jambs that overlap by so much. `stage` names the work to
 * whoever follows its progress. The variant must be freed even if this fails. */
bool variant_solve(Check *check, const Reading *reading, double width, const char *stage,
                   Variant *variant);
void variant_free(Variant *variant);

/* Those of some states that only the variant solves, and that only it does not. */
StateSet variant_opens(Check *check, const Variant *variant, StateSet among);
StateSet variant_closes(Check *check, const Variant *variant, StateSet among);
