/* Makes every stroke wide enough to be a wall. No number of samples would do that: cairo draws
 * nothing for the thinnest. A stroke's width on the page depends on style sheets, transforms and
 * `use`, so librsvg draws into cairo's SVG writer, which gives each one as a number and a matrix.
 */
#include "support/image/svg/job.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Below this, a stroke that is left as it is could not be relied on to be seen. */
#define FAINT_STROKE 0.5
/* librsvg 2.54 ignores `vector-effect: non-scaling-stroke`, which Inkscape's hairlines have. An
 * odd miter limit is a mark that survives the drawing. */
#define UNSCALED "non-scaling-stroke"
#define UNSCALED_MARK "4.0625"

/* cairo takes our pixels for points. */
enum { POINTS_AN_INCH = 72 };

typedef struct {
    const SvgJob *job;
    GByteArray *text;
} Writer;

static cairo_status_t append(void *writer, const unsigned char *data, unsigned size) {
    const Writer *to = writer;
    to->job->g_byte_array_append(to->text, data, size);
    return CAIRO_STATUS_SUCCESS;
}

static xmlDoc *write_flat(const SvgJob *job, RsvgHandle *handle, const SvgDrawing *drawing) {
    Writer writer = {job, job->g_byte_array_new()};
    cairo_surface_t *surface =
        job->cairo_svg_surface_create_for_stream(append, &writer, drawing->width, drawing->height);
    job->cairo_surface_set_fallback_resolution(surface, POINTS_AN_INCH, POINTS_AN_INCH);
    if (!svg_render(job, handle, drawing->units_wide, drawing->units_high, drawing->pixels_per_unit,
                    surface))
        return NULL;
    job->cairo_surface_finish(surface);
    xmlDoc *flat = job->xmlReadMemory((const char *)writer.text->data, (int)writer.text->len, NULL,
                                      NULL, XML_PARSE_HUGE | XML_PARSE_NONET);
    if (!flat)
        (void)SVG_REFUSE(job, "cannot be drawn (%s); export it as PNG", "cairo gave up");
    return flat;
}

/* Negative if it is absent. cairo 1.16 writes a style, and 1.18 attributes. */
static double stroke_number(const SvgJob *job, xmlNode *path, const char *property) {
    const char *styled = strstr(xml_attribute(job, path, "style"), property);
    const char *number =
        styled ? styled + strlen(property) + 1 : xml_attribute(job, path, property);
    return number[0] ? strtod(number, NULL) : -1;
}

static double stroke_scale(const SvgJob *job, xmlNode *path) {
    double a = 1, b = 0, c = 0, d = 1;
    sscanf(xml_attribute(job, path, "transform"), "matrix(%lf,%lf,%lf,%lf", &a, &b, &c, &d);
    /* The least that the matrix stretches any direction, but not much less than the most. */
    double even = hypot(a + d, b - c) / 2, uneven = hypot(a - d, b + c) / 2;
    return MAX(fabs(even - uneven), (even + uneven) / 2);
}

static void add_style(const SvgJob *job, xmlNode *node, const char *style) {
    xml_set(job, node, "style",
            job->g_strdup_printf("%s;%s", xml_attribute(job, node, "style"), style));
}

static char *with_marks(const SvgJob *job, const char *style) {
    return job->g_strjoinv("none;stroke-miterlimit:" UNSCALED_MARK " !important",
                           job->g_strsplit(style, UNSCALED, -1));
}

void svg_mark_unscaled_strokes(const SvgJob *job) {
    for (xmlNode *node = job->document->children; node; node = xml_next(node)) {
        if (xml_is(node->parent->name, "style") && node->content)
            job->xmlNodeSetContent(node, (xmlChar *)with_marks(job, (const char *)node->content));
        /* The effect is not inherited, and the mark would be. */
        if (node->type != XML_ELEMENT_NODE || xml_is(node->name, "g") || xml_is(node->name, "svg"))
            continue;
        if (strstr(xml_attribute(job, node, "vector-effect"), UNSCALED))
            add_style(job, node, "vector-effect:" UNSCALED);
        const char *style = xml_attribute(job, node, "style");
        if (strstr(style, UNSCALED))
            xml_set(job, node, "style", with_marks(job, style));
    }
}

