#include "support/image/svg/request.h"

#include <math.h>

bool svg_choose_size(Error *error, const SvgRequest *request, SvgDrawing *drawing) {
    double longer = MAX(drawing->units_wide, drawing->units_high);
    double scale = request->pixels_per_unit > 0 ? request->pixels_per_unit : SVG_SIDE / longer;
    if (longer * scale > request->max_side)
        return FAIL(error, RINGPROOF_OVER_LIMIT, request->source,
                    "%s is %g x %g units, and at the board's scale a picture may have %g a side; "
                    "draw all the art in the same units",
                    request->path, drawing->units_wide, drawing->units_high,
                    request->max_side / scale);
    drawing->pixels_per_unit = scale;
    drawing->width = MAX((int)lround(drawing->units_wide * scale), 1);
    drawing->height = MAX((int)lround(drawing->units_high * scale), 1);
    return true;
}
