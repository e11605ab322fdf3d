#include "report/doors.h"

#include "puzzles/art/units.h"
#include "support/platform/file.h"
#include "support/platform/path.h"
#include "verifier/routes/groups.h"

#include <math.h>
#include <string.h>

enum { MINUTES_IN_TURN = 720 };

Site site_of_door(const Result *result, const WayDoor *door) {
    return (Site){.ring = door->door.ring,
                  .edge = edge_name(&door->door),
                  .angle = door->door.angle,
                  .in_map = result->routes.in_maps,
                  .picture = route_picture(result, &door->door),
                  .source = door->source,
                  .pixels_per_unit = site_scale(result, door->door.ring)};
}

double site_scale(const Result *result, int ring) {
    return result->picture_scales[ring == BOARD ? result->ring_count : ring];
}

/* The number of a pixel, or a place in an SVG's units. */
static double coordinate(const Site *site, double pixels) {
    return site->pixels_per_unit == 1 ? floor(pixels)
                                      : units_rounded(site->pixels_per_unit, pixels);
}

static json_t *coordinate_value(const Site *site, double pixels) {
    double value = coordinate(site, pixels);
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

const char *site_label(const Result *result, int ring) {
    return ring == BOARD ? "the board" : result->rings[ring].label;
}

int site_label_width(const Result *result, int ring) {
    return chars_width(chars_of(site_label(result, ring)));
}

void site_add_source(Text *out, const Site *site) {
    if (site->in_map) {
        text_format(out, "row %.0f, column %.0f", site->source.y + 1, site->source.x + 1);
    } else if (site->picture) {
        text_add_printable(out, path_name(site->picture));
        text_format(out, " (%.9g, %.9g)", coordinate(site, site->source.x),
                    coordinate(site, site->source.y));
    }
}

void site_add(Text *out, const Result *result, const Site *site, int label_width) {
    long minutes = lround(site->angle * MINUTES_IN_TURN) % MINUTES_IN_TURN;
    text_add_printable(out, site_label(result, site->ring));
    text_repeat(out, " ", label_width - site_label_width(result, site->ring));
    if (site->edge)
        text_format(out, "  %s edge", site->edge);
    else
        text_add(out, "  corridor  ");
    text_format(out, "  %2ld:%02ld  %3ld°  ", minutes < 60 ? 12 : minutes / 60, minutes % 60,
                lround(site->angle * 360) % 360);
    site_add_source(out, site);
}

json_t *site_source_value(const Site *site) {
    if (site->in_map)
        return json_pack("{si si}", "row", (int)site->source.y, "column", (int)site->source.x);
    if (!site->picture)
        return json_null();
    return json_pack("{so so so}", "image", string_value(site->picture), "x",
                     coordinate_value(site, site->source.x), "y",
                     coordinate_value(site, site->source.y));
}

json_t *site_value(const Site *site) {
    return json_pack("{so so so so}", "ring",
                     site->ring == BOARD ? json_null() : json_integer(site->ring), "edge",
                     string_value(site->edge), "angle", measure_value(360 * site->angle), "source",
                     site_source_value(site));
}
