/* The HTML report: page.html, with its {{blanks}} filled in. */
#include "report/formats.h"
#include "report/html/embedded.h"
#include "report/html/findings.h"
#include "report/values.h"
#include "support/base64.h"

#include <string.h>

static json_t *png_value(Pool *pool, const Picture *picture) {
    SCOPED Pool scratch = pool_scratch(pool);
    Bytes png;
    Text encoded = {.failed = !picture_encode_png(&scratch, picture, &png)};
    if (!encoded.failed)
        text_add_base64(&encoded, png.data, png.size);
    return text_value(&encoded);
}

/* A puzzle whose art cannot be had gets a note in its place. NULL if memory runs out. */
static json_t *drawing_value(const ringproof_outcome *outcome, size_t limit) {
    const Result *result = outcome->result;
    if (!result)
        return json_null();
    Error error;
    SCOPED Pool pool = {.error = &error};
    ringproof_puzzle *handle = ringproof_open(outcome->file, &error);
    Drawing drawing;
    Tracer tracer;
    bool ok = handle &&
              (result->fingerprint == ringproof_fingerprint(handle) ||
               REFUSE(&error, (Source){.file = outcome->file},
                      "this file is not as it was checked; check it again")) &&
              drawing_open(&pool, handle, &drawing) && tracer_open(&drawing, &tracer);
    Text note = {.failed = !ok && error.kind == RINGPROOF_OUT_OF_MEMORY};
    if (!ok)
        text_format(&note, "There is no picture: %s", error.message);
    json_t *value = json_pack(
        "{so so so}", "art", ok ? drawing_art(&pool, &drawing, png_value) : json_null(), "note",
        text_value(&note), "findings", findings_value(ok ? &tracer : NULL, result, limit, true));
    ringproof_close(handle);
    return value;
}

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
