/* How every report says where a door is, or a wall that a repair adds. */
#pragma once

#include "report/page.h"
#include "report/values.h"

typedef struct {
    int ring;            /* or BOARD */
    const char *edge;    /* "inner" or "outer"; NULL within a corridor */
    double angle;        /* as a fraction of a turn clockwise from the top, as drawn */
    bool in_map;         /* then x is the column and y the row, from 0 */
    const char *picture; /* NULL if it is drawn in none */
    Point source;
    double pixels_per_unit; /* of that picture */
} Site;

static inline const char *edge_name(const Doorway *door) {
    return door->outer_edge ? "outer" : "inner";
}

/* Of a door of the result's routes. */
Site site_of_door(const Result *result, const WayDoor *door);

double site_scale(const Result *result, int ring);
const char *site_label(const Result *result, int ring);
int site_label_width(const Result *result, int ring);
/* Ring, edge, clock time, degrees and source, in columns. */
void site_add(Text *out, const Result *result, const Site *site, int label_width);
void site_add_source(Text *out, const Site *site);

/* "ring", "edge", "angle" and "source". */
json_t *site_value(const Site *site);
json_t *site_source_value(const Site *site);
