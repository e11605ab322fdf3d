/* The export for games, as packaging/export.schema.json describes it. */
#pragma once

#include "author/export/geometry.h"
#include "verifier/result.h"

typedef struct {
    const Puzzle *puzzle;
    const Geometry *geometry;
    const Result *result;              /* lists every solved state, and has its moves filled in */
    const Result *exact;               /* has every doubt, even with `solutions: any` */
    const ringproof_inspection *rooms; /* NULL if doors cannot be placed */
    const ringproof_exported *told;    /* `sure` and the notes */
} Export;

void export_write_json(Text *out, const Export *export);
