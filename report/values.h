/* Building and writing jansson's values. NULL stands for one that memory ran out on. */
#pragma once

#include "support/text.h"
#include "verifier/result.h"

#include <jansson.h>

/* Takes both over. */
json_t *values_append(json_t *array, json_t *item);
json_t *values_set(json_t *object, const char *key, json_t *item);

/* Adds the members of `more`. */
json_t *values_join(json_t *object, json_t *more);

/* Releases the text. */
json_t *text_value(Text *text);
/* JSON's null for NULL. */
json_t *string_value(const char *string);
json_t *chars_value(Chars chars);
json_t *count_value(Count count);
json_t *engines_value(ringproof_engine engines);
/* A free ring's entry is in degrees. */
json_t *positions_value(const Position *state, const Ring *rings, int ring_count);
json_t *ring_value(const Ring *ring);
json_t *rings_value(const Ring *rings, int ring_count);
json_t *measure_value(double measure);
json_t *doubts_value(const Result *result);

/* Writes `value` with jansson's `flags`, and releases it. */
void values_write(Text *out, json_t *value, size_t flags);
