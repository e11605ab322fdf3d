#include "report/values.h"

#include <math.h>

json_t *values_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *values_set(json_t *object, const char *key, json_t *item) {
    if (json_object_set_new(object, key, item) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *values_join(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *text_value(Text *text) {
    json_t *value = text->failed ? NULL : string_value(text_string(text));
    text_free(text);
    return value;
}

json_t *chars_value(Chars chars) {
    Text text = {0};
    text_add_chars(&text, chars);
    return text_value(&text);
}

json_t *string_value(const char *string) {
    if (!string)
        return json_null();
    Text valid = {0};
    text_add_unicode(&valid, string);
    json_t *value = valid.failed ? NULL : json_string(text_string(&valid));
    text_free(&valid);
    return value;
}

json_t *count_value(Count count) {
    Decimal decimal = count_decimal(count);
    return json_string(decimal.text);
}

json_t *engines_value(ringproof_engine engines) {
    json_t *names = json_array();
    if (engines & RINGPROOF_RASTER)
        names = values_append(names, json_string("raster"));
    if (engines & RINGPROOF_GRAPH)
        names = values_append(names, json_string("graph"));
    return names;
}

json_t *positions_value(const Position *state, const Ring *rings, int ring_count) {
    json_t *positions = state ? json_array() : json_null();
    for (int ring = 0; state && ring < ring_count; ring++)
        positions = values_append(
            positions, rings[ring].is_free ? json_real((double)state[ring] / POSITIONS_A_DEGREE)
                                           : json_integer(state[ring]));
    return positions;
}

/* More digits would only be the noise of sampling. */
json_t *measure_value(double measure) {
    return json_real(round(measure * 1000) / 1000);
}

static int collect(const char *chars, size_t length, void *out) {
    text_append(out, chars, length);
    return 0;
}

json_t *doubts_value(const Result *result) {
    json_t *doubts = json_array();
    ringproof_doubt doubt;
    for (size_t i = 0; ringproof_doubt_at(result, i, &doubt); i++)
        doubts = values_append(
            doubts, json_pack("{ss si so so ss}", "cause", doubt.cause, "line", doubt.line, "state",
                              positions_value(doubt.state, result->rings, result->ring_count),
                              "message", string_value(doubt.message), "id", doubt.id));
    return doubts;
}

void values_write(Text *out, json_t *value, size_t flags) {
    out->failed |= !value || json_dump_callback(value, collect, out, flags) != 0;
    json_decref(value);
}

json_t *ring_value(const Ring *ring) {
    json_t *value =
        json_pack("{so so ss sf}", "name", string_value(ring->name), "positions",
                  ring->is_free ? json_string("free") : json_integer(ring->positions), "direction",
                  ring->direction > 0 ? "clockwise" : "counterclockwise", "angle", ring->angle);
    const Ring twice[] = {*ring, *ring};
    const Position stops[] = {ring->travel.first,
                              (ring->travel.first + ring->travel.length - 1) % ring->positions};
    return ring->has_stops ? values_set(value, "travel", positions_value(stops, twice, 2)) : value;
}

json_t *rings_value(const Ring *rings, int ring_count) {
    json_t *list = json_array();
    for (int ring = 0; ring < ring_count; ring++)
        list = values_append(list, ring_value(&rings[ring]));
    return list;
}
