#include "puzzles/art/units.h"
#include "support/numbers.h"

#include <math.h>

int units_decimals(double pixels_per_unit) {
    return MAX((int)lround(log10(pixels_per_unit) + 0.3), 0);
}

double units_rounded(double pixels_per_unit, double pixels) {
    double steps = pow(10, units_decimals(pixels_per_unit));
    return round(pixels / pixels_per_unit * steps) / steps + 0.0; /* never -0 */
}
