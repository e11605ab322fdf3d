/* Stands in for support/image/svg.c: here the browser draws SVG. It cannot do so while a call
 * waits, so it answers with an error at first, and makes the call again once it has drawn. */
#include "support/image/svg.h"

#include "web/engine/engine.h"

/* Takes the question over. */
static json_t *ask(Error *error, const char *path, Source source, json_t *question) {
    json_t *answer = host_value(values_set(question, "svg", string_value(path)));
    const char *problem = json_string_value(json_object_get(answer, "error"));
    if (answer && !problem)
        return answer;
    error_set(error, RINGPROOF_BAD_INPUT, source, "%s %s", path,
              problem ? problem : "has not been drawn");
    json_decref(answer);
    return NULL;
}

bool svg_read(Pool *pool, const SvgRequest *request, SvgDrawing *drawing) {
    json_t *size = ask(pool->error, request->path, request->source, json_object());
    *drawing = (SvgDrawing){json_number_value(json_object_get(size, "unitsWide")),
                            .units_high = json_number_value(json_object_get(size, "unitsHigh"))};
    bool ok = size;
    json_decref(size);
    if (!ok || request->size_only)
        return ok;
    if (!svg_choose_size(pool->error, request, drawing) ||
        !(drawing->rgba = pool_alloc(pool, (size_t)drawing->width * drawing->height, 4)))
        return false;
    json_t *drawn =
        ask(pool->error, request->path, request->source,
            json_pack("{sI s{si si sf sf}}", "address", (json_int_t)(uintptr_t)drawing->rgba,
                      "size", "width", drawing->width, "height", drawing->height, "pixelsPerUnit",
                      drawing->pixels_per_unit, "leastStroke", THINNEST_STROKE));
    ok = drawn;
    json_decref(drawn);
    return ok;
}

bool svg_linked_pictures(Pool *pool, const char *path, Paths *names) {
    json_t *answer = ask(pool->error, path, NOWHERE, json_object());
    const json_t *links = json_object_get(answer, "links");
    bool ok = answer;
    for (size_t i = 0; ok && i < json_array_size(links); i++) {
        const char *name = pool_string(pool, json_string_value(json_array_get(links, i)));
        ok = name && PUSH(pool, *names, name);
    }
    json_decref(answer);
    return ok;
}

bool svg_with_strokes(Pool *pool, const char *path, Source source, Brushstrokes strokes,
                      Bytes *text) {
    (void)strokes;
    *text = (Bytes){0};
    return FAIL(pool->error, RINGPROOF_INTERNAL, source, "the page adds the strokes to %s", path);
}
