/* How every report says where a door is, or a wall that a repair adds. So a place reads the same in
 * all of them. */
#pragma once

#include "support/text.h"
#include "verifier/result.h"

#include <jansson.h>

int ring_label_width(const Result *result, int ring);

/* Ring, edge, clock time and degrees, in columns; and then the cell or pixel to follow them. */
void place_add(Text *out, const Result *result, const ringproof_place *place, int label_width);
void place_add_source(Text *out, const ringproof_place *place);

/* "ring", "edge", "angle" and "source". */
json_t *place_value(const ringproof_place *place);
json_t *place_source_value(const ringproof_place *place);
/* Where a way ends; null if that is not known. */
json_t *stop_value(const Stop *stop);
