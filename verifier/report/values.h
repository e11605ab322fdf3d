/* Building and writing jansson's values. NULL stands for one that memory ran out on. */
#pragma once

#include "support/text.h"

#include <jansson.h>

/* Takes both over. */
json_t *values_append(json_t *array, json_t *item);
/* Writes `value` with jansson's `flags`, and releases it. */
void values_write(Text *out, json_t *value, size_t flags);
