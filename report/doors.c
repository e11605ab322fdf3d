#include "report/doors.h"

#include "report/values.h"
#include "support/platform/path.h"

#include <math.h>

int ring_label_width(const Result *result, int ring) {
    return chars_width(chars_of(ring_label(result->rings, ring)));
}

void place_add(Text *out, const Result *result, const ringproof_place *place, int label_width) {
    text_say(out, "%s%*s  %s%s  %5s  %3ld°  ", ring_label(result->rings, place->ring),
             label_width - ring_label_width(result, place->ring), "",
             place->edge ? place->edge : "corridor", place->edge ? " edge" : "  ",
             clock_time(place->degrees).text, lround(place->degrees) % 360);
}

void place_add_source(Text *out, const ringproof_place *place) {
    if (place->in_map)
        text_format(out, "row %.0f, column %.0f", place->y + 1, place->x + 1);
    else if (place->picture)
        text_say(out, "%s (%.9g, %.9g)", path_name(place->picture), place->x, place->y);
}

static json_t *coordinate_value(double value) {
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

json_t *place_source_value(const ringproof_place *place) {
    if (place->in_map)
        return json_pack("{si si}", "row", (int)place->y, "column", (int)place->x);
    if (!place->picture)
        return json_null();
    return json_pack("{so so so}", "image", string_value(place->picture), "x",
                     coordinate_value(place->x), "y", coordinate_value(place->y));
}

json_t *place_value(const ringproof_place *place) {
    return json_pack("{so ss? so so}", "ring",
                     place->ring == BOARD ? json_null() : json_integer(place->ring), "edge",
                     place->edge, "angle", measure_value(place->degrees), "source",
                     place_source_value(place));
}

json_t *stop_value(const Stop *stop) {
    if (!stop->words)
        return json_null();
    return json_pack(
        "{so so ss? so}", "where", string_value(stop->words), "ring",
        stop->ring < 0 ? json_null() : json_integer(stop->ring), "edge", stop->edge, "doors",
        stop->has_doors ? json_pack("[ff]", stop->doors[0], stop->doors[1]) : json_null());
}
