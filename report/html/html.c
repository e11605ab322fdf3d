/* The HTML report: page.html, with its {{blanks}} filled in. */
#include "report/html/drawing.h"
#include "report/html/embedded.h"
#include "report/values.h"
#include "support/base64.h"

#include <string.h>

static void add_drawings(const Report *report, Text *out) {
    json_t *drawings = json_array();
    for (size_t i = 0; i < report->count; i++)
        drawings =
            values_append(drawings, drawing_value(&report->outcomes[i], report->options.limit));
    values_write(out, drawings, JSON_COMPACT | JSON_REAL_PRECISION(9));
}

/* Only a `<` can end a script element early, and JSON has one only within a string. */
static void add_data(const Report *report, void (*write)(const Report *, Text *), Text *out) {
    Text json = {0};
    write(report, &json);
    const char *rest = text_string(&json);
    for (const char *bracket; (bracket = strchr(rest, '<')); rest = bracket + 1) {
        text_append(out, rest, bracket - rest);
        text_add(out, "\\u003c");
    }
    text_add(out, rest);
    text_free_part(out, &json);
}

static bool is_blank(const char *blank, const char *name) {
    return strncmp(blank, name, strlen(name)) == 0;
}

static void fill_in(const Report *report, const char *blank, Text *out) {
    const Embedded *source = is_blank(blank, "{{style") ? &html_style : &html_script;
    if (is_blank(blank, "{{report}}"))
        add_data(report, report_as_json, out);
    else if (is_blank(blank, "{{drawings}}"))
        add_data(report, add_drawings, out);
    else if (is_blank(blank, "{{style}}") || is_blank(blank, "{{script}}"))
        text_add(out, (const char *)source->text);
    else
        text_add_base64(out, source->sha256, sizeof source->sha256);
}

void report_as_html(const Report *report, Text *out) {
    const char *rest = (const char *)html_page.text;
    for (const char *blank; (blank = strstr(rest, "{{")); rest = strstr(blank, "}}") + 2) {
        text_append(out, rest, blank - rest);
        fill_in(report, blank, out);
    }
    text_add(out, rest);
}