/* cairo writes opacity as a mask: a black rectangle, and a slow filter that makes it white. */
static void simplify_mask(const SvgJob *job, xmlNode *mask) {
    xmlNode *group = job->xmlFirstElementChild(mask);
    xmlNode *shape = group ? job->xmlFirstElementChild(group) : NULL;
    if (shape && xml_is(shape->name, "rect") &&
        job->xmlUnsetProp(group, (const xmlChar *)"filter") == 0)
        add_style(job, shape, "fill:#fff");
}

static void widen_strokes(const SvgJob *job, FlatSvg *flat) {
    for (xmlNode *node = flat->document->children; node; node = xml_next(node)) {
        flat->layers += xml_is(node->name, "clipPath") || xml_is(node->name, "mask");
        flat->has_pixels |= xml_is(node->name, "image");
        if (xml_is(node->name, "mask"))
            simplify_mask(job, node);
        if (!xml_is(node->name, "path"))
            continue;
        double scale = stroke_scale(job, node);
        double width = stroke_number(job, node, "stroke-width");
        bool unscaled =
            stroke_number(job, node, "stroke-miterlimit") == strtod(UNSCALED_MARK, NULL);
        double pixels = unscaled ? width : width * scale;
        if (width * scale <= 0 || (pixels >= THINNEST_STROKE && !unscaled))
            continue;
        add_style(job, node,
                  job->g_strdup_printf("stroke-width:%.12f", MAX(pixels, THINNEST_STROKE) / scale));
        flat->widened++;
        flat->faint += pixels < FAINT_STROKE || fabs(width * scale - pixels) > 1;
    }
}

static bool flatten(const SvgJob *job, RsvgHandle *handle, const SvgDrawing *drawing,
                    FlatSvg *flat) {
    *flat = (FlatSvg){.document = write_flat(job, handle, drawing)};
    if (flat->document)
        widen_strokes(job, flat);
    return flat->document != NULL;
}

/* What lies under a filter reaches cairo as pixels, and a blend mode makes pixels of the page. */
static bool flatten_without_effects(const SvgJob *job, const SvgDrawing *drawing, FlatSvg *flat) {
    static const guint8 PLAIN[] =
        "* { filter: none !important; mix-blend-mode: normal !important }";
    RsvgHandle *handle = svg_open(job, job->document);
    return handle && job->rsvg_handle_set_stylesheet(handle, PLAIN, sizeof PLAIN - 1, NULL) &&
           flatten(job, handle, drawing, flat);
}

static bool has_filter(const SvgJob *job) {
    xmlNode *node = job->document->children;
    while (node && !xml_is(node->name, "filter"))
        node = xml_next(node);
    return node != NULL;
}

bool svg_flatten(const SvgJob *job, const SvgDrawing *drawing, FlatSvg *flat) {
    FlatSvg plain = {0};
    /* Filters are slow, so they are left to the one real drawing if no stroke needs widening. */
    if (has_filter(job)) {
        if (!flatten_without_effects(job, drawing, &plain))
            return false;
        *flat = (FlatSvg){.has_pixels = true};
        if (plain.widened == 0)
            return true;
    }
    if (!flatten(job, job->handle, drawing, flat) ||
        (flat->has_pixels && !plain.document && !flatten_without_effects(job, drawing, &plain)))
        return false;
    return plain.faint <= flat->faint ||
           SVG_REFUSE(job,
                      "has strokes of under %.2g units, or non-scaling ones, which its filters or "
                      "blend modes could spoil; remove those, or give the strokes a plain width",
                      FAINT_STROKE / drawing->pixels_per_unit);
}
