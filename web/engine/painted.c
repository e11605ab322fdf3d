#include "web/engine/painted.h"

#include "support/image/read.h"

static json_t *stroke_value(const Brushstroke *at) {
    const StrokeSource *source = &at->source;
    json_t *value =
        json_pack("{s[ff] s[ff] sf s[iiii] s[ff] sf sb s[ff]}", "from", at->from.x, at->from.y,
                  "to", at->to.x, at->to.y, "width", at->width, "rgba", at->color.r, at->color.g,
                  at->color.b, at->color.a, "center", at->center.x, at->center.y, "radius",
                  at->radius, "isOverHalf", at->is_over_half, "within", at->inner, at->outer);
    if (!at->is_copy)
        return value;
    return values_set(value, "source",
                      json_pack("{sf s[ff] s[fff] sf}", "turn", source->turn, "shift",
                                source->shift.x, source->shift.y, "fades", source->fade_from,
                                source->fade_to, source->fade_sides, "shade", source->shade));
}

json_t *painted_value(const char *path, const Brushstrokes *strokes) {
    json_t *list = json_array();
    for (size_t i = 0; i < strokes->count; i++)
        list = values_append(list, stroke_value(&strokes->items[i]));
    return json_pack("{so so}", "path", string_value(path), "strokes", list);
}

static bool stroke_read(const Call *call, json_t *value, Brushstroke *stroke) {
    int rgba[4], is_over_half;
    if (!value_read(call, value, "{s[FF] s[FF] sF s[iiii] s[FF] sF sb s[FF]}", "from",
                    &stroke->from.x, &stroke->from.y, "to", &stroke->to.x, &stroke->to.y, "width",
                    &stroke->width, "rgba", &rgba[0], &rgba[1], &rgba[2], &rgba[3], "center",
                    &stroke->center.x, &stroke->center.y, "radius", &stroke->radius, "isOverHalf",
                    &is_over_half, "within", &stroke->inner, &stroke->outer))
        return false;
    stroke->color = (Pixel){rgba[0], rgba[1], rgba[2], rgba[3]};
    stroke->is_over_half = is_over_half;
    json_t *copied = json_object_get(value, "source");
    StrokeSource *source = &stroke->source;
    stroke->is_copy = copied != NULL;
    return !copied ||
           value_read(call, copied, "{sF s[FF] s[FFF] sF}", "turn", &source->turn, "shift",
                      &source->shift.x, &source->shift.y, "fades", &source->fade_from,
                      &source->fade_to, &source->fade_sides, "shade", &source->shade);
}

bool painted_read(const Call *call, Pool *pool, json_t *value, ringproof_picture *painted) {
    const char *path;
    json_t *strokes;
    PictureOptions options = {0};
    Picture picture;
    if (!value_read(call, value, "{ss so s?i}", "path", &path, "strokes", &strokes, "frame",
                    &options.frame) ||
        !picture_read_with(pool, path, NOWHERE, options, &picture, &(PictureFacts){0}))
        return false;
    for (size_t i = 0; i < json_array_size(strokes); i++) {
        Brushstroke stroke = {0};
        if (!stroke_read(call, json_array_get(strokes, i), &stroke))
            return false;
        stroke_paint(&stroke, &picture);
    }
    *painted = picture_shared(&picture, path);
    return true;
}
