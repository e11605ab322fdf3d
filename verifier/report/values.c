#include "verifier/report/values.h"

json_t *values_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static int collect(const char *chars, size_t length, void *out) {
    text_append(out, chars, length);
    return 0;
}

void values_write(Text *out, json_t *value, size_t flags) {
    out->failed |= !value || json_dump_callback(value, collect, out, flags) != 0;
    json_decref(value);
}
