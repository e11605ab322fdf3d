/* Where the art is SVG, the puzzle file counts in its units, and everything else in pixels. For
 * other art a unit is a pixel, so callers need not tell the two apart. */
#pragma once

/* For messages: how many decimals it takes to tell pixels apart. */
int units_decimals(double pixels_per_unit);
/* A measured length in units, to that many: print it with %g. One that the file gave needs only
 * `in_units`. */
double units_rounded(double pixels_per_unit, double pixels);

static inline const char *units_name(double pixels_per_unit) {
    return pixels_per_unit == 1 ? "px" : "units";
}
