#include "author/export/drawing.h"

static void add_escaped(Text *out, const char *words) {
    static const Replacement escapes[] = {{"&", "&amp;"},
                                          {"<", "&lt;"},
                                          {">", "&gt;"},
                                          {"\"", "&quot;"},
                                          {"\xef\xbf\xbe", "\\uFFFE"},
                                          {"\xef\xbf\xbf", "\\uFFFF"},
                                          {0}};
    text_add_replacing(out, words, escapes);
}

static void add_loop(Text *out, const Geometry *geometry, const Loop *loop) {
    for (size_t i = 0; i < loop->count; i++) {
        Point point = point_plus(geometry->center, loop->items[i]);
        text_format(out, "%c%.10g %.10g", i == 0 ? 'M' : 'L', geometry_units(geometry, point.x),
                    geometry_units(geometry, point.y));
    }
    text_add(out, "Z");
}

static void add_polygons(Text *out, const Geometry *geometry, const Polygons *polygons) {
    for (size_t i = 0; i < polygons->count; i++) {
        const Polygon *polygon = &polygons->items[i];
        text_add(out, "    <path d=\"");
        add_loop(out, geometry, &polygon->outline);
        for (size_t hole = 0; hole < polygon->holes.count; hole++)
            add_loop(out, geometry, &polygon->holes.items[hole]);
        text_add(out, "\"/>\n");
    }
}

static void add_group(Text *out, const Puzzle *puzzle, const Geometry *geometry, int ring) {
    if (ring == BOARD)
        text_add(out, "  <g id=\"board\"");
    else
        text_format(out, "  <g id=\"ring-%d\"", ring + 1);
    text_add(out, " fill=\"#000000\" inkscape:groupmode=\"layer\" inkscape:label=\"");
    add_escaped(out, ring_label(puzzle->rings, ring));
    text_add(out, "\">\n");
    for (size_t i = 0; i < geometry->parts.count; i++)
        if (geometry->parts.items[i].ring == ring)
            add_polygons(out, geometry, &geometry->parts.items[i].walls);
    text_add(out, "  </g>\n");
}

/* Hidden, or they would be read as walls. */
static void add_seams(Text *out, const Puzzle *puzzle, const Geometry *geometry) {
    text_format(out,
                "  <g id=\"seams\" display=\"none\" fill=\"none\" stroke=\"#ff0000\" "
                "stroke-width=\"%.10g\" inkscape:groupmode=\"layer\" inkscape:label=\"seams\">\n",
                geometry_units(geometry, 1));
    double last = 0;
    for (int edge = 0; edge < 2 * puzzle->ring_count; edge++) {
        Annulus band = geometry_part(geometry, edge / 2)->band;
        double radius = geometry_units(geometry, edge % 2 ? band.outer : band.inner);
        if (radius != last)
            text_format(out, "    <circle cx=\"%.10g\" cy=\"%.10g\" r=\"%.10g\"/>\n",
                        geometry_units(geometry, geometry->center.x),
                        geometry_units(geometry, geometry->center.y), radius);
        last = radius;
    }
    text_add(out, "  </g>\n");
}

void drawing_write(Text *out, const Puzzle *puzzle, const Geometry *geometry) {
    double width = geometry_units(geometry, geometry->size.x);
    double height = geometry_units(geometry, geometry->size.y);
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\"\n"
                "     xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"\n"
                "     width=\"%g\" height=\"%g\" viewBox=\"0 0 %.10g %.10g\">\n  <title>",
                geometry->size.x, geometry->size.y, width, height);
    add_escaped(out, puzzle->name);
    text_add(out, "</title>\n");
    for (int ring = BOARD; ring < puzzle->ring_count; ring++)
        add_group(out, puzzle, geometry, ring);
    add_seams(out, puzzle, geometry);
    text_add(out, "</svg>\n");
}
