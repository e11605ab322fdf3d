/* A table of chances as coloured cells. The colours are scaled to that table's own values, so two
 * maps cannot be compared by them. */
#pragma once

#include "support/image/picture.h"

typedef struct {
    const char *title;
    const char *const *rows, *const *columns; /* labels; only ASCII can be drawn */
    size_t row_count, column_count;
    const double *values; /* row by row; 1 is shown as 100% */
} HeatMap;

bool heat_map_paint(Pool *pool, const HeatMap *map, Picture *picture);
