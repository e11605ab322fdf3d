/* Adds strokes to a drawing, and leaves the rest as its designer made it. */
#include "support/image/svg/job.h"

static xmlNode *add_element(const SvgJob *job, xmlNode *parent, const char *name) {
    return job->xmlNewChild(parent, NULL, (const xmlChar *)name, NULL);
}

/* As a style, which the drawing's own style sheets do not override. */
static void add_stroke(const SvgJob *job, xmlNode *group, Brushstroke stroke, RsvgRectangle box) {
    xmlNode *path = add_element(job, group, "path");
    const char *way = stroke.radius == 0 ? "L"
                                         : job->g_strdup_printf("A%.7g %.7g 0 %d 1", stroke.radius,
                                                                stroke.radius, stroke.is_over_half);
    xml_set(job, path, "d",
            job->g_strdup_printf("M%.9g %.9g %s %.9g %.9g", box.x + stroke.from.x,
                                 box.y + stroke.from.y, way, box.x + stroke.to.x,
                                 box.y + stroke.to.y));
    xml_set(job, path, "style",
            job->g_strdup_printf("fill:none;stroke:#%02x%02x%02x;stroke-opacity:%.3g;stroke-width:"
                                 "%.7g;stroke-linecap:%s;stroke-dasharray:none;vector-effect:none",
                                 stroke.color.r, stroke.color.g, stroke.color.b,
                                 stroke.color.a / 255.0, stroke.width,
                                 stroke.radius == 0 ? "round" : "butt"));
}

bool svg_add_strokes(SvgJob *job, Brushstrokes strokes) {
    RsvgHandle *handle = svg_open(job, job->document);
    if (!handle)
        return false;
    RsvgRectangle box = {0};
    job->rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, NULL, &box);
    xmlNode *group = add_element(job, job->xmlDocGetRootElement(job->document), "g");
    xml_set(job, group, "class", "ringproof-walls");
    for (size_t i = 0; i < strokes.count; i++)
        add_stroke(job, group, strokes.items[i], box);
    job->output = svg_text(job, job->document);
    return true;
}
