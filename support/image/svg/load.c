/* Loads librsvg and the file, and finds the file's size. */
#include "support/image/svg/job.h"
#include "support/platform/system.h"

#include <errno.h>
#include <stdlib.h>

#ifdef __APPLE__
#define LIBRSVG "librsvg-2.2.dylib"
#else
#define LIBRSVG "librsvg-2.so.2"
#endif

enum { CSS_PIXELS_AN_INCH = 96, MAX_MEGABYTES = 64 };
#define SMALLEST_SIDE 1e-3
#define LARGEST_SIDE 1e7

bool svg_load_library(SvgJob *job) {
    /* Or GIO might start a desktop's file services. */
    setenv("GIO_USE_VFS", "local", true);
    void *library = system_load_library(LIBRSVG);
#define X(name) &&system_find_function(library, #name, &job->name)
    bool found = library SVG_FUNCTIONS(X);
#undef X
    return found || SVG_REFUSE(job,
                               "is an SVG drawing, which needs librsvg 2.52 or later (%s); install "
                               "it (Debian's librsvg2-2), or export the drawing as PNG",
                               system_library_failure());
}

/* zlib passes a plain file through. */
static bool read_text(const SvgJob *job, Bytes *text) {
    enum { ROOM = (MAX_MEGABYTES << 20) + 1 };
    if (job->request->text) {
        *text = (Bytes){(unsigned char *)job->request->text, strlen(job->request->text)};
        return true;
    }
    gzFile file = job->gzopen(job->request->path, "rb");
    if (!file || !(text->data = malloc(ROOM)))
        return SVG_REFUSE(job, "cannot be read: %s", strerror(errno));
    int size = job->gzread(file, text->data, ROOM);
    int failure = Z_OK;
    job->gzerror(file, &failure);
    if (failure != Z_OK)
        return SVG_REFUSE(job, "is damaged (%s); export it again", "it cannot be unpacked");
    text->size = (size_t)size;
    /* Opening and closing tags, and as many comments: spares the parser a hopeless file. */
    size_t tags = 0;
    for (size_t i = 0; i < text->size; i++)
        tags += text->data[i] == '<';
    return (size < ROOM && tags <= 4 * SVG_MAX_ELEMENTS) ||
           FAIL(job->error, RINGPROOF_OVER_LIMIT, job->request->source,
                "%s has more than %d %s; simplify it, or export it as PNG", job->request->path,
                size < ROOM ? SVG_MAX_ELEMENTS : MAX_MEGABYTES,
                size < ROOM ? "elements" : "MB of text");
}

static bool parse_with(SvgJob *job, Bytes text, int options) {
    job->document = job->xmlReadMemory((const char *)text.data, (int)text.size, NULL, NULL,
                                       XML_PARSE_NONET | options);
    if (job->document)
        return true;
    const xmlError *cause = job->xmlGetLastError();
    const char *message = cause && cause->message ? cause->message : "not XML";
    return SVG_REFUSE(job, "is damaged (line %d: %.*s); export it again", cause ? cause->line : 1,
                      (int)strcspn(message, "\n"), message);
}

/* Illustrator writes entities. They are expanded only once none is known to name a file. */
static bool expand_entities(SvgJob *job, Bytes text) {
    const xmlDtd *type = job->document->intSubset;
    if (!type || !type->children)
        return true;
    for (const xmlNode *node = type->children; node; node = node->next)
        if (node->type == XML_ENTITY_DECL && ((const xmlEntity *)node)->SystemID)
            return SVG_REFUSE(job, "takes the entity `%.60s` from another file; put its text in",
                              (const char *)node->name);
    return parse_with(job, text, XML_PARSE_NOENT);
}

bool svg_parse(SvgJob *job) {
    Bytes text = {0};
    if (!read_text(job, &text) || !parse_with(job, text, 0) || !expand_entities(job, text))
        return false;
    const xmlChar *root = job->xmlDocGetRootElement(job->document)->name;
    return xml_is(root, "svg") ||
           SVG_REFUSE(job, "is XML, but not an SVG drawing: it starts with <%.60s>",
                      (const char *)root);
}

static bool refuse_for(const SvgJob *job, const GError *cause) {
    const char *message = cause ? cause->message : "librsvg gives no reason";
    return SVG_REFUSE(job, "cannot be drawn (%.*s); simplify it, or export it as PNG",
                      (int)strcspn(message, "\n"), message);
}

Bytes svg_text(const SvgJob *job, xmlDoc *document) {
    xmlChar *text = NULL;
    int size = 0;
    job->xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    return (Bytes){text, (size_t)size};
}

RsvgHandle *svg_open(const SvgJob *job, xmlDoc *document) {
    Bytes text = svg_text(job, document);
    GError *cause = NULL;
    /* The parser's limits have been applied to the file, and cairo's output may exceed them. */
    RsvgHandle *handle = job->rsvg_handle_new_from_stream_sync(
        job->g_memory_input_stream_new_from_data(text.data, (gssize)text.size, NULL),
        job->links_pictures ? job->g_file_new_for_path(job->request->path) : NULL,
        RSVG_HANDLE_FLAG_UNLIMITED, NULL, &cause);
    if (handle)
        job->rsvg_handle_set_dpi(handle, CSS_PIXELS_AN_INCH);
    else
        refuse_for(job, cause);
    return handle;
}

bool svg_render(const SvgJob *job, RsvgHandle *handle, double width, double height, double scale,
                cairo_surface_t *surface) {
    cairo_t *context = job->cairo_create(surface);
    job->cairo_scale(context, scale, scale);
    GError *cause = NULL;
    return job->rsvg_handle_render_document(handle, context, &(RsvgRectangle){0, 0, width, height},
                                            &cause) ||
           refuse_for(job, cause);
}

/* A drawing that states no size reaches from the origin to the end of what it draws. */
static bool measure_ink(SvgJob *job, RsvgRectangle *box) {
    xmlNode *root = job->xmlDocGetRootElement(job->document);
    xml_set(job, root, "width", "100%");
    xml_set(job, root, "height", "100%");
    if (!(job->handle = svg_open(job, job->document)))
        return false;
    RsvgRectangle ink;
    GError *cause = NULL;
    if (!job->rsvg_handle_get_geometry_for_layer(job->handle, NULL, &(RsvgRectangle){0, 0, 1, 1},
                                                 &ink, NULL, &cause))
        return refuse_for(job, cause);
    *box = (RsvgRectangle){.width = ink.x + ink.width, .height = ink.y + ink.height};
    return true;
}

bool svg_measure(SvgJob *job, SvgDrawing *drawing) {
    if (!(job->handle = svg_open(job, job->document)))
        return false;
    gboolean has_box = false;
    RsvgRectangle box = {0};
    job->rsvg_handle_get_intrinsic_dimensions(job->handle, NULL, NULL, NULL, NULL, &has_box, &box);
    if (!has_box &&
        !job->rsvg_handle_get_intrinsic_size_in_pixels(job->handle, &box.width, &box.height) &&
        !measure_ink(job, &box))
        return false;
    *drawing = (SvgDrawing){.units_wide = box.width, .units_high = box.height};
    return (box.width >= SMALLEST_SIDE && box.width <= LARGEST_SIDE &&
            box.height >= SMALLEST_SIDE && box.height <= LARGEST_SIDE) ||
           SVG_REFUSE(job, "is %g x %g units; give it a `viewBox` with sides of %g to %.0f",
                      box.width, box.height, SMALLEST_SIDE, LARGEST_SIDE);
}
