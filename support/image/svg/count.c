/* Counts the elements that would be drawn. A few `use` of `use` can make billions, and librsvg
 * takes long to give up on them. */
#include "support/image/svg/job.h"

enum { DEEPEST = 1024 };

typedef struct {
    const SvgJob *job;
    GHashTable *by_id;
    int line; /* where the count passed the limit */
} Counter;

/* Stops just past the limit. A node keeps its count, and counts as 1 within itself. */
static size_t count(Counter *counter, xmlNode *node, int depth) {
    if (!node || node->type != XML_ELEMENT_NODE)
        return 0;
    if (node->_private || depth > DEEPEST)
        return GPOINTER_TO_SIZE(node->_private);
    node->_private = GSIZE_TO_POINTER(1);
    const SvgJob *job = counter->job;
    const char *link = xml_is(node->name, "use") ? xml_attribute(job, node, "href") : "";
    size_t total = 1;
    if (link[0] == '#')
        total += count(counter, job->g_hash_table_lookup(counter->by_id, link + 1), depth + 1);
    for (xmlNode *child = node->children; child && total <= SVG_MAX_ELEMENTS; child = child->next) {
        total += count(counter, child, depth + 1);
        if (total > SVG_MAX_ELEMENTS && counter->line == 0)
            counter->line = child->line;
    }
    node->_private = GSIZE_TO_POINTER(total);
    return total;
}

bool svg_check_count(const SvgJob *job) {
    Counter counter = {.job = job,
                       .by_id = job->g_hash_table_new(job->g_str_hash, job->g_str_equal)};
    xmlNode *root = job->xmlDocGetRootElement(job->document);
    for (xmlNode *node = root; node; node = xml_next(node))
        if (node->type == XML_ELEMENT_NODE)
            job->g_hash_table_insert(counter.by_id, (char *)xml_attribute(job, node, "id"), node);
    return count(&counter, root, 0) <= SVG_MAX_ELEMENTS ||
           FAIL(job->error, RINGPROOF_OVER_LIMIT, job->request->source,
                "%s has more than %d elements by line %d, counting each copy that <use> makes; "
                "simplify it, or export it as PNG",
                job->request->path, SVG_MAX_ELEMENTS, counter.line);
}
